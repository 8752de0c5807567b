import { Button, Group, Paper, Radio, Stack, Text } from "@mantine/core";
import type { ImportPreview } from "@tapproof/api/imports";
import type { MergeConflict, Side } from "@tapproof/api/suites";
import { useState } from "react";
import { Differences } from "../editor/drafts/difference.tsx";
import { differingKeys } from "../editor/drafts/merge.ts";
import type { Fields } from "../editor/drafts/store.ts";
import { useDraftStrings } from "../editor/drafts/strings.ts";
import { Caption } from "../ui/text.tsx";
import { useExchangeStrings } from "./strings.ts";
import { MoreCount } from "./tables.tsx";

export interface Decisions {
  choices: Record<string, Side>;
  /** The side that wins the conflicts that are too many to list. */
  prefer?: Side;
}

export interface DecisionProps {
  decisions: Decisions;
  onDecide(decisions: Decisions): void;
}

type Listed = ImportPreview["conflicts"];

const pageSize = 50;

export function undecidedIn({ total, items }: Listed, { choices, prefer }: Decisions): number {
  return prefer ? 0 : total - items.filter(({ key }) => choices[key]).length;
}

/** Nothing is chosen beforehand, so that no side is dropped by a hasty click. */
export function Conflicts({
  conflicts: { total, items },
  decisions,
  onDecide,
}: { conflicts: Listed } & DecisionProps) {
  const t = useExchangeStrings();
  const [shown, setShown] = useState(pageSize);
  const chooseAll = (side: Side): void =>
    onDecide({
      choices: Object.fromEntries(items.map(({ key }) => [key, side])),
      prefer: total > items.length ? side : undefined,
    });
  return (
    <Stack gap="xs" pt="xs">
      <Group gap="xs">
        <Text size="sm" flex="1 1 280px">
          {t.conflictsHint}
        </Text>
        <Button size="xs" variant="default" onClick={() => chooseAll("server")}>
          {t.allServer}
        </Button>
        <Button size="xs" variant="default" onClick={() => chooseAll("file")}>
          {t.allFile}
        </Button>
      </Group>
      {items.slice(0, shown).map((conflict) => (
        <Choice
          key={conflict.key}
          conflict={conflict}
          side={decisions.choices[conflict.key] ?? decisions.prefer}
          onChoose={(side) =>
            onDecide({ ...decisions, choices: { ...decisions.choices, [conflict.key]: side } })
          }
        />
      ))}
      {shown < items.length ? (
        <Button variant="subtle" onClick={() => setShown(shown + pageSize)}>
          {t.showMore}
        </Button>
      ) : (
        <MoreCount count={total - items.length} />
      )}
    </Stack>
  );
}

function Choice({
  conflict,
  side,
  onChoose,
}: {
  conflict: MergeConflict;
  side?: Side;
  onChoose(side: Side): void;
}) {
  const t = useExchangeStrings();
  const { fields } = useDraftStrings();
  const { case: name = t.suiteSettings, module, field, by, base, file, server } = conflict;
  const kind = field !== "case" ? "field" : file ? "deleted" : "gone";
  const label = field.replace(/^[^.]+/, (key) => fields[key] ?? key).replace(".", ": ");
  // Where one side deleted the case, the other side's edits to it are shown.
  const [before, after] = (
    kind === "field" ? [{ [label]: server }, { [label]: file }] : [base, file ?? server]
  ) as [Fields, Fields];
  const story = { field: t.changedBy, deleted: t.deletedBy, gone: t.goneFromFile }[kind](by);
  return (
    <Paper withBorder p="sm">
      <Stack gap="xs">
        <Group gap="xs">
          <Text size="sm" fw={600} className="user-text">
            {name}
          </Text>
          <Caption className="user-text" mr="auto">
            {module}
          </Caption>
          <Caption className="user-text">{story}</Caption>
        </Group>
        <Differences fields={differingKeys(before, after)} before={before} after={after} />
        <Radio.Group
          aria-label={`${name}: ${kind === "field" ? label : story}`}
          value={side ?? null}
          onChange={(chosen) => onChoose(chosen as Side)}
        >
          <Group>
            <Radio value="server" label={t.sides[kind].server} />
            <Radio value="file" label={t.sides[kind].file} />
          </Group>
        </Radio.Group>
      </Stack>
    </Paper>
  );
}
