import { strToU8, zipSync } from "fflate";
import { importSuite } from "../src/exchange/index.ts";
import { suiteToJson } from "../src/index.ts";

export async function imported(file: string, contents: string | Uint8Array, options = {}) {
  const result = await importSuite(
    typeof contents === "string" ? strToU8(contents) : contents,
    file,
    options,
  );
  const json = result.suite && suiteToJson(result.suite);
  return {
    ...result,
    json,
    cases: json?.cases ?? [],
    told: result.leftOut.map(({ place, text }) => `${place}: ${text}`),
  };
}

export const csv = (rows: string[][], delimiter = ",") =>
  rows.map((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(delimiter)).join("\n");

export const zipOf = (parts: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)])));

/** A cell is its text, or the XML of its type and contents. */
type Cell = string | { type: string; xml: string; style?: number };

export function workbook(
  sheets: { name: string; rows: Cell[][]; merges?: string[]; state?: string; firstRow?: number }[],
) {
  const cellXml = (cell: Cell, at: string) => {
    if (typeof cell !== "string")
      return `<c r="${at}" t="${cell.type}"${cell.style ? ` s="${cell.style}"` : ""}>${cell.xml}</c>`;
    return (
      cell &&
      `<c r="${at}" t="inlineStr"><is><t>${cell.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</t></is></c>`
    );
  };
  const relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  return zipOf({
    "xl/workbook.xml": `<workbook xmlns:r="${relations}"><sheets>${sheets.map(({ name, state = "visible" }, n) => `<sheet name="${name}" sheetId="${n + 1}" state="${state}" r:id="r${n}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${sheets.map((_, n) => `<Relationship Id="r${n}" Type="${relations}/worksheet" Target="worksheets/sheet${n}.xml"/>`).join("")}</Relationships>`,
    ...Object.fromEntries(
      sheets.map(({ rows, merges = [], firstRow = 1 }, n) => {
        const xml = rows.map(
          (row, r) =>
            `<row r="${r + firstRow}">${row.map((cell, c) => cellXml(cell, "ABCDEFGH"[c] + (r + firstRow))).join("")}</row>`,
        );
        const merged = merges.map((ref) => `<mergeCell ref="${ref}"/>`).join("");
        return [
          `xl/worksheets/sheet${n}.xml`,
          `<worksheet><sheetData>${xml.join("")}</sheetData><mergeCells>${merged}</mergeCells></worksheet>`,
        ];
      }),
    ),
  });
}
