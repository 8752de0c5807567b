/*
 * Fills the data folder's disk during a run, frees it, and checks that the server recovers.
 * Usage: ./start.sh bench full-disk FOLDER, where FOLDER is on a small disk of its own, such as a tmpfs of 300 MB.
 */

import { rmSync, statfsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { hasEnded, type RunReport, type RunSummary } from "@tapproof/api/runs";
import { countingSuite, joinCounter, newFrame } from "./server/counters.ts";
import { makeStorage, serve } from "./server/process.ts";

const largestDisk = 2 ** 30;
/** The second outlasts the server's tries at storing a verdict. */
const spells = {
  "100 MB left": { leftBytes: 100 * 2 ** 20, ms: 3_000 },
  full: { leftBytes: 0, ms: 20_000 },
};
const patienceMs = 120_000;

const folder = process.argv[2];
if (!folder || statfsSync(folder).blocks * statfsSync(folder).bsize > largestDisk) {
  console.error(
    "Usage: ./start.sh bench full-disk FOLDER\n  Its disk gets filled, so it may be 1 GB at most.",
  );
  process.exit(2);
}

const storage = await makeStorage(folder);
storage.env.TAPPROOF_LOG_LEVEL = "silent";
const server = await serve(storage);
const leaving = new AbortController();
const phone = { before: () => sleep(100), picture: () => newFrame(20_000) };
for (const name of ["a", "b"]) await joinCounter(server, name, "all", phone, leaving.signal);

async function start(cases: number): Promise<string> {
  const { id: suiteId } = await server.call<{ id: string }>("/api/suites", countingSuite(cases));
  return (await server.call<RunSummary>("/api/runs", { suiteId, pool: "all" })).id;
}

const filler = join(storage.dataDir, "filler");

function fill(leftBytes: number): void {
  const { bavail, bsize } = statfsSync(storage.dataDir);
  try {
    writeFileSync(filler, Buffer.alloc(bavail * bsize - leftBytes));
  } catch (error) {
    // The server took some of the room meanwhile.
    if ((error as NodeJS.ErrnoException).code !== "ENOSPC") throw error;
  }
}

async function endOf(id: string): Promise<RunReport> {
  const deadline = performance.now() + patienceMs;
  for (; ; await sleep(300)) {
    const report = await server.call<RunReport>(`/api/runs/${id}`);
    if (hasEnded(report.status) || performance.now() > deadline) return report;
  }
}

const rows: Record<string, object> = {};
const told = new Set<string>();
for (const [kind, { leftBytes, ms }] of Object.entries(spells)) {
  const id = await start(20);
  while ((await server.call<RunSummary>(`/api/runs/${id}/summary`)).counts.passed < 2) await sleep(100);
  fill(leftBytes);
  await sleep(ms);
  const refusal = await start(1)
    .then(endOf)
    .then(() => undefined, String);
  rmSync(filler);
  const { status, cases } = await endOf(id);
  const afterwards = await endOf(await start(1));
  const frameless = cases.filter(({ steps }) => !steps.some(({ frames }) => frames));
  const said = [...frameless.map(({ warnings = [] }) => warnings.join()), ...(refusal ? [refusal] : [])];
  const recovered = afterwards.status === "passed" && !afterwards.cases[0]?.warnings?.length;
  rows[kind] = {
    run: status,
    "started again": cases.filter(({ attempts = 0 }) => attempts > 1).length,
    "without frames": frameless.length,
    "a new run meanwhile": refusal ? "refused" : "ran",
    recovered,
  };
  for (const text of said) told.add(text);
  const isClear = said.length > 0 && said.every((text) => text.includes("is full"));
  if (status !== "passed" || !recovered || !isClear) process.exitCode = 1;
}
leaving.abort();
await server.end("SIGTERM");
await storage.remove();
console.log(`On ${storage.name}, the server said:\n${[...told].join("\n")}`);
console.table(rows);
