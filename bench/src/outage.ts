/* Takes PostgreSQL away during a run, and checks that the server recovers. Usage: ./start.sh bench outage */

import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { hasEnded, type RunReport, type RunSummary } from "@tapproof/api/runs";
import { countingSuite, joinCounter } from "./server/counters.ts";
import { makeStorage, serve } from "./server/process.ts";

const outageMs = 25_000;
const patienceMs = 120_000;

const storage = await makeStorage();
if (!storage.env.DATABASE_URL) {
  await storage.remove();
  console.error("This needs a PostgreSQL in which it may make a database. Set TAPPROOF_TEST_DATABASE_URL.");
  process.exit(2);
}

/** What becomes of a connection. A silent one stays open and dead for good, as after a failover. */
const outages = {
  "refusing connections": (socket: Socket) => socket.destroy(),
  silent: (socket: Socket) => socket.unpipe().resume(),
};
let outage: ((socket: Socket) => unknown) | undefined;
const sockets = new Set<Socket>();
const database = new URL(storage.env.DATABASE_URL);
const relay = createServer((client) => {
  const target = connect(Number(database.port || 5432), database.hostname);
  for (const [from, to] of [
    [client, target],
    [target, client],
  ] as const) {
    sockets.add(from.on("error", () => {}).on("close", () => sockets.delete(from) && to.destroy()));
    from.pipe(to);
    outage?.(from);
  }
});
await once(relay.listen(0, "127.0.0.1"), "listening");
const host = `127.0.0.1:${(relay.address() as AddressInfo).port}`;
storage.env.DATABASE_URL = Object.assign(new URL(database), { host }).href;

const server = await serve(storage);
const leaving = new AbortController();
for (const name of ["a", "b"])
  await joinCounter(server, name, "all", { before: () => sleep(100) }, leaving.signal);
const { id: suiteId } = await server.call<{ id: string }>("/api/suites", countingSuite(10));

const rows: Record<string, object> = {};
for (const [kind, strike] of Object.entries(outages)) {
  const { id } = await server.call<RunSummary>("/api/runs", { suiteId, pool: "all" });
  const summary = () => server.call<RunSummary>(`/api/runs/${id}/summary`);
  while ((await summary()).counts.passed < 2) await sleep(100);
  outage = strike;
  for (const socket of sockets) strike(socket);
  const health = fetch(`${server.url}/api/health`, { signal: AbortSignal.timeout(outageMs) }).then(
    ({ status }) => status,
    () => "no answer",
  );
  await sleep(outageMs);
  outage = undefined;
  const back = performance.now();
  const ended = async () => hasEnded((await summary().catch(() => undefined))?.status ?? "running");
  while (!(await ended()) && performance.now() - back < patienceMs) await sleep(200);
  const { status, cases } = await server.call<RunReport>(`/api/runs/${id}`);
  rows[kind] = {
    "health meanwhile": await health,
    run: status,
    "started again": cases.filter(({ attempts = 0 }) => attempts > 1).length,
    "seconds to its end": Math.round((performance.now() - back) / 1_000),
  };
  if (status !== "passed" || (await health) !== 503) process.exitCode = 1;
}
leaving.abort();
await server.end("SIGTERM");
relay.close();
await storage.remove();
console.table(rows);
