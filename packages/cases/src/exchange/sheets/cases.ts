import type { ColumnField } from "@tapproof/api/import-formats";
import { message, say } from "@tapproof/messages";
import type { FoundCase, ImportCollector } from "../collector.ts";
import { type Cells, caseOf, oneLine, readJsonCell } from "./details.ts";
import { readItems } from "./numbering.ts";
import { pairSteps } from "./pairing.ts";
import type { Row } from "./table.ts";

type Group = [Row, ...Row[]];

function startsCase(row: Row, [first]: Group): boolean {
  const { name, id, other, module, steps = "" } = row.cells;
  if (!name && !id) return !row.underTitle && other !== undefined;
  const differs = (value: string | undefined, earlier: string | undefined): boolean =>
    value !== undefined && value.trim() !== earlier?.trim();
  const items = readItems(steps);
  const restarts = items.length > 1 || (items[0]?.number ?? Number(row.cells.number)) === 1;
  // Under a merged or blank title, an id may only count the rows.
  const countsRows = !name && first.cells.name && !other && /^\d+$/.test(id?.trim() ?? "");
  if (row.underTitle || countsRows)
    return differs(id, first.cells.id) && (restarts || !/^\d+$/.test(id?.trim() ?? ""));
  if (differs(name, first.cells.name) || differs(id, first.cells.id) || differs(module, first.cells.module))
    return true;
  // Some tools repeat the title on the row of each step.
  return restarts;
}

/** `defaults` stand in where no cell says otherwise: a sheet's name as the module, a heading as the title. */
export function addCases(rows: Row[], found: ImportCollector, defaults: Cells = {}): void {
  const groups: Group[] = [];
  const hasTitles = rows.some(({ cells }) => cells.name ?? cells.id ?? cells.other);
  for (const row of rows) {
    Object.assign(found.suite, readJsonCell(row.cells.suite, row.place));
    const { name, id, other, steps, expected } = row.cells;
    const current = groups.at(-1);
    if (
      !(name ?? id ?? other ?? steps ?? expected ?? row.fault) &&
      !(current && (row.underTitle || row.cells.precondition || row.cells.data))
    ) {
      if (!row.cells.suite) found.leaveOut(row.place, row.text, message("remark.empty-row"));
    } else if (current && (hasTitles ? !startsCase(row, current) : defaults.name)) {
      current.push(row);
      const [head, next] = readItems(steps ?? "");
      if (head?.number === 1 && next) found.warn(row.place, steps ?? "", message("remark.steps-restart"));
    } else if (!hasTitles || (name ?? id ?? other))
      groups.push([{ ...row, cells: { ...row.shared, ...row.cells } }]);
    else found.leaveOut(row.place, row.text, message("remark.no-title"));
  }

  // A module that is written once for a run of cases is what is left of a merged cell.
  const modules = groups.map(([{ cells }]) => cells.module);
  const isOurs = rows.some(({ cells }) => cells.suite);
  const carriesDown = !isOurs && modules.every((module, index) => !module || module !== modules[index - 1]);
  let above: string | undefined;
  for (const group of groups) {
    const module = group[0].cells.module ?? (carriesDown ? above : undefined) ?? defaults.module;
    above = module;
    const one = caseOfRows(group, found, { name: hasTitles ? undefined : defaults.name, module });
    if (one.steps.length > 0 || one.keys.steps) found.add(one);
    else found.leaveOut(one.place, group[0].text, message("remark.no-steps-or-results"));
  }
}

const gathered: ColumnField[] = ["precondition", "setup", "data", "teardown", "notes", "tags"];

export function caseOfRows(rows: Group, found: ImportCollector, defaults: Cells = {}): FoundCase {
  const [first] = rows;
  const cells: Cells = { ...defaults, ...first.cells, ...(first.counted && { id: undefined }) };
  for (const field of gathered)
    cells[field] = [...new Set(rows.flatMap((row) => row.cells[field] ?? []))].join("\n");
  const steps = pairSteps(
    rows.map(({ line, expectedUntil, cells: { steps = "", expected = "", number } }) => ({
      line,
      steps,
      expected,
      expectedUntil,
      number: Number(/\d+/.exec(number ?? "")?.[0]) || undefined,
    })),
    (text, reason) => found.warn(first.place, text, reason),
  );
  const one = caseOf(cells, steps, first, found);
  one.name ||=
    oneLine((steps.findLast(({ expect }) => expect) ?? steps[0])?.text).slice(0, 200) ||
    say(first.place, "en");
  const faulty = rows.find(({ fault }) => fault);
  if (faulty?.fault) {
    one.keys.unsupported = `In ${say(faulty.place, "en")}: ${say(faulty.fault, "en")}`;
    if (steps.length === 0) one.steps.push({ text: one.name, line: first.line });
  }
  return one;
}
