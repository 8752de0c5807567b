import { findBrowser, openBrowser } from "@tapproof/devices";
import { loadSuite, runSuites } from "@tapproof/runner";
import { repositoryPath } from "@tapproof/testkit/repository";
import { chromium } from "playwright-core";
import { serveBuilds } from "./todomvc/builds.ts";
import { runWithSelectors } from "./todomvc/selectors.ts";

/* One plain-language case against every build of TodoMVC, beside a selector script. Usage: [BUILD…] */

const timeoutMs = 4_000;
const builds = await serveBuilds();
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !builds.names.includes(name));
if (unknown) {
  console.error(`There is no build called "${unknown}". These are: ${builds.names.join(", ")}.`);
  process.exit(2);
}

const suites = [await loadSuite(repositoryPath("bench/todomvc.yaml"))];
const dataDir = repositoryPath(".cache/todomvc-bench");
const device = await openBrowser();
const browser = await chromium.launch({ executablePath: findBrowser(process.env) });
const rows: { baselineMs?: number; oursMs?: number }[] = [];
const cell = (ms: number | undefined, otherwise: string): string =>
  (ms ? `${Math.round(ms)} ms` : otherwise).padEnd(11);

console.log(`${"Build".padEnd(29)}Selectors  Tapproof`);
for (const name of asked.length > 0 ? asked : builds.names) {
  const url = builds.url(name);
  const baselineMs = await runWithSelectors(browser, url, timeoutMs);
  const { status, cases } = await runSuites({ suites, url, dataDir, device, settings: { timeoutMs } });
  const oursMs = status === "passed" ? cases[0]?.durationMs : undefined;
  rows.push({ baselineMs, oursMs });
  const reason = cases[0]?.reason.replace(/\n/g, " ").slice(0, 150) ?? "";
  console.log(`${name.padEnd(29)}${cell(baselineMs, "failed")}${cell(oursMs, status)}${reason}`.trimEnd());
}
await Promise.all([device.close(), browser.close()]);
builds.close();

const ratios = rows
  .flatMap(({ baselineMs, oursMs }) => (baselineMs && oursMs ? oursMs / baselineMs : []))
  .sort((a, b) => a - b);
const passes = (side: "baselineMs" | "oursMs"): number => rows.filter((row) => row[side]).length;
console.log(`\nThe selector script passes on ${passes("baselineMs")} of ${rows.length} builds.`);
console.log(`The case passes on ${ratios.length} of those, and on ${passes("oursMs") - ratios.length} more.`);
console.log(
  `Where both pass, the case takes a median of ${ratios[ratios.length >> 1]?.toFixed(1) ?? "?"} times as long.`,
);
