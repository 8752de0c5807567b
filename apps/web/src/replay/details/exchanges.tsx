import { Badge, Code, Group, Stack, Text } from "@mantine/core";
import type { ModelExchange } from "@tapproof/results";
import { Caption } from "../../ui/text.tsx";
import { useReplayStrings } from "../strings.ts";

export function Exchanges({ exchanges }: { exchanges: ModelExchange[] }) {
  const t = useReplayStrings();
  if (exchanges.length === 0) {
    return <Caption>{t.noModel}</Caption>;
  }
  return (
    <Stack gap="lg">
      {exchanges.map(({ purpose, model, request, images, answer, tokens }, at) => (
        <Stack key={at} gap={6}>
          <Group gap={6}>
            <Badge color="violet">{`${at + 1} · ${t.purpose[purpose]}`}</Badge>
            <Caption className="user-text">{`${model} · ${t.tokens(tokens.input, tokens.output)}`}</Caption>
          </Group>
          <TextSection title={t.request(images)} text={request} />
          <TextSection title={t.answer} text={answer} open />
        </Stack>
      ))}
    </Stack>
  );
}

function TextSection({ title, text, open }: { title: string; text: string; open?: boolean }) {
  return (
    <details open={open}>
      <Text component="summary" size="xs" fw={600} py={3} style={{ cursor: "pointer" }}>
        {title}
      </Text>
      <Code block mt={4} className="user-text">
        {text}
      </Code>
    </details>
  );
}
