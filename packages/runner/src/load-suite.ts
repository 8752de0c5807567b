import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { type ImportRemark, importLimits } from "@tapproof/api/import-formats";
import type { Suite } from "@tapproof/cases";
import { ImportError, type Imported, type ImportOptions, importSuite } from "@tapproof/cases/exchange";
import { type Message, message } from "@tapproof/messages";
import { describeFileError, InputError } from "./input-error.ts";

export interface LoadedSuite extends Partial<Pick<Imported, "leftOut" | "warnings">> {
  suite: Suite;
  /** As the user gave it. */
  file: string;
}

export interface LoadOptions extends Pick<ImportOptions, "encoding" | "columns"> {
  /** Is told each file that the suite names, before it is read. */
  onReferenced?: (file: string) => void;
}

/** Reads cases in any format. Throws an `InputError` about the file, or a `SuiteError` about what it says. */
export async function loadSuite(
  file: string,
  { onReferenced, ...options }: LoadOptions = {},
): Promise<LoadedSuite> {
  const readReferenced = (path: string): Promise<Uint8Array> => {
    const referenced = resolve(dirname(file), path);
    onReferenced?.(referenced);
    return readBounded(referenced);
  };
  const imported = await importSuite(await readBounded(file), file, { ...options, readReferenced }).catch(
    (error) => {
      throw error instanceof ImportError
        ? new InputError(message("import.at", { place: file, text: error.reason }))
        : error;
    },
  );
  const { suite, leftOut, warnings } = imported;
  if (!suite) throw new InputError(message("suite-file.no-case", { file, hints: whyEmpty(imported) }));
  return { suite, file, leftOut, warnings };
}

export function describeRemark(remark: ImportRemark): Message {
  const { place, placeMessage = place, text, reason, cause = reason } = remark;
  return message("suite-file.remark", { place: placeMessage, text, cause });
}

function whyEmpty({ leftOut, columns }: Imported): Message[] {
  const remarks = leftOut.slice(0, 10).map(describeRemark);
  if (columns.length === 0 || columns.some(({ field }) => field === "steps")) {
    return [...remarks, message("suite-file.see-formats")];
  }
  return [...remarks, message("suite-file.map-columns", { header: columns.at(-1)?.header ?? "" })];
}

async function readBounded(file: string): Promise<Uint8Array> {
  const unreadable = (error: unknown): never => {
    throw new InputError(message("suite-file.unreadable", { file, why: describeFileError(error) }));
  };
  const stats = await stat(file).catch(unreadable);
  if (stats.isDirectory()) {
    throw new InputError(message("suite-file.folder", { file, pattern: join(file, "*.yaml") }));
  }
  refuseIfLarge(file, stats.size);
  // A pipe has no size beforehand, so the read is bounded too.
  const bytes = await buffer(createReadStream(file, { end: importLimits.maxBytes })).catch(unreadable);
  refuseIfLarge(file, bytes.length);
  return bytes;
}

function refuseIfLarge(file: string, bytes: number): void {
  if (bytes <= importLimits.maxBytes) return;
  throw new InputError(message("suite-file.too-large", { file, most: importLimits.maxBytes }));
}
