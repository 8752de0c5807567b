import { type ColumnField, importLimits } from "@tapproof/api/import-formats";
import { type Message, message } from "@tapproof/messages";
import { atLine, type ImportCollector, type ImportOptions, refuseIfLong, tooLarge } from "../collector.ts";
import { headerOf, headerReader, headerScore, isMapped } from "./columns.ts";
import type { Cells } from "./details.ts";
import { isDitto } from "./numbering.ts";
import { countedTo } from "./row-counter.ts";

export interface Table {
  /** A workbook's sheet. */
  name?: string;
  rows: string[][];
  /** In a text file, the line of the first row. */
  firstLine?: number;
  /** By `row:column` from 0, for each cell that is merged with those above or below it. */
  merged?: Map<string, { top: number; bottom: number }>;
  /** By `row:column` from 0, why a cell that is not empty has no value. */
  faults?: Map<string, Message>;
}

export interface Row {
  line: number;
  place: Message;
  text: string;
  cells: Cells;
  /** The values of cells that are merged from above. They are used if the row starts a case. */
  shared?: Cells;
  /** The row goes on under a merged title. */
  underTitle: boolean;
  /** Its `id` only counts the rows. That shows where a case starts, and does not say which case it is. */
  counted?: boolean;
  expectedUntil?: number;
  /** Why a step or a result in it may be missing. */
  fault?: Message;
}

const maxTitleRows = 50;
const between: Cells = { module: " / ", tags: ",", other: "", suite: "" };
/** In these columns, a merged cell applies to every row that it covers. */
const spreads = new Set<ColumnField>(["module", "priority", "tags", "precondition", "setup", "teardown"]);
const shares = new Set<ColumnField>(["name", "steps", "data", "expected"]);

/** The header is the row that names the most fields or, where none is known, the first of the fullest. */
export function findHeader(rows: string[][], { columns }: ImportOptions): { index: number; score: number } {
  const read = headerReader(columns);
  let best = { index: -1, score: 0 };
  let seen = 0;
  for (const [index, row] of rows.entries()) {
    const cells = row.slice(0, importLimits.maxColumns);
    const width = cells.filter((cell) => cell.trim()).length;
    if (width === 0) continue;
    const fields = read(cells).filter((_, column) => cells[column]?.trim());
    const isTable = fields.includes("steps") || fields.includes("expected") || headerScore(fields) > 1;
    const score = (isTable ? headerScore(fields) : 0) + width / 1000;
    if (score > best.score && (best.score < 1 || Math.floor(score) > best.score)) best = { index, score };
    if (++seen === maxTitleRows) break;
  }
  return best;
}

