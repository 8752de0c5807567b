import { Alert, Badge, Box, Group, Progress, Stack, Tabs, Text } from "@mantine/core";
import { caseChangeSchema, type ImportPreview } from "@tapproof/api/imports";
import { type ReactNode, useEffect, useState } from "react";
import { Caption } from "../ui/text.tsx";
import { CaseList, changeColors } from "./case-list.tsx";
import { Conflicts, type DecisionProps } from "./conflicts.tsx";
import { useExchangeStrings } from "./strings.ts";
import { ColumnTable, type MappingProps, RemarkTable } from "./tables.tsx";

const tabColors: Record<string, string> = { conflicts: "red", leftOut: "yellow", warnings: "yellow" };

export function casesIn({ counts }: ImportPreview): number {
  return counts.added + counts.updated + counts.unchanged + counts.conflict + counts.deleted;
}

interface Props extends MappingProps, DecisionProps {
  preview: ImportPreview;
}

export function Preview({ preview, decisions, onDecide, ...mapping }: Props) {
  const t = useExchangeStrings();
  const { counts, columns, conflicts } = preview;
  const found = casesIn(preview);
  const panels: [keyof typeof t.tabs, count: number, ReactNode][] = [
    ["conflicts", conflicts.total, <Conflicts key="conflicts" {...{ conflicts, decisions, onDecide }} />],
    ["cases", found, <CaseList key="cases" cases={preview.cases} total={found + counts.missing} />],
    ["columns", columns.length, <ColumnTable key="columns" columns={columns} {...mapping} />],
    [
      "leftOut",
      counts.leftOut,
      <RemarkTable key="leftOut" remarks={preview.leftOut} total={counts.leftOut} />,
    ],
    [
      "warnings",
      counts.warnings,
      <RemarkTable key="warnings" remarks={preview.warnings} total={counts.warnings} />,
    ],
  ];
  const shown = panels.filter(([, count]) => count > 0);
  // The tab is chosen from the first preview, so that mapping a column does not switch it.
  const [chosen, setChosen] = useState<string | null>(shown[0]?.[0] ?? null);
  const hasConflicts = conflicts.total > 0;
  // Conflicts may come with a later preview. They block the import, so their tab is opened.
  useEffect(() => {
    if (hasConflicts) setChosen("conflicts");
  }, [hasConflicts]);
  const tab = (shown.find(([name]) => name === chosen) ?? shown[0])?.[0];
  return (
    <Stack gap="sm">
      {found > 0 ? (
        <Summary preview={preview} />
      ) : (
        <Alert color="yellow" title={t.none}>
          {columns.length > 0 ? t.mapHint : counts.leftOut > 0 ? t.noneHint : t.formats}
        </Alert>
      )}
      {tab && (
        <Tabs value={tab} onChange={setChosen} keepMounted={false}>
          <Tabs.List>
            {shown.map(([name, count]) => (
              <Tabs.Tab
                key={name}
                value={name}
                rightSection={<Badge color={tabColors[name] ?? "gray"}>{count}</Badge>}
              >
                {t.tabs[name]}
              </Tabs.Tab>
            ))}
          </Tabs.List>
          {shown.map(([name, , panel]) => (
            <Tabs.Panel
              key={name}
              value={name}
              tabIndex={0}
              h="min(360px, 42vh)"
              style={{ overflow: "auto" }}
            >
              {panel}
            </Tabs.Panel>
          ))}
        </Tabs>
      )}
    </Stack>
  );
}

function Summary({ preview }: { preview: ImportPreview }) {
  const t = useExchangeStrings();
  const { counts, steps, settings } = preview;
  const all = steps.literal + steps.unquoted + steps.free;
  const isUpdate = casesIn(preview) - counts.added + counts.missing > 0;
  return (
    <>
      <Group justify="space-between" align="flex-start" role="status">
        <div>
          <Text fw={650}>{t.found(casesIn(preview))}</Text>
          <Group gap={6} mt={4}>
            {caseChangeSchema.options
              .filter((change) => counts[change] > 0)
              .map((change) => (
                <Badge key={change} color={changeColors[change]}>
                  {t.change[change]} {counts[change]}
                </Badge>
              ))}
          </Group>
        </div>
        <Box w={340} maw="100%">
          <Text size="sm">{t.literal(steps.literal, all)}</Text>
          <Progress
            value={(100 * steps.literal) / all}
            color="green"
            mt={6}
            aria-label={t.literal(steps.literal, all)}
          />
          {steps.unquoted > 0 && <Caption mt={4}>{t.unquoted(steps.unquoted)}</Caption>}
        </Box>
      </Group>
      {counts.unsupported > 0 && (
        <Alert color="yellow" py="xs">
          {t.unsupported(counts.unsupported)}
        </Alert>
      )}
      {isUpdate && settings.length > 0 && (
        <Alert color="blue" py="xs">
          {t.settings(settings.join(", "))}
        </Alert>
      )}
    </>
  );
}
