/* The API's speed and the server's memory with many devices. Usage: ./start.sh bench load [CONNECTED] [RUNNING] */

import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { RunSummary } from "@tapproof/api/runs";
import { countingSuite, joinCounter, newFrame } from "./server/counters.ts";
import { makeStorage, serve } from "./server/process.ts";

const [connected = 500, running = 50] = process.argv.slice(2).map(Number);
const samples = 600;
const storage = await makeStorage();
const server = await serve(storage);
const leaving = new AbortController();
setMaxListeners(0, leaving.signal);

// A step takes a phone about a second, and brings a frame that the server has not seen before.
const phone = { before: () => sleep(700 + Math.random() * 600), picture: () => newFrame(60_000) };
const join = (at: number): Promise<void> =>
  joinCounter(server, `device ${at}`, at < running ? "running" : "resting", phone, leaving.signal);
const start = async (cases: number): Promise<string> => {
  const { id: suiteId } = await server.call<{ id: string }>("/api/suites", countingSuite(cases));
  return (await server.call<RunSummary>("/api/runs", { suiteId, pool: "running" })).id;
};
const passed = async (id: string): Promise<number> =>
  (await server.call<RunSummary>(`/api/runs/${id}/summary`)).counts.passed;

// The same pages are asked for both times, and they are as full both times.
for (let at = 0; at < running; at++) await join(at);
const earlier = await start(running);
while ((await passed(earlier)) < running) await sleep(200);
const paths = ["/api/devices", "/api/runs", `/api/runs/${earlier}/cases`, `/api/runs/${earlier}/summary`];

async function measure(): Promise<{ p95: number; megabytes: number }> {
  const times: number[] = [];
  let megabytes = 0;
  for (let at = 0; at < samples; at++) {
    const began = performance.now();
    await server.call(paths[at % paths.length] ?? "");
    times.push(performance.now() - began);
    if (at % 50 === 0) megabytes = Math.max(megabytes, server.megabytes());
    await sleep(40);
  }
  return { p95: times.sort((a, b) => a - b)[Math.floor(samples * 0.95)] ?? 0, megabytes };
}

for (let at = 0; at < 400; at++) await server.call(paths[at % paths.length] ?? "");
const idle = await measure();
for (let at = running; at < connected; at++) await join(at);
const busy = await start(Math.min(running * 30, 2_000));
await sleep(5_000);
const loaded = await measure();
const { counts } = await server.call<RunSummary>(`/api/runs/${busy}/cancel`, {});
leaving.abort();
await server.end("SIGTERM");
await storage.remove();

const row = ({ p95, megabytes }: typeof idle): object => ({
  "p95, ms": +p95.toFixed(1),
  "memory, MB": Math.round(megabytes),
});
console.log(
  `One server on ${storage.name}; ${counts.passed} cases passed and ${counts.failed} failed meanwhile.`,
);
console.table({ idle: row(idle), [`${connected} connected, ${running} running`]: row(loaded) });
console.log(`The API's p95 under load is ${(loaded.p95 / idle.p95).toFixed(2)}× its idle figure.`);
