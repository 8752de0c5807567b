import { importLimits } from "@tapproof/api/import-formats";
import { message } from "@tapproof/messages";
import { visitXml } from "../archive.ts";
import { tooLarge } from "../collector.ts";
import type { Table } from "./table.ts";
import { readNumberFormats } from "./xlsx-numbers.ts";

/* What the workbook library does not tell: merged cells, hidden sheets, formulas with no value, formats and sizes. */

type Layout = Required<Pick<Table, "merged" | "faults">> & { hidden: boolean; formats: Map<string, string> };

const { maxCells, maxColumns, maxRows } = importLimits;

/** "B3" is row 2, column 1. */
function addressOf(reference = ""): { row: number; column: number } {
  const [, letters = "", digits] = /^([A-Z]+)(\d+)$/.exec(reference) ?? [];
  return {
    row: Number(digits) - 1,
    column: [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1,
  };
}

/** By the sheet's name. */
export function readLayouts(parts: Record<string, Uint8Array>): Map<string, Layout> {
  const paths = new Map<string | undefined, string>();
  visitXml(parts["xl/_rels/workbook.xml.rels"], {
    open: (_, { Id, Target = "" }) =>
      paths.set(Id, Target.startsWith("/") ? Target.slice(1) : `xl/${Target}`),
  });
  const layouts = new Map<string, Layout>();
  const formats = readNumberFormats(parts["xl/styles.xml"]);
  const total = { rows: 0, cells: 0, merged: 0 };
  visitXml(parts["xl/workbook.xml"], {
    open(tag, { name = "", state = "visible", ...attributes }) {
      if (tag !== "sheet") return;
      const id = Object.entries(attributes).find(([key]) => key.endsWith(":id"))?.[1];
      const part = parts[paths.get(id) ?? ""];
      if (part) layouts.set(name, { hidden: state !== "visible", ...readLayout(part, formats, total) });
    },
  });
  return layouts;
}

function readLayout(
  part: Uint8Array,
  formats: (string | undefined)[],
  total: { rows: number; cells: number; merged: number },
): Omit<Layout, "hidden"> {
  const layout: Omit<Layout, "hidden"> = { merged: new Map(), faults: new Map(), formats: new Map() };
  let [rows, columns] = [0, 0];
  let cell:
    | { reference?: string; type?: string; format?: string; formula: boolean; value: boolean }
    | undefined;
  let inside = "";
  visitXml(part, {
    open(tag, { r, s, t, ref = "" }) {
      inside = tag;
      // The library fills in every row up to the last that is written, even one that only has a style.
      if (tag === "row" && Number(r) > 2 ** 20) throw tooLarge("workbookRows", maxRows);
      if (tag === "c")
        cell = { reference: r, type: t, format: formats[Number(s)], formula: false, value: false };
      else if (tag === "f" && cell) cell.formula = true;
      else if (tag === "mergeCell") {
        const [from, to = from] = ref.split(":").map(addressOf);
        if (!from || !to || to.row === from.row) return;
        const merge = { top: from.row, bottom: Math.min(to.row, rows - 1) };
        for (let row = merge.top; row <= merge.bottom; row++)
          layout.merged.set(`${row}:${from.column}`, merge);
        total.merged += Math.max(0, merge.bottom - merge.top);
        if (total.merged > maxCells) throw tooLarge("workbookCells", maxCells);
      }
    },
    text() {
      if (cell && (inside === "v" || inside === "t")) cell.value = true;
    },
    close(tag) {
      inside = "";
      if (tag !== "c" || !cell || !(cell.value || cell.formula)) return;
      const { row, column } = addressOf(cell.reference);
      if (cell.format) layout.formats.set(`${row}:${column}`, cell.format);
      if (cell.type === "e" || (!cell.value && cell.type !== "str")) {
        const code = cell.type === "e" ? "remark.formula-error" : "remark.formula-unsaved";
        layout.faults.set(`${row}:${column}`, message(code, { cell: cell.reference ?? "" }));
      }
      [rows, columns] = [Math.max(rows, row + 1), Math.max(columns, column + 1)];
      if (total.rows + rows > maxRows) throw tooLarge("workbookRows", maxRows);
      if (columns > maxColumns) throw tooLarge("workbookColumns", maxColumns);
      if (total.cells + rows * columns > maxCells) throw tooLarge("workbookCells", maxCells);
    },
  });
  total.rows += rows;
  total.cells += rows * columns;
  return layout;
}
