import { useThrottledCallback } from "@mantine/hooks";
import { urlOf } from "@tapproof/api/client";
import { hasEnded, type LiveEvent, type Progress } from "@tapproof/api/runs";
import { useEffect, useState } from "react";
import { refresh, refreshIdle, setCached } from "../../api/queries.ts";

const reconnectMs = 1_000;

interface Feed {
  /** By the case's index. */
  running: ReadonlyMap<number, Progress>;
  lost: boolean;
}

/** Follows a run, and keeps all that the page has read about it up to date. */
export function useFeed(runId: string): Feed {
  const [running, setRunning] = useState<Feed["running"]>(new Map());
  const [lost, setLost] = useState(false);
  const refreshCases = useThrottledCallback(
    () => refreshIdle("/api/runs/{id}/cases", "/api/runs/{id}/tally", "/api/runs/{id}/causes"),
    700,
  );

  useEffect(() => {
    let source: EventSource;
    let retry: ReturnType<typeof setTimeout>;
    function take(event: LiveEvent): void {
      if (event.type === "progress") {
        setRunning((old) => new Map(old).set(event.progress.index, event.progress));
        return;
      }
      if (event.type === "run") setCached("/api/runs/{id}/summary", { id: runId }, event.run);
      else if (event.case.status !== "running") {
        setRunning((old) => new Map([...old].filter(([index]) => index !== event.case.index)));
      }
      if (event.type === "run" && hasEnded(event.run.status)) source.close();
      else refreshCases();
    }
    function connect(): void {
      source = new EventSource(urlOf("/api/runs/{id}/events", { id: runId }));
      source.onopen = () => setLost(false);
      source.onmessage = ({ data }) => take(JSON.parse(data));
      // The browser gives up for good on an error status, which is what a proxy answers during a restart.
      source.onerror = () => {
        source.close();
        setLost(true);
        setRunning(new Map());
        // Only an ordinary request can tell a server that is away from a session that has expired.
        refreshIdle("/api/runs/{id}/summary");
        retry = setTimeout(connect, reconnectMs);
      };
    }
    connect();
    return () => {
      source.close();
      clearTimeout(retry);
      // However the run's end was learnt, the last cases ended after they were last read.
      void refresh("/api/runs/{id}");
    };
  }, [runId, refreshCases]);

  return { running, lost };
}
