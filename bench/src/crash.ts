/* Kills the server again and again during runs, and checks what is left. Usage: ./start.sh bench crash [KILLS] */

import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { hasEnded, type RunReport, type RunSummary } from "@tapproof/api/runs";
import { countingSuite, joinCounter } from "./server/counters.ts";
import { makeStorage, serve } from "./server/process.ts";

const kills = Number(process.argv[2] ?? 20);
const storage = await makeStorage();
// On PostgreSQL a dead server's leases must run out first.
storage.env.TAPPROOF_HEARTBEAT_MS = "500";
let server = await serve(storage);
const leaving = new AbortController();
setMaxListeners(0, leaving.signal);
let resets = 0;
const before = (op: string): Promise<void> => {
  if (op === "reset") resets++;
  return sleep(40);
};
for (const name of ["a", "b", "c", "d"]) await joinCounter(server, name, "all", { before }, leaving.signal);

const suites: string[] = [];
const runs: string[] = [];
const verdictsSeen = new Map<string, number>();

/** Writes until the server dies, and notes all that it acknowledged. */
async function keepWriting(): Promise<void> {
  for (;;) {
    const { id: suiteId } = await server.call<{ id: string }>("/api/suites", countingSuite(5));
    suites.push(suiteId);
    runs.push((await server.call<RunSummary>("/api/runs", { suiteId, pool: "all" })).id);
    for (const id of runs.slice(-6))
      verdictsSeen.set(id, (await server.call<RunSummary>(`/api/runs/${id}/summary`)).counts.passed);
    await sleep(300);
  }
}

for (let kill = 1; kill <= kills; kill++) {
  const writing = keepWriting().catch((error: unknown) => error);
  for (const earlier = resets; resets < earlier + 4; ) await sleep(10);
  await sleep((kill * 137) % 900);
  await server.end("SIGKILL");
  await writing;
  server = await serve(storage, new URL(server.url).port);
}

const deadline = performance.now() + 120_000;
const reports: RunReport[] = [];
for (const id of runs) {
  const ended = async (): Promise<boolean> =>
    hasEnded((await server.call<RunSummary>(`/api/runs/${id}/summary`)).status);
  while (!(await ended()) && performance.now() < deadline) await sleep(200);
  reports.push(await server.call<RunReport>(`/api/runs/${id}`));
}
for (const id of suites) await server.call(`/api/suites/${id}`);
leaving.abort();
await server.end("SIGTERM");
await storage.remove();

const cases = reports.flatMap((report) => report.cases);
const faults = {
  "runs that never ended": reports.filter(({ status }) => !hasEnded(status)).length,
  "runs that lost a verdict": reports.filter(({ id, counts }) => counts.passed < (verdictsSeen.get(id) ?? 0))
    .length,
  "cases that failed, as a second driver would make them": cases.filter(({ status }) => status === "failed")
    .length,
};
console.log(
  `${kills} kills on ${storage.name}. All ${suites.length} suites and ${runs.length} runs that were acknowledged are there.`,
);
console.table({
  cases: cases.length,
  "started again": cases.filter(({ attempts = 0 }) => attempts > 1).length,
  "ended as errors": cases.filter(({ status }) => status === "error").length,
  ...faults,
});
for (const reason of new Set(cases.flatMap((one) => one.reason ?? []))) console.log(reason);
if (Object.values(faults).some(Boolean)) process.exitCode = 1;
