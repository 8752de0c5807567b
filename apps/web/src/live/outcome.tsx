import { Button, Group, Text } from "@mantine/core";
import type { LiveRun, Recorded } from "@tapproof/api/live";
import { CopyButton } from "../ui/copy-button.tsx";
import { useErrorMessage } from "../ui/problem.tsx";
import { StatusIcon } from "../ui/status.tsx";
import { useLiveStrings } from "./strings.ts";

export function Running({ run, onStop }: { run: LiveRun; onStop(): void }) {
  const t = useLiveStrings();
  return (
    <Group gap="xs" wrap="nowrap">
      <StatusIcon status="running" />
      <Text size="sm" flex={1} lineClamp={2} className="user-text">
        {run.steps.at(-1)?.text ?? t.opening}
      </Text>
      <Button size="compact-sm" variant="default" onClick={onStop}>
        {t.stop}
      </Button>
    </Group>
  );
}

interface Props {
  recorded: Recorded | undefined;
  error: unknown;
  /** Shown until there has been a gesture. */
  hint: string;
}

/** What came of the last gesture. */
export function Outcome({ recorded, error, hint }: Props) {
  const t = useLiveStrings();
  const messageOf = useErrorMessage();
  const { step, newVariable } = recorded ?? {};
  const text = typeof step === "string" ? step : step?.expect;
  const note = error
    ? messageOf(error)
    : !recorded
      ? hint
      : newVariable
        ? t.newVariable(newVariable)
        : !text && t.noStep;
  return (
    <div role="status">
      {text && !error && (
        <Group gap={4} wrap="nowrap" pl="xs" bg="var(--sunken)" bdrs="sm">
          <Text size="sm" flex={1} lineClamp={1} title={text} className="user-text">
            {text}
          </Text>
          <CopyButton text={text} />
        </Group>
      )}
      <Text size="xs" mt={2} c={error ? "red" : recorded ? "yellow" : "dimmed"} className="user-text">
        {note}
      </Text>
    </div>
  );
}
