import type { ColumnField } from "@tapproof/api/import-formats";
import { verbatim } from "@tapproof/messages";
import { stepToJson } from "../../file/json.ts";
import type { CaseJson, StepJson, SuiteJson } from "../../file/schema.ts";
import { readStep } from "../../steps/read-step.ts";
import { type FoundStep, ImportCollector } from "../collector.ts";
import { caseOfRows } from "./cases.ts";
import type { Cells } from "./details.ts";
import { maxCellLength, type Sheet, unsafeInCell } from "./write.ts";

const columns: [ColumnField, header: string, width: number][] = [
  ["id", "ID", 12],
  ["module", "Module", 16],
  ["name", "Title", 30],
  ["priority", "Priority", 9],
  ["tags", "Tags", 14],
  ["precondition", "Preconditions", 28],
  ["setup", "Setup", 32],
  ["steps", "Steps", 50],
  ["expected", "Expected Result", 50],
  ["teardown", "Teardown", 28],
  ["notes", "Notes", 28],
];

function numbered(steps: StepJson[] = []): string {
  return steps
    .map((step, index) => `${index + 1}. ${typeof step === "string" ? step : `Expect: ${step.expect}`}`)
    .join("\n");
}

/** As testers write them: results stand beside the steps, under the number of the step that they follow. */
function stepCells(steps: StepJson[]): Cells {
  const [actions, expected]: [StepJson[], string[]] = [[], []];
  const firstAction = steps.findIndex((step) => typeof step === "string");
  for (const [index, step] of steps.entries()) {
    if (typeof step === "string" || index < firstAction) actions.push(step);
    else expected.push(`${actions.length || index + 1}. ${step.expect}`);
  }
  return { steps: numbered(actions), expected: expected.join("\n") };
}

/** A key goes in its column only if the column reads back as the same value. The others travel as JSON. */
function cellsOf(json: CaseJson): { cells: Cells; others: Record<string, unknown> } {
  const { id, module, name, priority, precondition, notes } = json;
  const written: Cells = {
    ...{ id, module, name, priority, precondition, notes },
    tags: json.tags?.join(", "),
    setup: numbered(json.setup),
    ...stepCells(json.steps),
    teardown: numbered(json.teardown),
  };
  const cells: Cells = Object.fromEntries(
    Object.entries(written).filter(
      ([, text]) => text && text.length <= maxCellLength && text.search(unsafeInCell) < 0,
    ),
  );
  // One that reads as steps would join the set-up.
  if (cells.precondition && readBack({ precondition }).setup) delete cells.precondition;

  const read = readBack(cells);
  const others = Object.entries(json).filter(
    ([key, value]) =>
      JSON.stringify(value) !== JSON.stringify(key === "name" && !cells.name ? undefined : read[key]),
  );
  for (const [key] of others) delete cells[key as ColumnField];
  if (others.some(([key]) => key === "steps")) delete cells.expected;
  return { cells, others: Object.fromEntries(others) };
}

function readBack(cells: Cells): Record<string, unknown> {
  const row = { line: 1, place: verbatim(""), text: "", underTitle: false, cells };
  const { name, keys, setup, steps, teardown } = caseOfRows([row], new ImportCollector());
  const toJson = ({ text, expect }: FoundStep): StepJson =>
    stepToJson(readStep(text, expect ? "expectation" : undefined));
  const list = (found?: FoundStep[]): StepJson[] | undefined =>
    found?.length ? found.map(toJson) : undefined;
  return { ...keys, name, setup: list(setup), steps: list(steps), teardown: list(teardown) };
}

/** JSON too long for one cell goes on in the next, cut where no space or half of a character can be lost. */
function jsonCells(value: object): string[] {
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const json = JSON.stringify(value).replace(unsafeInCell, escaped);
  if (json.length <= maxCellLength) return json === "{}" ? [] : [json];
  return json.replace(/[\s\uD800-\uDFFF]/g, escaped).match(new RegExp(`.{1,${maxCellLength}}`, "g")) ?? [];
}

export function sheetOfSuite({ cases, ...settings }: SuiteJson): Sheet {
  const rows = cases.map(cellsOf).map(({ cells, others }) => ({ cells, others: jsonCells(others) }));
  const suite = jsonCells({ suite: "Suite", ...settings });
  const spill = Array.from(
    { length: rows.reduce((most, { others }) => Math.max(most, others.length), 0) },
    (_, index) => index,
  );
  const always: ColumnField[] = ["id", "module", "name", "priority", "steps", "expected"];
  const used = columns.filter(([field]) => always.includes(field) || rows.some(({ cells }) => cells[field]));
  return {
    name: "Cases",
    columns: [
      ...used.map(([, header, width]): [string, number] => [header, width]),
      ...spill.map((): [string, number] => ["Other keys", 40]),
      ...suite.map((): [string, number] => ["Suite settings", 60]),
    ],
    rows: rows.map(({ cells, others }, index) => [
      ...used.map(([field]) => cells[field]),
      ...spill.map((part) => others[part]),
      ...suite.map((part) => (index === 0 ? part : undefined)),
    ]),
  };
}