/** The rows under a table's header, by field. Nothing if no column holds steps or results. */
export function readRows(table: Table, found: ImportCollector, options: ImportOptions): Row[] | undefined {
  const { rows, firstLine, name } = table;
  const lineOf = (index: number): number => index + (firstLine ?? 1);
  const placeOf = (index: number): Message => {
    const place = firstLine ? atLine(lineOf(index)) : message("place.row", { row: lineOf(index) });
    return name ? message("place.in-sheet", { sheet: name, place }) : place;
  };
  const textOf = (row: string[]): string => row.filter((cell) => cell.trim()).join(" | ");
  const { index: top } = findHeader(rows, options);
  if (top < 0) return undefined;
  const width = rows.reduce((most, row) => Math.max(most, row.findLastIndex((cell) => cell.trim()) + 1), 0);
  if (width > importLimits.maxColumns) throw tooLarge("columns", importLimits.maxColumns);

  const header = Array.from({ length: width }, (_, column) => rows[top]?.[column] ?? "");
  const body = rows.slice(top + 1);
  const samples = header.map((_, column) => body.find((row) => row[column]?.trim())?.[column]?.trim() ?? "");
  const fields = headerReader(options.columns)(header);
  // "Step" beside "Action" is the step's number.
  const numbers = header.findIndex(
    (cell, column) => /^(?:step|步骤)$/i.test(cell.trim()) && /^\d+$/.test(samples[column] ?? ""),
  );
  const words = headerReader(options.columns)(
    header.map((cell, column) => (column === numbers ? "Step No" : cell)),
  );
  if (numbers >= 0 && words.includes("steps") && !options.columns?.[header[numbers] ?? ""])
    fields.splice(0, width, ...words);

  // The ids of an export are those of its suite, and a person who maps the column means it.
  const ids = fields.indexOf("id");
  const mayCount =
    ids >= 0 && !fields.includes("suite") && !isMapped(headerOf(header[ids], ids), options.columns);
  const count = mayCount
    ? countedTo(
        body.map((row) => row[ids] ?? ""),
        found.rowCount,
      )
    : undefined;
  const counted = count !== undefined;
  found.rowCount = count ?? found.rowCount;

  for (const [column, named] of fields.entries()) {
    const field = counted && column === ids ? "ignore" : named;
    const [title, sample = ""] = [headerOf(header[column], column), samples[column]];
    if (!found.columns.has(title) && (sample || header[column]?.trim()))
      found.columns.set(title, { header: title, field, sample: sample.slice(0, 80) });
  }
  if (!fields.includes("steps") && !fields.includes("expected")) {
    found.leaveOut(placeOf(top), textOf(header), message("remark.no-step-column"));
    return undefined;
  }
  for (const [index, row] of rows.slice(0, top).entries()) {
    if (textOf(row)) found.leaveOut(placeOf(index), textOf(row), message("remark.above-header"));
  }
  for (const [column, field] of fields.entries()) {
    if (field !== "ignore" || !samples[column]) continue;
    found.leaveOut(placeOf(top), headerOf(header[column], column), message("remark.unmapped-column"));
  }
  if (counted) found.leaveOut(placeOf(top), headerOf(header[ids], ids), message("remark.counting-column"));

  const headerWidth = header.findLastIndex((cell) => cell.trim()) + 1;
  const above: string[] = [];
  let characters = 0;
  return body.flatMap((values, offset) => {
    const index = top + 1 + offset;
    const row: Row = {
      line: lineOf(index),
      place: placeOf(index),
      text: textOf(values),
      cells: {},
      underTitle: false,
      counted,
    };
    for (const [column, field] of fields.entries()) {
      const merge = table.merged?.get(`${index}:${column}`);
      const fault = field === "ignore" ? undefined : table.faults?.get(`${index}:${column}`);
      if (fault) found.leaveOut(row.place, headerOf(header[column], column), fault);
      if (fault && ["steps", "expected", "setup"].includes(field)) row.fault = fault;
      if (merge && merge.top < index && merge.top > top && field === "name") row.underTitle = true;
      if (merge && field === "expected") row.expectedUntil = lineOf(merge.bottom);
      const whole = merge && merge.top > top ? rows[merge.top]?.[column] : undefined;
      if (whole?.trim() && merge?.top !== index && shares.has(field))
        row.shared = { ...row.shared, [field]: whole };
      let value = (spreads.has(field) ? whole : undefined) ?? values[column];
      if (!value?.trim()) continue;
      if ((field === "steps" || field === "expected") && isDitto(value)) value = above[column] ?? value;
      above[column] = value;
      const earlier = row.cells[field];
      row.cells[field] = earlier === undefined ? value : earlier + (between[field] ?? "\n") + value;
    }
    characters += (row.cells.steps?.length ?? 0) + (row.cells.expected?.length ?? 0);
    refuseIfLong(characters);
    // Only text files have rows of different lengths, and there it means that a cell was cut in two.
    if (
      values.length > (rows[top]?.length ?? 0) &&
      fields.slice(headerWidth).every((field) => field === "ignore") &&
      textOf(values.slice(headerWidth))
    ) {
      row.fault = message("remark.extra-cells");
    }
    if (row.text === textOf(header)) found.leaveOut(row.place, row.text, message("remark.header-repeated"));
    else if (row.text || row.fault) return [row];
    return [];
  });
}
