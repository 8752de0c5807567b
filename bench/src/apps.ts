import { once } from "node:events";
import { openBrowser } from "@tapproof/devices";
import type { CaseResult } from "@tapproof/results";
import { type LoadedSuite, loadSuite, runSuites } from "@tapproof/runner";
import { openProxy } from "@tapproof/server/proxy";
import { repositoryPath } from "@tapproof/testkit/repository";
import { django } from "./apps/django.ts";
import { gitea } from "./apps/gitea.ts";
import { type App, Instance } from "./apps/instance.ts";
import { mailpit } from "./apps/mailpit.ts";
import { optuna } from "./apps/optuna.ts";
import { printSummary, printVerdict, type Verdict } from "./apps/report.ts";
import { streamlit } from "./apps/streamlit.ts";
import { tiddlywiki } from "./apps/tiddlywiki.ts";

/* Literal cases, right and wrong, on full applications from the package registries. Usage: [--serve] [APP or CASE…] */

const apps = [django, gitea, mailpit, optuna, tiddlywiki, streamlit];
const asked = process.argv.slice(2).filter((word) => word !== "--serve");
const dataDir = repositoryPath(".cache/apps-bench");

interface Chosen {
  app: App;
  loaded: LoadedSuite;
}

async function choose(): Promise<Chosen[]> {
  const unused = new Set(asked);
  const chosen: Chosen[] = [];
  for (const app of apps) {
    const loaded = await loadSuite(repositoryPath(`bench/apps/${app.name}.yaml`));
    const cases = loaded.suite.cases.filter(({ name }) => {
      const fitting = asked.filter((word) => word === app.name || word === name);
      for (const word of fitting) unused.delete(word);
      return asked.length === 0 || fitting.length > 0;
    });
    if (cases.length > 0) chosen.push({ app, loaded: { ...loaded, suite: { ...loaded.suite, cases } } });
  }
  for (const word of unused) {
    console.error(
      `No app or case is called "${word}". The apps are: ${apps.map(({ name }) => name).join(", ")}.`,
    );
    process.exit(2);
  }
  return chosen;
}

const chosen = await choose();

/** To the apps and the browser, other hosts are as on a machine with no network. So the result is the same on any. */
const gate = await openProxy(async (host) => {
  if (host === "127.0.0.1") return [host];
  throw new Error("This benchmark stays on loopback.");
});
const interrupted = new AbortController();
for (const name of ["SIGINT", "SIGTERM"]) process.once(name, () => interrupted.abort());
const { signal } = interrupted;

async function serve(): Promise<void> {
  const instances: Instance[] = [];
  try {
    for (const { app } of chosen) {
      const instance = await Instance.start(app, gate.proxy);
      instances.push(instance);
      console.log(`${app.name.padEnd(12)}${instance.url}`);
    }
    if (!signal.aborted) await once(signal, "abort");
  } finally {
    await Promise.all(instances.map((instance) => instance.stop()));
  }
}

async function runCases({ app, loaded }: Chosen): Promise<Verdict[]> {
  const instance = await Instance.start(app, gate.proxy);
  console.log(`\n${app.packages.names[0]} (${app.stack})`);
  const verdictOf = (result: CaseResult): Verdict => ({
    app: app.name,
    result,
    wrong: loaded.suite.cases.some(({ name, tags }) => name === result.name && tags?.includes("wrong")),
  });
  const run = await runSuites({
    suites: [loaded],
    url: instance.url,
    dataDir,
    signal,
    openDevice: () => openBrowser({ gate }),
  }).finally(() => instance.stop());
  if (run.cases.length === 0) throw new Error(`No case was run on ${app.name}: ${run.reason}`);
  const verdicts = run.cases.map(verdictOf);
  verdicts.forEach(printVerdict);
  return verdicts;
}

try {
  if (process.argv.includes("--serve")) await serve();
  else {
    const verdicts: Verdict[] = [];
    for (const one of chosen) if (!signal.aborted) verdicts.push(...(await runCases(one)));
    const allRight = printSummary(verdicts);
    console.log(`\nFrames and traces are in ${dataDir}.`);
    if (!allRight || signal.aborted) process.exitCode = 1;
  }
} finally {
  gate.close();
}
