import {
  type ImportColumn,
  type ImportFormat,
  type ImportRemark,
  importLimits,
} from "@tapproof/api/import-formats";
import { message } from "@tapproof/messages";
import { parseSuite, withoutFence } from "../file/read.ts";
import type { Suite } from "../suite.ts";
import { assemble } from "./assemble.ts";
import { ImportCollector, ImportError, type ImportOptions, tooLarge } from "./collector.ts";
import { decode } from "./decode.ts";
import { formatOfName, formatOfText } from "./formats.ts";
import { withReferencedFiles } from "./referenced-files.ts";

export interface Imported {
  format: ImportFormat;
  /** Absent when the file holds no case, as when its columns have yet to be mapped. */
  suite?: Suite;
  columns: ImportColumn[];
  leftOut: ImportRemark[];
  warnings: ImportRemark[];
}

/** Throws an `ImportError` about the file, or a `SuiteError` about what it says. Each reader loads when needed. */
export async function importSuite(
  bytes: Uint8Array,
  file: string,
  options: ImportOptions = {},
): Promise<Imported> {
  if (bytes.length > importLimits.maxBytes) throw tooLarge("bytes", importLimits.maxBytes);
  const found = new ImportCollector();
  const result = async (format: ImportFormat, suite?: Suite): Promise<Imported> => ({
    format,
    suite: suite && (await withReferencedFiles(suite, options)),
    columns: [...found.columns.values()],
    leftOut: found.leftOut,
    warnings: found.warnings,
  });
  let format = formatOfName(file);
  if (format === "xlsx") await (await import("./sheets/xlsx.ts")).readXlsx(bytes, found, options);
  else if (format === "xmind") (await import("./outlines/xmind.ts")).readXmind(bytes, found);
  else {
    if (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3) {
      throw new ImportError(message("import.zip"));
    }
    const text = withoutFence(decode(bytes, options.encoding).split("\n")).join("\n");
    if (format === undefined || format === "yaml") format = formatOfText(text, format);
    if (format === "yaml") return result(format, parseSuite(text, file));
    if (format !== "csv" && text.split("\n", importLimits.maxRows + 1).length > importLimits.maxRows) {
      throw tooLarge("lines", importLimits.maxRows);
    }
    if (format === "csv") (await import("./sheets/csv.ts")).readCsv(text, found, options);
    else if (format === "markdown")
      (await import("./outlines/markdown.ts")).readMarkdown(text, found, options);
    else if (format === "gherkin") (await import("./gherkin.ts")).readGherkin(text, file, found);
    else await (await import("./maestro/flow.ts")).readMaestro(text, file, found, options);
  }
  return result(format, found.cases.length > 0 ? assemble(found, file) : undefined);
}
