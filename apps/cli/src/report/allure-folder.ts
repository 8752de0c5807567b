import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { toAllure } from "@tapproof/runner";
import { readPath } from "../run-flags.ts";
import { checkWritable, writeOutput } from "./output-file.ts";
import type { WriteReport } from "./report-file.ts";

/** Each file waits for the disk, and files that wait together share the wait. */
const filesAtOnce = 16;

/** Results are added to what the folder holds, as Allure's own adapters do. */
export async function openAllureFolder(given: string): Promise<WriteReport> {
  const folder = readPath("--allure", given);
  const startedAt = Date.now();
  await checkWritable("--allure", folder);
  return async (result, footage) => {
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
  };
}
