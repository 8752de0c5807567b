import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { readStep, type SuiteJson, suiteFromJson } from "@tapproof/cases";
import { type ExplorePlan, type ExploreServices, explore } from "@tapproof/engine";
import type { Device } from "@tapproof/protocol";
import { type Exploration, reportParts, shotsOf } from "@tapproof/results";
import { replaceFile } from "./durable-files.ts";
import { element, htmlLimitBytes, packed } from "./html.ts";
import { unwritable } from "./input-error.ts";
import type { LoadedSuite } from "./load-suite.ts";
import { type PlannedCase, planRun, type RunInput } from "./plan.ts";
import { createRunFolder, saveResult } from "./run-folder.ts";
import { createServices } from "./services.ts";

export interface ExploreOptions extends Pick<ExploreServices, "models" | "onProgress"> {
  dataDir: string;
  /** Called once the data folder has been found good. The caller closes the device. */
  openDevice(): Promise<Device>;
  settings?: Partial<ExploreServices["settings"]>;
  signal?: AbortSignal;
}

/** The suite to explore with, where there is only an address and perhaps some settings. */
export function explorationSuite(settings: Omit<SuiteJson, "cases"> = {}): LoadedSuite["suite"] {
  return suiteFromJson({ ...settings, suite: "Explore", cases: [{ name: "Set-up", steps: ["Reload"] }] });
}

/** Where an exploration starts. Its set-up, one step a line, is checked as a case would be. */
export function planExploration(
  { suite, file }: LoadedSuite,
  lines: readonly string[],
  input: Omit<RunInput, "suites">,
): Pick<ExplorePlan, "suite" | "setup" | "app" | "variables" | "secrets"> {
  const setup = lines.flatMap((line) => (line.trim() ? readStep(line) : []));
  const cases = [{ name: "Set-up", tags: [], data: [], setup: [], steps: setup, teardown: [] }];
  const suites = [{ suite: { ...suite, teardown: [], cases }, file }];
  const [{ app, target }] = planRun({ ...input, suites }) as [PlannedCase];
  return { suite, setup, app, variables: target.variables, secrets: target.secrets };
}

/** Explores, and keeps the result and its frames in a new folder of DATA/explorations. */
export async function exploreApp(
  plan: ExplorePlan,
  options: ExploreOptions,
): Promise<Exploration & { folder: string }> {
  const { dataDir, models, onProgress, settings, signal } = options;
  const folder = await createRunFolder(dataDir, new Date(), "explorations").catch(unwritable(dataDir));
  const result = await explore(plan, {
    ...createServices({ device: await options.openDevice(), http: fetch, models, settings, signal }),
    onProgress,
    async keep({ image }) {
      const file = `${createHash("sha256").update(image).digest("hex").slice(0, 16)}.jpg`;
      await replaceFile(join(folder, file), image).catch(unwritable(dataDir));
      return file;
    },
  });
  await saveResult(folder, result).catch(unwritable(dataDir));
  return { ...result, folder };
}

export function proposedSuite({ suite, cases }: Exploration): SuiteJson {
  return { suite: "Explored", ...suite, cases };
}

/** One page that needs nothing else. `viewer` is the built dist/report.html. */
export async function explorationHtml(
  { folder, ...result }: Exploration & { folder: string },
  viewer: string,
): Promise<string> {
  const parts = [await packed(reportParts.exploration, result)];
  let room = htmlLimitBytes - viewer.length - parts.join("").length;
  for (const file of shotsOf(result)) {
    const part = element(file, await readFile(join(folder, file)));
    room -= part.length;
    if (room >= 0) parts.push(part);
  }
  return viewer.replace(reportParts.placeholder, () => parts.join(""));
}
