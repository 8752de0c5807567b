import { readFile, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import type { RunResult } from "@tapproof/results";
import { toAllure } from "@tapproof/runner";
import { readPath } from "../run-flags.ts";
import { writeOutput } from "./output-file.ts";
import type { Footage } from "./report-file.ts";

/** Each file waits for the disk, and files that wait together share the wait. */
const filesAtOnce = 16;

/** Results are added to what the folder holds, as Allure's own adapters do. */
export async function openAllureFolder(
  given: string,
): Promise<{ write(result: RunResult, footage?: Footage): Promise<void> }> {
  const folder = readPath("--allure", given);
  const startedAt = Date.now();
  // Written at once, so that a bad path is found before the run.
  const trial = join(folder, `trial-${process.pid}`);
  await writeOutput("--allure", trial, "");
  await rm(trial);
  return {
    async write(result, footage) {
      // A server has one store of images, so any of its cases can fetch any frame.
      const [server] = footage?.values() ?? [];
      const readFrame = (path: string): Promise<Uint8Array | undefined> =>
        (server ? server.image(basename(path)) : readFile(path)).catch(() => undefined);
      const files: { name: string; bytes: string | Uint8Array }[] = [];
      const flush = (): Promise<unknown> =>
        Promise.all(
          files.splice(0).map(({ name, bytes }) => writeOutput("--allure", join(folder, name), bytes)),
        );
      for await (const file of toAllure(result, { startedAt, readFrame }))
        if (files.push(file) === filesAtOnce) await flush();
      await flush();
    },
  };
}
