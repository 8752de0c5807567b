import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { openBrowser } from "@tapproof/devices";
import { loadSuite, runSuites } from "@tapproof/runner";
import { repositoryPath } from "@tapproof/testkit/repository";
import sirv from "sirv";
import { fetchPackage } from "./npm-package.ts";

/* Literal cases on pages made of Ionic's and Vant's components. Usage: [--serve] [SUITE, PAGE or CASE…] */

const libraries = { "ionic-core": "@ionic/core@9.1.0", vant: "vant@4.10.2", vue: "vue@3.5.48" };
/** Vant has an icon font on another host. The result is to be the same on any network. */
const ownFilesOnly = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:";

const cache = repositoryPath(".cache/components");
for (const [name, spec] of Object.entries(libraries)) fetchPackage(spec, `${cache}/${name}`);
const [pages, packages] = [repositoryPath("bench/components"), cache].map((folder) =>
  sirv(folder, { dev: true }),
);
const server = createServer((request, response) => {
  response.setHeader("content-security-policy", ownFilesOnly);
  pages?.(request, response, () => packages?.(request, response));
}).listen(0, "127.0.0.1");
await once(server, "listening");
const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;

async function measure(asked: string[]): Promise<void> {
  const device = await openBrowser();
  const dataDir = repositoryPath(".cache/components-bench");
  const rows: { wrong: boolean; right: boolean }[] = [];
  for (const file of ["ionic", "vant"]) {
    const loaded = await loadSuite(repositoryPath(`bench/components/${file}.yaml`));
    for (const testCase of loaded.suite.cases) {
      const words = `${testCase.name} ${JSON.stringify(testCase.steps[0])}`;
      if (asked.length > 0 && !asked.some((part) => words.includes(part))) continue;
      const suites = [{ ...loaded, suite: { ...loaded.suite, cases: [testCase] } }];
      const wrong = testCase.tags?.includes("wrong") === true;
      const run = await runSuites({ suites, url, dataDir, device, settings: { timeoutMs: 3_000 } });
      const {
        status,
        reason = "",
        steps = [],
        durationMs = 0,
      } = run.cases[0] ?? { ...run, steps: [], durationMs: 0 };
      const due = steps.map((_, index) => (wrong && index === steps.length - 1 ? "failed" : "passed"));
      const right = steps.length > 0 && steps.every((step, index) => step.status === due[index]);
      rows.push({ wrong, right });
      const [mark, time] = [right ? "  " : "✗ ", `${Math.round(durationMs)} ms`.padStart(9)];
      const stopped = right ? "" : steps.find((step) => step.status !== "passed")?.text;
      console.log(`${mark}${status.padEnd(7)}${time}  ${file}: ${testCase.name}  ${stopped ?? ""}`.trimEnd());
      if (reason) console.log(`${" ".repeat(22)}${reason.replace(/\n/g, " ").slice(0, 200)}`);
    }
  }
  await device.close();
  server.close().closeAllConnections();
  const tally = (wrong: boolean): string => {
    const all = rows.filter((row) => row.wrong === wrong);
    return `${all.filter(({ right }) => right).length} of ${all.length}`;
  };
  console.log(`\n${tally(false)} right cases pass, and ${tally(true)} wrong ones fail at their last step.`);
  if (rows.length === 0 || rows.some(({ right }) => !right)) process.exitCode = 1;
}

if (process.argv.includes("--serve")) console.log(`The pages are at ${url}`);
else await measure(process.argv.slice(2));
