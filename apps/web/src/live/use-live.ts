import type { Gesture, LiveRange, LiveRun, Recorded } from "@tapproof/api/live";
import type { CaseJson } from "@tapproof/cases";
import { useEffect, useMemo, useRef, useState, useSyncExternalStore } from "react";
import { api } from "../api/client.ts";
import { useLanguage } from "../language/language.tsx";
import { LiveConnection, type LiveState } from "./connection.ts";

/** A connection that lasts as long as its component. */
export function useLive(key: string): [LiveConnection, LiveState] {
  const live = useMemo(() => new LiveConnection(`tapproof-live-${key}`), [key]);
  useEffect(() => live.mount(), [live]);
  return [live, useSyncExternalStore(live.subscribe, () => live.state)];
}

/** The run is followed through the session's view, so that no request stays open for as long as a case takes. */
export async function runUnsaved(
  live: LiveConnection,
  draft: CaseJson,
  range: LiveRange,
  onProgress: (run: LiveRun) => void,
): Promise<LiveRun> {
  const { number } = await api.post("/api/live/{id}/run", {
    id: live.id,
    body: { case: draft, ...range, wait: false },
  });
  let told: string | undefined;
  return new Promise((resolve, reject) => {
    const look = (): void => {
      const { session, view, problem } = live.state;
      const run = view?.run?.number === number ? view.run : undefined;
      const news = JSON.stringify(run);
      if (run && news !== told) onProgress(run);
      told = news;
      if (session && (run?.status ?? "running") === "running") return;
      stop();
      if (run) resolve(run);
      else reject(problem);
    };
    const stop = live.subscribe(look);
    look();
  });
}

interface Commands {
  /** The outcome of the last gesture. */
  recorded?: Recorded;
  error?: unknown;
  busy: boolean;
  perform(gesture: Gesture): void;
  restart(target?: string): void;
  cancel(): void;
  clear(): void;
}

/** Each command waits for the one before, so that steps are written in the order of their gestures. */
export function useCommands(
  live: LiveConnection,
  onWritten?: (step: NonNullable<Recorded["step"]>) => void,
): Commands {
  const { language } = useLanguage();
  const [last, setLast] = useState<Pick<Commands, "recorded" | "error">>({});
  const [waiting, setWaiting] = useState(0);
  const queue = useRef<Promise<void>>(Promise.resolve());
  // A step goes where the cursor is when its answer comes, which is after any step written meanwhile.
  const written = useRef(onWritten);
  written.current = onWritten;
  function send(command: () => Promise<Recorded | undefined>): void {
    setWaiting((count) => count + 1);
    queue.current = queue.current
      .then(command)
      .then((recorded) => {
        setLast({ recorded });
        if (recorded?.step) written.current?.(recorded.step);
      })
      .catch((error: unknown) => setLast({ error }))
      .finally(() => setWaiting((count) => count - 1));
  }
  const silently = (answer: Promise<unknown>): Promise<undefined> => answer.then(() => undefined);
  return {
    ...last,
    busy: waiting > 0,
    perform: (gesture) =>
      send(() => api.post("/api/live/{id}/gestures", { id: live.id, body: { gesture, language } })),
    restart: (target) =>
      send(() => silently(api.post("/api/live/{id}/restart", { id: live.id, body: { target } }))),
    cancel: () => send(() => silently(api.delete("/api/live/{id}/run", { id: live.id }))),
    clear: () => setLast({}),
  };
}
