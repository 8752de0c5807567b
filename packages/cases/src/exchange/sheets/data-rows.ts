import { message } from "@tapproof/messages";
import { withoutFence } from "../../file/read.ts";
import { suiteLimits } from "../../limits.ts";
import { excerpt } from "../../problems.ts";
import type { Variables } from "../../suite.ts";
import { variableName } from "../../values/variables.ts";
import { ImportError } from "../collector.ts";
import { decode } from "../decode.ts";
import type { Table } from "./table.ts";

const maxTitleRows = 50;

const tidy = (cell: string): string =>
  cell
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^\$\{(.*)\}$/, "$1");
const spelling = (cell: string): string => tidy(cell).normalize("NFKC").toLowerCase().replace(/[ _-]/g, "");
const isEmpty = (row: string[]): boolean => row.every((cell) => cell.trim() === "");

/** The header is the row that names the most of the case's variables. */
function findHeader(rows: string[][], used: Map<string, string>): { index: number; score: number } {
  const scores = rows
    .slice(0, maxTitleRows)
    .map((row) => new Set(row.map(spelling).filter((one) => used.has(one))).size);
  const score = Math.max(0, ...scores);
  return { index: scores.indexOf(score), score };
}

async function tablesIn(
  bytes: Uint8Array,
  file: string,
  used: Map<string, string>,
  encoding?: string,
): Promise<Table[]> {
  if (/\.xls[xm]$/i.test(file))
    return (await (await import("./xlsx.ts")).readTables(bytes)).filter(({ hidden }) => !hidden);
  if (!/\.(?:csv|tsv|tab|txt)$/i.test(file)) throw new ImportError(message("data-rows.not-a-sheet"));
  const { csvRows } = await import("./csv.ts");
  // One column has no delimiter to go by, and a comma within it is a mistake that must be seen.
  const score = (start: string[][], delimiter: string): number =>
    findHeader(start, used).score + (delimiter === "," ? 0.5 : 0);
  return [{ rows: csvRows(withoutFence(decode(bytes, encoding).split("\n")).join("\n"), score) }];
}

/** The rows of a sheet, with a column for each variable. `names` are those that the case uses. */
export async function readDataRows(
  bytes: Uint8Array,
  file: string,
  names: string[],
  encoding?: string,
): Promise<Variables[]> {
  const used = new Map(names.map((name) => [spelling(name), name]));
  const tables = (await tablesIn(bytes, file, used, encoding)).map((one) => ({
    ...one,
    ...findHeader(one.rows, used),
  }));
  const best = Math.max(1, ...tables.map(({ score }) => score));
  const [table, rival] = tables.filter(({ score }) => score === best);
  if (!table) throw new ImportError(message("data-rows.no-column", { names: names.slice(0, 10) }));
  if (rival)
    throw new ImportError(
      message("data-rows.two-sheets", { first: table.name ?? "", second: rival.name ?? "" }),
    );

  const header = table.rows[table.index] ?? [];
  const columns = header.map((cell) => used.get(spelling(cell)) ?? tidy(cell));
  const twice = names.find((name) => columns.indexOf(name) !== columns.lastIndexOf(name));
  if (twice) throw new ImportError(message("data-rows.column-repeated", { name: excerpt(twice) }));
  const rows = table.rows.flatMap((row, at) => {
    if (at <= table.index || isEmpty(row) || header.every((cell, column) => cell === row[column])) return [];
    if (!isEmpty(row.slice(header.length)))
      throw new ImportError(message("data-rows.extra-cells", { row: at + 1 }));
    const values = columns.flatMap((name, column) => {
      if (!variableName.test(name)) return [];
      const fault = names.includes(name) && table.faults?.get(`${at}:${column}`);
      if (fault) throw new ImportError(message("data-rows.no-value", { row: at + 1, name, why: fault }));
      const top = table.merged?.get(`${at}:${column}`)?.top ?? at;
      return [[name, table.rows[top]?.[column] ?? ""]];
    });
    return [Object.fromEntries(values)];
  });
  if (rows.length === 0) throw new ImportError(message("data-rows.none"));
  if (rows.length > suiteLimits.maxDataRows)
    throw new ImportError(message("data-rows.too-many", { most: suiteLimits.maxDataRows }));
  return rows;
}
