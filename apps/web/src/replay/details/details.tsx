import { Badge, Code, Group, Stack, Table, Tabs, Text } from "@mantine/core";
import type { Rect, Transient } from "@tapproof/protocol";
import type { ModelExchange } from "@tapproof/results";
import { Caption } from "../../ui/text.tsx";
import { Duration } from "../../ui/time.tsx";
import classes from "../replay.module.css";
import type { ReplayStep } from "../steps.ts";
import { useReplayStrings } from "../strings.ts";
import { NodeTree } from "./node-tree.tsx";
import { StepFacts } from "./step-facts.tsx";

export function Details({ step, onInspect }: { step: ReplayStep; onInspect(box: Rect | undefined): void }) {
  const t = useReplayStrings();
  const { screen, exchanges = [], transients = [] } = step.stored ?? {};
  // A joined entry of the transient log only repeats the text of other entries.
  const log = transients.filter(({ joined }) => !joined);
  const tabs = [
    { name: "step", count: 0, panel: <StepFacts step={step} /> },
    { name: "log", count: log.length, panel: <TransientLog log={log} /> },
    { name: "tree", count: 0, panel: <NodeTree screen={screen} onInspect={onInspect} /> },
    { name: "model", count: exchanges.length, panel: <Exchanges key={step.index} exchanges={exchanges} /> },
  ] as const;
  return (
    <Tabs defaultValue="step" keepMounted={false} className={classes.details} radius={0}>
      <Tabs.List grow style={{ flexWrap: "nowrap" }}>
        {tabs.map(({ name, count }) => (
          <Tabs.Tab key={name} value={name} px={6}>
            {t.tabs[name]}
            {count > 0 && (
              <Caption span lh={1}>
                {` ${count}`}
              </Caption>
            )}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      {tabs.map(({ name, panel }) => (
        <Tabs.Panel key={name} value={name} tabIndex={0}>
          {panel}
        </Tabs.Panel>
      ))}
    </Tabs>
  );
}

function TransientLog({ log }: { log: Transient[] }) {
  const t = useReplayStrings();
  return (
    <>
      <Caption mb="xs">{log.length > 0 ? t.logHint : t.noLog}</Caption>
      <Table fz={13} verticalSpacing={4} horizontalSpacing={4}>
        <Table.Tbody>
          {log.map(({ change, text, atMs, notice }, at) => (
            <Table.Tr key={at}>
              <Table.Td c="dimmed" fz="xs" ta="right">
                <Duration ms={atMs} />
              </Table.Td>
              <Table.Td c={change === "came" ? "green" : "dimmed"} fz="xs" className="figure">
                {t.change[change]}
              </Table.Td>
              <Table.Td w="100%" className="user-text">
                {text}
                {notice && (
                  <Badge size="xs" ml={6}>
                    {t.notice}
                  </Badge>
                )}
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </>
  );
}

function Exchanges({ exchanges }: { exchanges: ModelExchange[] }) {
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
