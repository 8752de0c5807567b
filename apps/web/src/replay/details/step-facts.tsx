import { Badge, Group, List, Stack, Text } from "@mantine/core";
import { hasCode, type Message } from "@tapproof/messages";
import type { Diagnostic } from "@tapproof/protocol";
import type { SubGoalResult } from "@tapproof/results";
import type { ReactNode } from "react";
import { useWording } from "../../language/wording.ts";
import { StatusBadge, StatusIcon } from "../../ui/status.tsx";
import { Caption } from "../../ui/text.tsx";
import { Duration } from "../../ui/time.tsx";
import { ViaBadge } from "../step-list.tsx";
import { diagnosticsOf, flowOf, phoneOf, type ReplayStep } from "../steps.ts";
import { useReplayStrings } from "../strings.ts";

export function StepFacts({ step }: { step: ReplayStep }) {
  const t = useReplayStrings();
  const word = useWording();
  const result = step.status === "skipped" ? undefined : step.result;
  const diagnostics = diagnosticsOf(step);
  // The note on why the step was not replayed has a heading of its own. A result from 0.1.0 has only its English.
  const isTheMiss = (note: Message): boolean =>
    hasCode(note, "note.not-replayed") &&
    JSON.stringify(note.params?.miss) === JSON.stringify(result?.missMessage);
  const miss = word(result?.miss, result?.missMessage);
  const notes = result?.notes?.flatMap((english, at) => {
    const said = result.noteMessages?.[at];
    return (said ? isTheMiss(said) : miss && english.endsWith(miss)) ? [] : word(english, said);
  });
  const screen = step.stored?.screen;
  return (
    <Stack gap="md">
      <div>
        <Text size="sm" fw={600} mb={8} className="user-text">
          {step.text}
        </Text>
        <Group gap={6}>
          <StatusBadge status={step.status} />
          {result && <ViaBadge via={result.via} />}
          {screen?.keyboard && <Badge color="gray">{t.keyboard}</Badge>}
          <Caption>{result && <Duration ms={result.durationMs} />}</Caption>
        </Group>
      </div>
      <Fact title={t.why}>{word(result?.reason, result?.cause)}</Fact>
      {result?.soft && <Caption>{t.softMeans}</Caption>}
      <Fact title={t.phone}>{phoneOf(step)}</Fact>
      <Fact title={t.flow}>{flowOf(step)}</Fact>
      <Fact title={t.evidence}>
        {result?.evidence && (
          <Text inherit px="xs" py={6} bdrs="sm" bg="var(--mantine-color-green-light)">
            {word(result.evidence, result.evidenceMessage)}
          </Text>
        )}
      </Fact>
      {result?.heldBefore && <Caption>{t.heldBefore}</Caption>}
      <Fact title={t.diagnostics}>{diagnostics.length > 0 && <Diagnostics entries={diagnostics} />}</Fact>
      <Fact title={t.subGoals}>{result?.subGoals && <SubGoals subGoals={result.subGoals} />}</Fact>
      <Fact title={t.miss}>{miss}</Fact>
      <Fact title={t.healedFrom}>{result?.heal?.before}</Fact>
      <Fact title={t.healedTo}>{result?.heal?.after}</Fact>
      <Fact title={t.checks}>{result?.checks}</Fact>
      <Fact title={t.irreducible}>{word(result?.irreducible, result?.irreducibleMessage)}</Fact>
      <Fact title={t.notes}>{notes}</Fact>
      <Fact title={t.tabs.model}>
        {result?.modelCalls
          ? `${t.calls(result.modelCalls)} · ${t.tokens(result.tokens.input, result.tokens.output)}`
          : ""}
      </Fact>
      <Fact title={t.trail}>{screen?.trail}</Fact>
    </Stack>
  );
}

/** A titled part of a step's details. With nothing to say, it is left out. A list is numbered. */
function Fact({ title, children }: { title: string; children: ReactNode | string[] }) {
  if (!children || (Array.isArray(children) && children.length === 0)) return null;
  return (
    <div>
      <Caption fw={600} mb={4}>
        {title}
      </Caption>
      <Text component="div" fz={13} className="user-text">
        {Array.isArray(children) ? (
          <List type="ordered" fz="inherit" spacing={3} ps={20} listStyleType="decimal">
            {children.map((line, at) => (
              <List.Item key={at}>{line}</List.Item>
            ))}
          </List>
        ) : (
          children
        )}
      </Text>
    </div>
  );
}

function Diagnostics({ entries }: { entries: Diagnostic[] }) {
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

function SubGoals({ subGoals }: { subGoals: SubGoalResult[] }) {
  const t = useReplayStrings();
  const word = useWording();
  return (
    <Stack gap="xs">
      {subGoals.map(({ goal, checkpoint, status, via, evidence, evidenceMessage }, at) => (
        <Group key={at} gap={8} wrap="nowrap" align="flex-start">
          <StatusIcon status={status} size={18} />
          <div>
            {goal}
            {status !== "skipped" && <ViaBadge via={via} size="xs" ml={goal ? 6 : 0} />}
            {checkpoint && <div>{`${t.expect}: ${checkpoint}`}</div>}
            <Caption>{word(evidence, evidenceMessage)}</Caption>
          </div>
        </Group>
      ))}
    </Stack>
  );
}
