// How backup, restore and clean-up grow with the database. Usage: ./start.sh bench backup [CASE_RESULTS]
// It uses the embedded database, where they share one thread with the server.
import { mkdtemp, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { type RunningServer, restore, saveBackup, startServer } from "@tapproof/server";

const most = Number(process.argv[2] ?? 50_000);
const casesInRun = 100;

/** Runs of two months ago, each case with a trace of 4 kB that does not compress. */
async function addRuns({ services }: RunningServer, from: number, to: number): Promise<void> {
  for (let run = from / casesInRun; run < to / casesInRun; run++) {
    await services.core.database.sql(`
      INSERT INTO "Run" (id, "projectId", "suiteId", "suiteName", suite, request, "startedBy", status, total, "finishedAt")
        VALUES ('r${run}', 'default', 's', 'Suite', '{}', '{}', 'bench', 'passed', ${casesInRun}, now() - interval '60 days');
      WITH cases AS (
        INSERT INTO "RunCase" ("runId", index, "caseId", name, body, target, status, deciding)
        SELECT 'r${run}', n, 'c' || n, 'Case', '{}', 'pool:p', 'passed', 1 FROM generate_series(1, ${casesInRun}) n RETURNING id)
      INSERT INTO "Attempt" ("runCaseId", number, device, epoch, status, trace)
        SELECT id, 1, 'phone', 1, 'passed', (SELECT string_agg(sha512(random()::text::bytea), '') FROM generate_series(id, id + 63))
        FROM cases`);
  }
}

/** Meanwhile it asks the server for its health, to find the longest that anyone waits. */
async function measure(
  work: () => Promise<unknown>,
  server?: RunningServer,
): Promise<Record<string, number>> {
  const started = performance.now();
  const memory = process.memoryUsage.rss();
  let peak = memory;
  let longest = 0;
  let done = false;
  const working = work().finally(() => {
    done = true;
  });
  while (!done) {
    const asked = performance.now();
    await Promise.all([
      delay(20),
      server && fetch(`${server.url}/api/health`).then((answer) => answer.text()),
    ]);
    longest = Math.max(longest, performance.now() - asked);
    peak = Math.max(peak, process.memoryUsage.rss());
  }
  await working;
  return {
    ms: Math.round(performance.now() - started),
    ...(server && { "longest wait, ms": Math.round(longest) }),
    "added memory, MB": Math.round((peak - memory) / 1e6),
  };
}

const folder = await mkdtemp(join(tmpdir(), "tapproof-bench-"));
const server = await startServer({ host: "127.0.0.1", port: 0, dataDir: join(folder, "data"), env: {} });
const { backups, retention } = server.services;
const file = join(folder, "backup.tar.gz");
const rows: Record<string, Record<string, number>> = {};
try {
  for (const [from, to] of [
    [0, most / 10],
    [most / 10, most],
  ] as const) {
    await addRuns(server, from, to);
    const backup = await measure(
      () => saveBackup(file, (destination) => backups.write(destination, true)),
      server,
    );
    rows[`backup of ${to}`] = { ...backup, "file, MB": Math.round((await stat(file)).size / 1e6) };
    rows[`restore of ${to}`] = await measure(() =>
      restore(file, { dataDir: join(folder, `copy-${to}`), env: {} }),
    );
  }
  rows[`clean-up of ${most}`] = await measure(async () => {
    const before = new Date().toISOString();
    await retention.sweepSoon();
    while (((await retention.figures()).lastSweep?.finishedAt ?? "") < before) await delay(250);
  }, server);
  console.table(rows);
  const ratio = (what: string): string =>
    (Number(rows[`${what} of ${most}`]?.ms) / Number(rows[`${what} of ${most / 10}`]?.ms)).toFixed(1);
  console.log(
    `With 10× the results, a backup takes ${ratio("backup")}× the time, and a restore ${ratio("restore")}×.`,
  );
} finally {
  await server.stop();
  await rm(folder, { recursive: true });
}
