import { importLimits } from "@tapproof/api/import-formats";
import { message } from "@tapproof/messages";
import { CsvError, type Options, parse } from "csv-parse/sync";
import { type ImportCollector, ImportError, type ImportOptions, tooLarge } from "../collector.ts";
import { addCases } from "./cases.ts";
import { withoutGuard } from "./formula-guard.ts";
import { findHeader, readRows } from "./table.ts";

/** Steps are full of quotes, which people who type a CSV file do not double. */
const lenient: Options = { relax_quotes: true, relax_column_count: true, record_delimiter: "\n" };

/** A spreadsheet saves every row that has a style, down to its last. */
const sheetHeight = 2 ** 20;

/** `scoreOf` says how well the start of the file reads with one delimiter. */
export function csvRows(
  written: string,
  scoreOf: (start: string[][], delimiter: string) => number,
): string[][] {
  const [hint = "", named] = /^"?sep=(.)"?[,;\t]*\n/i.exec(written) ?? [];
  const text = written.slice(hint.length);
  const scored = ["\t", ";", ",", "|", "，"].map((delimiter) => {
    const start: string[][] = parse(text.slice(0, 100_000), {
      ...lenient,
      delimiter,
      to: 200,
      skip_records_with_error: true,
    });
    return { delimiter, score: scoreOf(start, delimiter) };
  });
  const delimiter = named ?? scored.reduce((best, next) => (next.score > best.score ? next : best)).delimiter;

  let rows: string[][];
  try {
    // A space after each comma would otherwise undo the quotes that follow it.
    const ltrim =
      text.slice(0, 2000).includes(`${delimiter} `) && delimiter !== "\t" && isSpaced(text, delimiter);
    rows = parse(text, { ...lenient, delimiter, ltrim, to: sheetHeight + 1 });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new ImportError(message("import.open-quote", { row: Number(error.records) + 1 }));
  }
  const filled = rows.filter((row) => row.some(Boolean)).length;
  if (filled > importLimits.maxRows || rows.length > sheetHeight)
    throw tooLarge("rows", importLimits.maxRows);
  return rows.map((row) => row.map(withoutGuard));
}

export function readCsv(text: string, found: ImportCollector, options: ImportOptions): void {
  const rows = csvRows(text, (start) => findHeader(start, options).score);
  addCases(readRows({ rows }, found, options) ?? [], found);
}

function isSpaced(text: string, delimiter: string): boolean {
  const header = text.split("\n", 50).find((line) => line.includes(delimiter)) ?? "";
  return header
    .split(delimiter)
    .slice(1)
    .every((cell) => cell.startsWith(" "));
}
