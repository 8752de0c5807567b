/* Explores the example shop with no model, and checks what is found. Usage: ./start.sh bench explore [--time SECONDS] [TRIAL…] */

import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type SuiteJson, suiteFromJson } from "@tapproof/cases";
import { openBrowser } from "@tapproof/devices";
import { type Language, startShop } from "@tapproof/examples";
import type { Device, Observation } from "@tapproof/protocol";
import type { ExploreFinding } from "@tapproof/results";
import { exploreApp, proposedSuite, runSuites } from "@tapproof/runner";

/** Every page that the shop links to. The Circle and the lab are entered by addresses of their own. */
const screens = [
  ...["/", "/search", "/products/*", "/cart", "/checkout", "/orders/*", "/sign-in", "/rewards"],
  ...["/profile", "/profile/nickname", "/profile/delivery-address", "/profile/billing-address"],
];
const leastShare = 0.9;
const variables = { user: "demo", password: "sprout123" };

interface Trial {
  language: Language;
  switches: string[];
  /** Each finding's kind and control. Any other is false. */
  due: string[];
}

const seeded = ["express-crash", "dead-button"];
const trials: Record<string, Trial> = {
  "bugs-en": { language: "en", switches: seeded, due: ["crash Express", "dead Increase"] },
  "bugs-zh": { language: "zh", switches: seeded, due: ["crash 极速达", "dead 增加"] },
  good: { language: "en", switches: [], due: [] },
  changed: {
    language: "en",
    switches: ["new-markup", "new-order", "ticking-clock", "brief-toast", "page-transitions"],
    due: [],
  },
};

const { values, positionals } = parseArgs({
  options: { time: { type: "string", default: "180" } },
  allowPositionals: true,
});
const unknown = positionals.find((name) => !trials[name]);
if (unknown) throw new Error(`There is no trial "${unknown}". They are ${Object.keys(trials).join(", ")}.`);
const [shop, browser, dataDir] = await Promise.all([
  startShop(),
  openBrowser(),
  mkdtemp(join(tmpdir(), "tapproof-explore-")),
]);

/** Notes what the browser shows, so that nothing below takes the explorer's word for it. */
const visited = new Set<string>();
let last: Observation | undefined;
function noted(observation: Observation): Observation {
  last = observation;
  visited.add(
    (URL.parse(observation.screen.activity)?.pathname ?? "").replace(/^(\/products|\/orders)\/.+/, "$1/*"),
  );
  return observation;
}
const device: Device = {
  capabilities: browser.capabilities,
  reset: async (...args) => noted(await browser.reset(...args)),
  observe: async (...args) => noted(await browser.observe(...args)),
  waitForChange: async (...args) => noted(await browser.waitForChange(...args)),
  async act(...args) {
    const outcome = await browser.act(...args);
    if (outcome.kind === "done") noted(outcome.observation);
    return outcome;
  },
  close: () => browser.close(),
};

async function run(suite: SuiteJson, url: string): Promise<string[]> {
  const suites = [{ suite: suiteFromJson(suite), file: "explored.yaml" }];
  const { cases } = await runSuites({
    suites,
    url,
    variables,
    dataDir,
    device,
    settings: { timeoutMs: 5_000 },
  });
  return cases.map(({ status }) => status);
}

/** Whether an ordinary run of the steps ends in the fault. */
async function shows({ kind, steps }: ExploreFinding, url: string): Promise<boolean | undefined> {
  const [status] = await run({ suite: "Steps", cases: [{ name: kind, steps }] }, url);
  if (status !== "passed" || !last) return undefined;
  return kind === "dead"
    ? last.transients.every(({ change, notice }) => change === "went" && notice)
    : last.screen.nodes.length === 0 && last.incidents.some(({ kind }) => kind === "script-error");
}

for (const [name, { language, switches, due }] of Object.entries(trials)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  const [app, good] = [shop.url({ language, switches }), shop.url({ language })];
  const suite = suiteFromJson({ suite: "Shop", cases: [{ name: "Unused", steps: ["Reload"] }] });
  visited.clear();
  const result = await exploreApp(
    { app, suite, setup: [], variables, writes: true, budgetMs: Number(values.time) * 1000 },
    { dataDir, openDevice: async () => device },
  );
  const reached = screens.filter(
    (place) => visited.has(place) && result.screens.some((screen) => screen.place === place),
  );
  const found = result.findings.map(({ kind, control }) => `${kind} ${control}`);
  const misses = [
    ...(result.reason ? [result.reason] : []),
    ...(reached.length < screens.length * leastShare ? ["too few screens"] : []),
    ...(visited.has("/orders/*") ? ["it placed an order"] : []),
    ...due.filter((one) => !found.includes(one)).map((one) => `not found: ${one}`),
    ...found.filter((one) => !due.includes(one)).map((one) => `false finding: ${one}`),
  ];
  console.log(
    `\n${name}: ${reached.length} of ${screens.length} screens, ${result.screens.length} on the map, ${result.actions} steps, ${Math.round(result.durationMs / 1000)} s (${result.ended})`,
  );
  console.log(`  Not reached: ${screens.filter((place) => !reached.includes(place)).join(", ") || "none"}`);
  for (const finding of result.findings) {
    const [withBug, without] = [await shows(finding, app), await shows(finding, good)];
    console.log(`  ${finding.summary} ${finding.steps.join("; ")}`);
    if (withBug !== true || without !== false)
      misses.push(`the steps do not tell the bug from the good shop: ${finding.summary}`);
  }
  const { cases } = result;
  const guards = cases.filter(({ tags }) => !tags.includes("screen"));
  const verdicts = async (some: typeof cases, url: string): Promise<string[]> =>
    some.length > 0 ? run(proposedSuite({ ...result, cases: some }), url) : [];
  const passed = (await verdicts(cases, good)).filter((status) => status === "passed").length;
  const failed = (await verdicts(guards, app)).filter((status) => status === "failed").length;
  console.log(
    `  Proposed cases: ${passed} of ${cases.length} pass on the good shop; ${failed} of ${guards.length} fail on their bug`,
  );
  if (passed < cases.length || failed < guards.length) misses.push("a proposed case gave the wrong verdict");
  for (const miss of misses) console.log(`  MISS: ${miss}`);
  if (misses.length > 0) process.exitCode = 1;
}
await Promise.all([shop.close(), browser.close(), rm(dataDir, { recursive: true })]);
