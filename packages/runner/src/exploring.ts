import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { SuiteJson } from "@tapproof/cases";
import { defaultSettings, type ExplorePlan, type ExploreServices, explore } from "@tapproof/engine";
import type { Device } from "@tapproof/protocol";
import { type Exploration, reportParts, shotsOf } from "@tapproof/results";
import { replaceFile } from "./durable-files.ts";
import { element, htmlLimitBytes, packed } from "./html.ts";
import { imaging } from "./imaging.ts";
import { unwritable } from "./input-error.ts";
import { createRunFolder, formatVersion } from "./run-folder.ts";

export interface ExploreOptions extends Pick<ExploreServices, "models" | "onProgress"> {
  dataDir: string;
  /** Called once the data folder has been found good. The caller closes the device. */
  openDevice(): Promise<Device>;
  settings?: Partial<ExploreServices["settings"]>;
  signal?: AbortSignal;
}

/** Explores, and keeps the result and its frames in a new folder of DATA/explorations. */
export async function exploreApp(
  plan: ExplorePlan,
  options: ExploreOptions,
): Promise<Exploration & { folder: string }> {
  const { dataDir, models, onProgress, signal = new AbortController().signal } = options;
  const folder = await createRunFolder(dataDir, new Date(), "explorations").catch(unwritable(dataDir));
  const save = (file: string, contents: string | Uint8Array): Promise<void> =>
    replaceFile(join(folder, file), contents).catch(unwritable(dataDir));
  const result = await explore(plan, {
    ...{ models, onProgress, signal, imaging },
    device: await options.openDevice(),
    http: fetch,
    settings: { ...defaultSettings, ...options.settings },
    now: () => performance.now(),
    async keep({ image }) {
      const file = `${createHash("sha256").update(image).digest("hex").slice(0, 16)}.jpg`;
      await save(file, image);
      return file;
    },
  });
  await save("result.json", `${JSON.stringify({ formatVersion, ...result }, null, 2)}\n`);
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
