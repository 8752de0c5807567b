import { Button } from "@mantine/core";
import { useSessionStorage } from "@mantine/hooks";
import type { LiveRun } from "@tapproof/api/live";
import { Circle, Square } from "lucide-react";
import { useEffect, useEffectEvent, useImperativeHandle, useState } from "react";
import { api } from "../api/client.ts";
import { Loading, useErrorMessage } from "../ui/problem.tsx";
import { type Choice, ConnectForm } from "./connect-form.tsx";
import { DeviceView } from "./device-view.tsx";
import type { LivePanelProps } from "./handle.ts";
import { useLiveStrings } from "./strings.ts";
import { runUnsaved, useLive } from "./use-live.ts";

/** A device beside a suite's editor. It fills its parent. */
export function LivePanel({ projectId, suiteId, url, app, onRecord, onScreen, handle }: LivePanelProps) {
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

  const tellScreen = useEffectEvent(onScreen ?? (() => {}));
  useEffect(() => tellScreen(view?.screen), [view?.screen]);

  useImperativeHandle(handle, () => ({
    async run(draft, range = {}, onProgress) {
      let latest: LiveRun = { number: 0, status: "running", reason: "", steps: [] };
      try {
        await connect();
        if (!live.state.session) throw live.state.problem;
        return await runUnsaved(live, draft, range, (run) => {
          latest = run;
          onProgress?.(run);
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
      <ConnectForm {...{ projectId, url, app, choice, state }} onChange={setChoice} onConnect={connect} />
    );
  if (!view) return <Loading />;
  const Icon = recording ? Square : Circle;
  const recorder = onRecord && (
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
  return (
    <DeviceView
      live={live}
      phone={session.phone}
      view={view}
      extra={recorder}
      // An expectation is added to the case even while recording is off.
      onWritten={(step) => (recording || typeof step !== "string") && onRecord?.(step)}
    />
  );
}
