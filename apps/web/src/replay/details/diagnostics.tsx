import { Badge, Stack, Text } from "@mantine/core";
import type { Diagnostic } from "@tapproof/protocol";
import { Caption } from "../../ui/text.tsx";
import { useReplayStrings } from "../strings.ts";

export function Diagnostics({ entries }: { entries: Diagnostic[] }) {
  const t = useReplayStrings();
  return (
    <Stack gap="xs">
      {entries.map(({ kind, message, source, count }, at) => (
        <div key={at}>
          <Badge color={kind === "network" ? "orange" : "red"} size="xs" mr={6}>
            {t.diagnosticKinds[kind] + (count ? ` ×${count}` : "")}
          </Badge>
          <Text span ff="monospace" fz="xs">
            {message}
          </Text>
          {source && <Caption>{source}</Caption>}
        </div>
      ))}
    </Stack>
  );
}
