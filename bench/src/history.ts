import type { Page } from "@tapproof/api/basics";
import type { RunSummary } from "@tapproof/api/runs";
import type { Causes } from "@tapproof/api/triage";
import { casesPerRun, seedRuns } from "./history/seed.ts";
import { countingSuite } from "./server/counters.ts";
import { makeStorage, type ServerProcess, serve } from "./server/process.ts";

/* How long lists and trends take with ten times the stored results. Usage: [FEW_RESULTS] */

const few = Number(process.argv[2] ?? 10_000);
const [warmUp, rounds] = [5, 21];
const mostRatio = 2;
const undo: (() => Promise<void>)[] = [];

async function prepare(results: number): Promise<{ server: ServerProcess; paths: Record<string, string> }> {
  const storage = await makeStorage();
  undo.push(storage.remove);
  const first = await serve(storage);
  const suite = await first
    .call<{ id: string }>("/api/suites", countingSuite(casesPerRun))
    .finally(() => first.end("SIGTERM"));
  await seedRuns(storage, suite.id, Math.ceil(results / casesPerRun));
  const server = await serve(storage);
  undo.push(() => server.end("SIGTERM"));
  console.log(`${results} results are stored in ${storage.name}.`);

  const [latest, previous] = (await server.call<Page<RunSummary>>("/api/runs?limit=2")).items;
  if (!latest || !previous) throw new Error(`Give at least ${casesPerRun * 2} results.`);
  // So that triage has findings to carry over.
  const causes = `/api/runs/${previous.id}/causes`;
  for (const { fingerprint } of (await server.call<Causes>(causes)).items)
    await server.call(`${causes}/${fingerprint}/comments`, { text: "Known" });
  const [run, project] = [`/api/runs/${latest.id}`, `/api/projects/${latest.projectId}`];
  const paths = {
    Runs: `/api/runs?projectId=${latest.projectId}`,
    "A suite's failed runs": `/api/runs?projectId=${latest.projectId}&suiteId=${suite.id}&status=failed`,
    "A run's cases": `${run}/cases`,
    "A run's failed cases": `${run}/cases?status=failed`,
    "A case that never passed": `${run}/cases/0`,
    Triage: `${run}/causes`,
    Comparison: `${run}/comparison`,
    "Flaky cases": `${project}/flaky`,
    Trends: `${project}/trends?timeZone=Asia/Shanghai`,
    "Release summary": `${project}/release`,
  };
  return { server, paths };
}

try {
  const sides = [await prepare(few), await prepare(few * 10)];
  console.log(`Medians of ${rounds}, taken in turn. At most ${mostRatio} times as long is wanted.`);
  for (const name of Object.keys(sides[0]?.paths ?? {})) {
    const trials = sides.map((side) => ({ ...side, times: [] as number[] }));
    for (let round = -warmUp; round < rounds; round += 1) {
      for (const { server, paths, times } of trials) {
        const start = performance.now();
        await server.call(paths[name] ?? "");
        if (round >= 0) times.push(performance.now() - start);
      }
    }
    const [small = 0, large = 0] = trials.map(({ times }) => times.sort((a, b) => a - b)[rounds >> 1]);
    console.log(
      `${name}: ${small.toFixed(1)} ms, then ${large.toFixed(1)} ms: ${(large / small).toFixed(2)} times.`,
    );
    if (large / small > mostRatio) process.exitCode = 1;
  }
} finally {
  for (const step of undo.reverse()) await step();
}
