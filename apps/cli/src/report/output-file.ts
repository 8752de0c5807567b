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
