import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { type ImportRemark, importLimits } from "@tapproof/api/import-formats";
import type { Suite } from "@tapproof/cases";
import { ImportError, type Imported, type ImportOptions, importSuite } from "@tapproof/cases/exchange";
import { fileProblem, InputError } from "./input-error.ts";

export interface LoadedSuite extends Partial<Pick<Imported, "leftOut" | "warnings">> {
  suite: Suite;
  /** As the user gave it. */
  file: string;
}

export interface LoadOptions extends Pick<ImportOptions, "encoding" | "columns"> {
  /** Is told each file that the suite names, before it is read. */
  onBeside?: (file: string) => void;
}

/** Reads cases in any format. Throws an `InputError` about the file, or a `SuiteError` about what it says. */
export async function loadSuite(
  file: string,
  { onBeside, ...options }: LoadOptions = {},
): Promise<LoadedSuite> {
  const readReferenced = (path: string): Promise<Uint8Array> => {
    const beside = resolve(dirname(file), path);
    onBeside?.(beside);
    return readBounded(beside);
  };
  const imported = await importSuite(await readBounded(file), file, { ...options, readReferenced }).catch(
    (error) => {
      throw error instanceof ImportError ? new InputError(`${file}: ${error.message}`) : error;
    },
  );
  const { suite, leftOut, warnings } = imported;
  if (!suite) throw new InputError([`${file}: no case was found.`, ...whyEmpty(imported)].join("\n  "));
  return { suite, file, leftOut, warnings };
}

export function remarkLine({ place, text, reason }: ImportRemark): string {
  return `${place}${text && ` (${text})`}: ${reason}`;
}

function whyEmpty({ leftOut, columns }: Imported): string[] {
  const told = leftOut.slice(0, 10).map(remarkLine);
  if (columns.length === 0 || columns.some(({ field }) => field === "steps")) {
    return [...told, "docs/import.md shows how cases are laid out in each format."];
  }
  return [...told, `Say what the columns hold, as in --column "${columns.at(-1)?.header}=steps".`];
}

async function readBounded(file: string): Promise<Uint8Array> {
  const unreadable = (error: unknown): never => {
    throw new InputError(
      `${file}: cannot be read: ${fileProblem(error)}.\n  Check the path and its permissions.`,
    );
  };
  const stats = await stat(file).catch(unreadable);
  if (stats.isDirectory()) {
    throw new InputError(`${file}: this is a folder.\n  Name the suite files in it: ${join(file, "*.yaml")}`);
  }
  refuseIfLarge(file, stats.size);
  // A pipe has no size beforehand, so the read is bounded too.
  const bytes = await buffer(createReadStream(file, { end: importLimits.maxBytes })).catch(unreadable);
  refuseIfLarge(file, bytes.length);
  return bytes;
}

function refuseIfLarge(file: string, bytes: number): void {
  if (bytes <= importLimits.maxBytes) return;
  const limit = importLimits.maxBytes.toLocaleString("en");
  throw new InputError(`${file}: a suite may be at most ${limit} bytes.\n  Split it into several files.`);
}
