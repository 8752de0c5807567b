import { Button, Card, Group, Text, Title, UnstyledButton } from "@mantine/core";
import type { RunTally } from "@tapproof/api/runs";
import { useState } from "react";
import { StatusBar, type StatusCounts, StatusIcon } from "../ui/status.tsx";
import { noModule } from "./filter.ts";
import classes from "./results.module.css";
import { useResultStrings } from "./strings.ts";

const rowsAtFirst = 12;

interface Props {
  by: "module" | "device";
  tally: RunTally[];
  chosen: string;
  onChoose(name: string): void;
}

/** The worst come first. */
export function Breakdown({ by, tally, chosen, onChoose }: Props) {
  const t = useResultStrings();
  const [shown, setShown] = useState(rowsAtFirst);
  const groups = new Map<string, StatusCounts>();
  for (const row of tally) {
    // A case that is still queued has no device.
    const name = row[by] || (by === "module" ? noModule : undefined);
    if (name === undefined) continue;
    const counts = groups.get(name) ?? {};
    groups.set(name, { ...counts, [row.status]: (counts[row.status] ?? 0) + row.count });
  }
  const rows = [...groups].sort(
    ([aName, a], [bName, b]) =>
      (b.failed ?? 0) - (a.failed ?? 0) || (b.error ?? 0) - (a.error ?? 0) || aName.localeCompare(bName),
  );
  if (rows.every(([name]) => name === noModule)) return null;
  return (
    <Card p="xs">
      <Title order={2} size="h4" p={6}>
        {by === "module" ? t.byModule : t.byDevice}
      </Title>
      {rows.slice(0, shown).map(([name, counts]) => (
        <UnstyledButton
          key={name}
          className={classes.group}
          aria-pressed={name === chosen}
          onClick={() => onChoose(name === chosen ? "" : name)}
        >
          <Group gap={10} wrap="nowrap" mb={5}>
            <Text span fz={13} flex={1} truncate title={name}>
              {name === noModule ? t.noModule : name}
            </Text>
            <Counts counts={counts} />
          </Group>
          <StatusBar counts={counts} height={5} />
        </UnstyledButton>
      ))}
      {rows.length > shown && (
        <Button variant="subtle" size="xs" onClick={() => setShown(shown + 100)}>
          {t.showMore}
        </Button>
      )}
    </Card>
  );
}

export function Counts({ counts }: { counts: StatusCounts }) {
  return (["passed", "failed", "error", "manual", "skipped"] as const).map((status) =>
    counts[status] ? (
      <Group key={status} component="span" gap={3} wrap="nowrap" fz="xs" className="figure">
        <StatusIcon status={status} size={13} />
        {counts[status]}
      </Group>
    ) : null,
  );
}
