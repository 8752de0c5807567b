import { message } from "@tapproof/messages";
import { zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { damaged, unpack } from "../archive.ts";
import type { ImportCollector, ImportOptions } from "../collector.ts";
import { addCases } from "./cases.ts";
import { readRows, type Table } from "./table.ts";
import { readLayouts } from "./xlsx-layout.ts";
import { numberText } from "./xlsx-numbers.ts";

function textOf(value: unknown, format?: string): string {
  if (value instanceof Date)
    return value
      .toISOString()
      .replace(/T00:00:00.000Z|\.000Z/, "")
      .replace("T", " ");
  if (typeof value === "number") return numberText(value, format);
  return String(value ?? "").replace(/\r\n?/g, "\n");
}

export async function readTables(bytes: Uint8Array): Promise<(Table & { hidden?: boolean })[]> {
  try {
    const parts = unpack(bytes, /^xl\/(?:_rels\/|worksheets\/)?[^/]+\.(?:xml|rels)$/);
    const layouts = readLayouts(parts);
    // The library unpacks without a limit, so it is given only what has been measured.
    const sheets = await readWorkbook(zipSync(parts, { level: 0 }), { trim: false });
    return sheets.map(({ sheet, data }) => {
      const { formats, ...layout } = layouts.get(sheet) ?? {};
      const rows = data.map((cells, row) =>
        cells.map((cell, column) => textOf(cell, formats?.get(`${row}:${column}`))),
      );
      return { name: sheet, rows, ...layout };
    });
  } catch (error) {
    throw damaged("xlsx", error);
  }
}

export async function readXlsx(
  bytes: Uint8Array,
  found: ImportCollector,
  options: ImportOptions,
): Promise<void> {
  const sheets = (await readTables(bytes)).flatMap((table) => {
    if (table.hidden)
      found.leaveOut(message("place.sheet", { sheet: table.name ?? "" }), "", message("remark.hidden-sheet"));
    const rows = table.hidden ? undefined : readRows(table, found, options);
    return rows?.length ? [{ name: table.name ?? "", rows }] : [];
  });
  for (const { name, rows } of sheets) {
    const isModule = sheets.length > 1 && !/^(?:sheet|工作表) ?\d*$/i.test(name);
    addCases(rows, found, { module: isModule ? name : undefined });
  }
}
