import { Alert, Badge, Card, Checkbox, Group, Stack, Table, Text } from "@mantine/core";
import type { Exploration, ExploreStatus, ProposedCase } from "@tapproof/results";
import type { ReactNode } from "react";
import { useWording } from "../language/wording.ts";
import { ListTable, Section } from "../settings/section.tsx";
import { useFormat } from "../ui/time.tsx";
import { Findings, StepList } from "./findings.tsx";
import { ScreenMap } from "./map.tsx";
import { useExploreStrings } from "./strings.ts";

const colours = { running: "blue", "nothing-found": "gray", found: "red", error: "yellow" };

export function ExploreBadge({ status, size }: { status: ExploreStatus; size?: "lg" }) {
  return (
    <Badge color={colours[status]} size={size} miw="max-content">
      {useExploreStrings().status[status]}
    </Badge>
  );
}

export function ExploreFacts({ result }: { result: Exploration }) {
  const t = useExploreStrings();
  const format = useFormat();
  const { app, goal, durationMs, ended } = result;
  const facts = [app, goal, format.duration(durationMs), t.tally(result), ended && t.ended[ended]];
  return <span className="user-text">{facts.filter(Boolean).join(" · ")}</span>;
}

interface Props {
  result: Exploration;
  /** Lets cases be chosen, by name. */
  choice?: { left: string[]; onChange(left: string[]): void; action: ReactNode };
}

/** All that an exploration has found: on the server's page, and in the report. */
export function ExplorationView({ result, choice }: Props) {
  const t = useExploreStrings();
  const word = useWording();
  const { reason, cause, warnings, warningMessages, screens, avoided, held = [], cases } = result;
  const alerts = [
    word(reason, cause),
    ...warnings.map((warning, at) => word(warning, warningMessages?.[at])),
  ];
  return (
    <>
      {alerts.filter(Boolean).map((text) => (
        <Alert key={text} color="yellow" mb="md" className="user-text" style={{ whiteSpace: "pre-line" }}>
          {text}
        </Alert>
      ))}
      {screens.length > 0 && (
        <>
          <Section title={t.findings}>
            <Findings result={result} />
          </Section>
          <Section title={t.map} description={t.mapHint(screens.length)}>
            <ScreenMap result={result} />
          </Section>
        </>
      )}
      {cases.length > 0 && (
        <Section title={t.cases} description={t.casesHint} actions={choice?.action}>
          <Card>
            <Stack gap="xs">
              {cases.map((one) => (
                <CaseRow key={one.name} one={one} choice={choice} />
              ))}
            </Stack>
          </Card>
        </Section>
      )}
      {held.length > 0 && (
        <Section title={t.held} description={t.heldHint}>
          <ListTable columns={t.heldColumns}>
            {held.map(({ screen, control, request }) => (
              <Table.Tr key={`${screen} ${control} ${request}`} className="user-text">
                <Table.Td>{control ?? t.unasked}</Table.Td>
                <Table.Td>{screens.find(({ id }) => id === screen)?.title}</Table.Td>
                <Table.Td>{request}</Table.Td>
              </Table.Tr>
            ))}
          </ListTable>
        </Section>
      )}
      {avoided.length > 0 && (
        <Section title={t.avoided} description={t.avoidedHint}>
          <ListTable columns={t.avoidedColumns}>
            {avoided.map(({ screen, control, why, detail }) => (
              <Table.Tr key={`${screen} ${control}`} className="user-text">
                <Table.Td>{control}</Table.Td>
                <Table.Td>{screens.find(({ id }) => id === screen)?.title}</Table.Td>
                <Table.Td>{detail ? `${t.why[why]} (${detail})` : t.why[why]}</Table.Td>
              </Table.Tr>
            ))}
          </ListTable>
        </Section>
      )}
    </>
  );
}

function CaseRow({ one: { name, steps, notes }, choice }: { one: ProposedCase } & Pick<Props, "choice">) {
  return (
    <Group gap="sm" align="flex-start" wrap="nowrap">
      {choice && (
        <Checkbox
          mt={2}
          aria-label={name}
          checked={!choice.left.includes(name)}
          onChange={({ target }) =>
            choice.onChange(
              target.checked ? choice.left.filter((other) => other !== name) : [...choice.left, name],
            )
          }
        />
      )}
      <details className="user-text">
        <Text component="summary" size="sm" fw={notes ? 600 : undefined} style={{ cursor: "pointer" }}>
          {name}
        </Text>
        <StepList steps={steps.map((step) => (typeof step === "string" ? step : step.expect))} />
      </details>
    </Group>
  );
}
