import { visitXml } from "../archive.ts";

/** Those of Excel's own formats, by their ids, that a workbook uses without spelling them out. */
const builtIn = { 2: "0.00", 9: "0%", 10: "0.00%" };

/** By a cell's style, its number format. */
export function readNumberFormats(styles: Uint8Array | undefined): (string | undefined)[] {
  const codes = new Map<string | undefined, string | undefined>(Object.entries(builtIn));
  const ids: (string | undefined)[] = [];
  let list = "";
  if (!styles) return [];
  visitXml(styles, {
    open(tag, { numFmtId, formatCode }) {
      if (["numFmts", "cellStyleXfs", "cellXfs", "dxfs"].includes(tag)) list = tag;
      else if (tag === "numFmt" && list === "numFmts") codes.set(numFmtId, formatCode);
      else if (tag === "xf" && list === "cellXfs") ids.push(numFmtId);
    },
  });
  return ids.map((id) => codes.get(id));
}

/** With the zeros and the percent sign that its format shows, as in 007, 1.50 and 15%. Nothing is rounded away. */
export function numberText(value: number, format = ""): string {
  const [, whole, fraction = "", percent = ""] =
    /^(0{1,30})(?:\.(0{1,30}))?(%)?(?:_.| )*$/.exec(format) ?? [];
  // Spreadsheets show 15 digits, which hides what binary fractions leave behind.
  const plain = String(Number((percent ? value * 100 : value).toPrecision(15)));
  const [, sign, digits, decimals = ""] = /^(-?)(\d+)(?:\.(\d+))?$/.exec(plain) ?? [];
  if (!whole || !digits) return plain + percent;
  const after = decimals.padEnd(fraction.length, "0");
  return `${sign}${digits.padStart(whole.length, "0")}${after && `.${after}`}${percent}`;
}
