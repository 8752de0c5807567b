import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { describeFileError, InputError, replaceFile } from "@tapproof/runner";
import { t } from "./strings.ts";

/** Writes the file that a flag names, and the folders above it. */
export async function writeOutput(flag: string, path: string, contents: string | Uint8Array): Promise<void> {
  try {
    await replaceFile(path, contents);
  } catch (error) {
    throw new InputError(t.unwritable(flag, path, describeFileError(error)));
  }
}

/** Writes to the folder that a flag names at once, so that a bad path is found before the run. */
export async function checkWritable(flag: string, folder: string): Promise<void> {
  const trial = join(folder, `trial-${process.pid}`);
  await writeOutput(flag, trial, "");
  await rm(trial);
}

/** The root package.json says where the HTML report's viewer is, wherever this code has been bundled to. */
export function readViewer(): Promise<string> {
  return readFile(new URL(import.meta.resolve("#report-viewer")), "utf8");
}
