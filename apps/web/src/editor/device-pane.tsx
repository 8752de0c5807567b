import { Button, Stack } from "@mantine/core";
import { useSessionStorage } from "@mantine/hooks";
import { notifications } from "@mantine/notifications";
import type { LiveRun } from "@tapproof/api/live";
import type { StepJson } from "@tapproof/cases";
import { Circle, Smartphone, Square } from "lucide-react";
import { useEffect, useImperativeHandle, useState } from "react";
import { api } from "../api/client.ts";
import { DeviceView } from "../live/device-view.tsx";
import { useLiveStrings } from "../live/strings.ts";
import { runUnsaved, useLive } from "../live/use-live.ts";
import { type Choice, WhereFields } from "../live/where-fields.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { inPage } from "../ui/form.tsx";
import { Loading, Problem, useErrorMessage } from "../ui/problem.tsx";
import { Caption } from "../ui/text.tsx";
import { useEditor } from "./context.ts";
import { useEditorStrings } from "./strings.ts";
import { useEditorUrl } from "./url.ts";

/** A device beside a suite's editor. It fills its parent. */
export function DevicePane() {
  const { suite, live: handle, screen, recordInto } = useEditor();
  const { id: suiteId, projectId, settings } = suite;
  const [place] = useEditorUrl();
  const { nowhereToRecord } = useEditorStrings();
  const t = useLiveStrings();
  const messageOf = useErrorMessage();
  const [live, state] = useLive(suiteId);
  const [choice, setChoice] = useSessionStorage<Choice>({
    key: `tapproof-live-choice-${suiteId}`,
    defaultValue: {},
  });
  const [recording, setRecording] = useState(false);
  const { session, view } = state;
  const connect = () => live.connect({ ...choice, url: choice.url?.trim() || undefined, suiteId });

  useEffect(() => {
    screen.current = view?.screen;
  }, [screen, view?.screen]);

  useImperativeHandle(handle, () => ({
    async run(draft, range, onProgress) {
      let latest: LiveRun = { number: 0, status: "running", reason: "", steps: [] };
      try {
        await connect();
        if (!live.state.session) throw live.state.problem;
        return await runUnsaved(live, draft, range, (run) => {
          latest = run;
          onProgress(run);
        });
      } catch (error) {
        const steps = latest.steps.filter(({ result }) => result);
        return { ...latest, steps, status: "error", reason: error ? messageOf(error) : t.disconnected };
      }
    },
    // A session that has ended has nothing left to stop.
    cancel: () => void (session && api.delete("/api/live/{id}/run", { id: live.id }).catch(() => undefined)),
  }));

  if (!session)
    return (
      <Stack component="form" gap="sm" onSubmit={inPage(connect)}>
        <EmptyState icon={Smartphone} title={t.tryIt} hint={t.tryItHint} />
        <Stack gap="sm" mt={-40}>
          <WhereFields
            {...{ projectId, choice }}
            url={settings.url}
            app={settings.app}
            onChange={setChoice}
          />
        </Stack>
        <Problem error={state.problem} />
        <Button type="submit" loading={state.connecting}>
          {t.connect}
        </Button>
        <Caption ta="center">{t.heldNote}</Caption>
      </Stack>
    );
  if (!view) return <Loading />;
  const Icon = recording ? Square : Circle;
  const recorder = place.case !== "" && (
    <Button
      size="xs"
      color="red"
      variant={recording ? "filled" : "default"}
      aria-pressed={recording}
      leftSection={<Icon size={11} strokeWidth={0} fill={recording ? "currentColor" : "var(--fill-red)"} />}
      onClick={() => setRecording(!recording)}
    >
      {recording ? t.recording : t.record}
    </Button>
  );
  function record(step: StepJson): void {
    // An expectation is added to the case even while recording is off.
    if (!place.case || (!recording && typeof step === "string")) return;
    if (recordInto.current) recordInto.current(step);
    else notifications.show({ message: nowhereToRecord, color: "yellow" });
  }
  return <DeviceView live={live} phone={session.phone} view={view} extra={recorder} onWritten={record} />;
}
