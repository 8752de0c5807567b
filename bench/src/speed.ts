import { execFile } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { findBrowser } from "@tapproof/devices";
import { startShop } from "@tapproof/examples";
import { repositoryPath } from "@tapproof/testkit/repository";
import { build } from "esbuild";
import { cases } from "./speed/cases.ts";

/* A whole suite from cold, process start to exit, beside a Playwright script of the same steps. Usage: [ROUNDS] */

const rounds = Number(process.argv[2] ?? 5);
if (!Number.isInteger(rounds) || rounds < 1) {
  console.error("Usage: ./start.sh bench speed [ROUNDS]");
  process.exit(2);
}

const script = repositoryPath(".cache/speed-playwright.mjs");
await build({
  entryPoints: [repositoryPath("bench/src/speed/playwright.ts")],
  outfile: script,
  bundle: true,
  platform: "node",
  format: "esm",
});

const shop = await startShop();
const folder = await mkdtemp(join(tmpdir(), "tapproof-speed-"));
const suite = join(folder, "suite.json");
const written = Object.entries(cases).map(([name, steps]) => ({
  name,
  steps: steps.map(({ sentence }) => sentence),
}));
await writeFile(suite, JSON.stringify({ suite: "Speed", url: shop.url(), cases: written }));

interface Side {
  name: string;
  /** Node's arguments, given an empty folder. */
  command(output: string): string[];
  seconds: number[];
}

const side = (name: string, command: Side["command"]): Side => ({ name, command, seconds: [] });
const playwright = [script, findBrowser(process.env) ?? "", shop.url()];
const ours = side("Tapproof", (output) => [
  repositoryPath("dist/tapproof.js"),
  "run",
  suite,
  "--data",
  output,
]);
const theirs = [
  side("Playwright, a screenshot a step", (output) => [...playwright, output]),
  side("Playwright, no screenshots", () => playwright),
];
const sides = [ours, ...theirs];

/** Rejects unless every case passes. The shop is served by this process, which must not block. */
async function time({ command }: Side): Promise<number> {
  const output = await mkdtemp(join(folder, "output-"));
  const begun = performance.now();
  await promisify(execFile)(process.execPath, command(output), { cwd: output });
  return (performance.now() - begun) / 1000;
}

const row = (label: string, cells: string[]): void =>
  console.log(`${label.padEnd(8)}${cells.map((cell) => cell.padEnd(34)).join("")}`.trimEnd());

console.log(`${written.length} cases of ${written.flatMap(({ steps }) => steps).length} steps in all\n`);
row(
  "Round",
  sides.map(({ name }) => name),
);
try {
  // The sides take turns, in one order and then the other, so that load falls on them alike.
  for (let round = 0; round < rounds; round++) {
    for (const one of round % 2 ? sides.toReversed() : sides) one.seconds.push(await time(one));
    row(
      String(round + 1),
      sides.map(({ seconds }) => `${seconds[round]?.toFixed(1)} s`),
    );
  }
} finally {
  await Promise.all([shop.close(), rm(folder, { recursive: true })]);
}

console.log();
for (const { name, seconds } of theirs) {
  const ratios = seconds.map((their, round) => (ours.seconds[round] ?? Number.NaN) / their);
  ratios.sort((a, b) => a - b);
  const [least, median, most] = [0, rounds >> 1, -1].map((index) => `${ratios.at(index)?.toFixed(2)}×`);
  console.log(`Tapproof ÷ ${name}: ${median} (the median; from ${least} to ${most})`);
}
