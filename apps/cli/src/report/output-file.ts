import { fileProblem, InputError, replaceFile } from "@tapproof/runner";

/** Writes the file that a flag names, and the folders above it. */
export async function writeOutput(flag: string, path: string, contents: string | Uint8Array): Promise<void> {
  try {
    await replaceFile(path, contents);
  } catch (error) {
    throw new InputError(
      `${flag} "${path}" cannot be written: ${fileProblem(error)}.\n  Name a file in a folder that you can write to.`,
    );
  }
}
