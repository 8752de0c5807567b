/* Each scenario of Sprout Circle must pass many times in a row, and fail on its own seeded bug. */

import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { openBrowser } from "@tapproof/devices";
import { type Bug, type Language, scenarioBugs, startShop } from "@tapproof/examples";
import type { RunResult } from "@tapproof/results";
import { loadSuite, runSuites } from "@tapproof/runner";

const { values, positionals: only } = parseArgs({
  options: { repeats: { type: "string", default: "10" }, language: { type: "string" } },
  allowPositionals: true,
});
const repeats = Number(values.repeats);
const languages = (["en", "zh"] as const).filter((one) => one === (values.language ?? one));
const chosen = scenarioBugs.filter(({ name }) => only.length === 0 || only.includes(name));
if (!(repeats >= 1) || languages.length === 0 || chosen.length === 0) {
  console.error("Usage: ./start.sh bench scenarios [--repeats N] [--language en|zh] [BUG…]");
  process.exit(2);
}

const shop = await startShop();
const device = await openBrowser();
const dataDir = await mkdtemp(join(tmpdir(), "tapproof-scenarios-"));

async function run(language: Language, { caughtBy }: Bug, switches: string): Promise<RunResult> {
  // This file runs from a bundle in .cache/, one folder below the root.
  const file = fileURLToPath(new URL(`../examples/circle.${language}.yaml`, import.meta.url));
  const variables = { port: String(shop.port), switches };
  return runSuites({
    suites: [await loadSuite(file)],
    caseNames: [caughtBy[language]],
    variables,
    dataDir,
    device,
  });
}

function why({ cases, reason }: RunResult): string {
  return (cases.find(({ status }) => status !== "passed")?.reason ?? reason ?? "").split("\n", 1)[0] ?? "";
}

try {
  console.log(
    "| Scenario | Passed | Seeded bug | Verdict with it | Reason |\n| --- | --- | --- | --- | --- |",
  );
  for (const language of languages) {
    for (const bug of chosen) {
      let passes = 0;
      for (let round = 0; round < repeats; round++) {
        const result = await run(language, bug, "");
        if (result.status === "passed") passes++;
        else console.error(`${bug.caughtBy[language]}: ${result.status}: ${why(result)}`);
      }
      const seeded = await run(language, bug, bug.name);
      if (passes < repeats || seeded.status !== "failed") process.exitCode = 1;
      const cells = [bug.caughtBy[language], `${passes} of ${repeats}`, bug.name, seeded.status, why(seeded)];
      console.log(`| ${cells.join(" | ")} |`);
    }
  }
} finally {
  await Promise.all([shop.close(), device.close(), rm(dataDir, { recursive: true })]);
}
