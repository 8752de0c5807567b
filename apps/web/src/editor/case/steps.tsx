import { Alert, Button, Group, NativeSelect, Stack, Text } from "@mantine/core";
import type { LiveRange, LiveRun } from "@tapproof/api/live";
import { Square } from "lucide-react";
import { use, useCallback, useMemo, useRef, useState } from "react";
import { RefusedHosts } from "../../allow-list/open-host.tsx";
import { useWording } from "../../language/wording.ts";
import { useCan } from "../../people/me.ts";
import { StatusBadge } from "../../ui/status.tsx";
import { Hint } from "../../ui/text.tsx";
import { useEditor } from "../context.ts";
import type { Editing } from "../drafts/editing.ts";
import { useDraftStrings } from "../drafts/strings.ts";
import { ReaderContext } from "../lines/reading.ts";
import { Legend, StepLines } from "../lines/step-lines.tsx";
import { useEditorStrings } from "../strings.ts";
import { useLints } from "../tree/cases.ts";
import { useEditorUrl } from "../url.ts";
import { type CaseForm, formToCase } from "./form.ts";

export function Steps({
  editing: { form, change },
  variables,
}: {
  editing: Editing<CaseForm>;
  variables: string[];
}) {
  const word = useWording();
  const t = useEditorStrings();
  const { fields } = useDraftStrings();
  const mayEdit = useCan("tester");
  const { live, showDevice } = useEditor();
  const [{ case: caseId }] = useEditorUrl();
  const lints = useLints()?.get(caseId);
  const [trial, setTrial] = useState<LiveRun>();
  const [tried, setTried] = useState("");
  const [chosenRow, setRow] = useState(0);
  const rows = Math.max(0, form.data.length - 1);
  const running = trial?.status === "running";
  const latest = useRef({ form, running, row: 0 });
  latest.current = { form, running, row: chosenRow < rows ? chosenRow : 0 };

  const run = useCallback(
    async (range: LiveRange) => {
      const { form, running, row } = latest.current;
      if (running || !live.current) return;
      showDevice();
      setTried(form.steps);
      setTrial({ number: 0, status: "running", reason: "", steps: [] });
      setTrial(await live.current.run(formToCase(form), { ...range, row, caseId }, setTrial));
    },
    [live, showDevice, caseId],
  );

  const results = useMemo(
    () => new Map(trial?.steps.filter(({ phase }) => phase === "steps").map((step) => [step.index, step])),
    [trial],
  );
  const shownOnLine = [...results.values()].some(({ result }) => result?.reason);
  // The last run's verdict is hidden once the steps have been edited.
  const verdict = running || tried === form.steps ? trial : undefined;
  const reader = use(ReaderContext);
  const kinds = form.steps.split("\n").flatMap((line) => reader.readingOf(line)?.kind ?? []);

  return (
    <Stack gap="sm">
      {form.unsupported && (
        <Alert color="yellow" title={t.cannotRun}>
          <div className="user-text">{form.unsupported}</div>
          {mayEdit && (
            <Button variant="default" size="compact-xs" mt="xs" onClick={() => change({ unsupported: "" })}>
              {t.putRight}
            </Button>
          )}
        </Alert>
      )}
      {lints && !form.unsupported && (
        <Alert color="yellow" py="xs" className="user-text">
          {lints.join("\n")}
        </Alert>
      )}
      {(["skip", "manual"] as const).map(
        (key) =>
          form[key] && (
            <Alert key={key} color="gray" py="xs" title={fields[key]} className="user-text">
              {form[key]}
            </Alert>
          ),
      )}
      {form.precondition && (
        <Hint className="user-text">
          <b>{fields.precondition}</b> {form.precondition}
        </Hint>
      )}
      <StepLines
        main
        label={fields.steps ?? ""}
        value={form.steps}
        onChange={(steps) => change({ steps })}
        variables={variables}
        results={results}
        run={mayEdit ? run : undefined}
      >
        {mayEdit && rows > 1 && (
          <NativeSelect
            size="xs"
            aria-label={t.rowToTry}
            value={latest.current.row}
            onChange={(event) => setRow(Number(event.target.value))}
            data={Array.from({ length: rows }, (_, row) => ({ value: String(row), label: t.row(row + 1) }))}
          />
        )}
      </StepLines>
      <RefusedHosts reason={verdict?.reason} />
      <Group
        role="status"
        gap="xs"
        wrap="nowrap"
        align="flex-start"
        display={verdict ? undefined : "contents"}
      >
        {verdict && (
          <>
            <StatusBadge status={verdict.status} />
            <Text size="sm" flex={1} className="user-text">
              {running
                ? verdict.steps.at(-1)?.text
                : (!shownOnLine && word(verdict.reason, verdict.cause)) ||
                  t.stepsRun(
                    [...results.values()].filter(({ result }) => result?.status !== "skipped").length,
                  )}
            </Text>
          </>
        )}
        {running && (
          <Button
            variant="default"
            size="compact-xs"
            leftSection={<Square size={11} />}
            onClick={() => live.current?.cancel()}
          >
            {t.stop}
          </Button>
        )}
      </Group>
      {kinds.length > 0 && !kinds.includes("expectation") && (
        <Text size="xs" c="yellow">
          {t.noExpectation}
        </Text>
      )}
      <Legend />
    </Stack>
  );
}
