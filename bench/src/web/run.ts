import { setTimeout as sleep } from "node:timers/promises";
import { hasEnded, type RunSummary } from "@tapproof/api/runs";
import { joinCounter } from "../server/counters.ts";
import { addSuite } from "./suite.ts";
import type { View } from "./view.ts";

const devices = 4;

/** A real run, on simulated devices. */
export const runView: View = {
  name: "A finished run",
  shows: "Case 1",
  async prepare(server, size) {
    const suiteId = await addSuite(server, size);
    const pool = `pool-${size}`;
    const leaving = new AbortController();
    for (let at = 1; at <= devices; at += 1)
      await joinCounter(server, `${pool}-${at}`, pool, {}, leaving.signal);
    let run = await server.call<RunSummary>("/api/runs", { suiteId, pool });
    while (!hasEnded(run.status)) {
      await sleep(500);
      run = await server.call<RunSummary>(`/api/runs/${run.id}/summary`);
    }
    leaving.abort();
    if (run.counts.passed !== size) throw new Error(`The run did not pass: ${JSON.stringify(run.counts)}`);
    return `/p/${run.projectId}/runs/${run.id}`;
  },
};
