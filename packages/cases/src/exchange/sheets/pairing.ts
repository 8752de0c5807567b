import { type Message, message } from "@tapproof/messages";
import { isLiteral } from "../../steps/parse.ts";
import { readStep } from "../../steps/read-step.ts";
import type { FoundStep } from "../collector.ts";
import { isLiteralAction, outsideQuotes } from "../wording.ts";
import { isDitto, isLooselyNumbered, readItems } from "./numbering.ts";

export interface StepRow {
  line: number;
  steps: string;
  expected: string;
  /** From a column of step numbers. */
  number?: number;
  /** The last row that the expected cell is merged over. */
  expectedUntil?: number;
  /** In a text file, the line that the expected results start on. Each line of a cell is then a line of the file. */
  expectedLine?: number;
}

interface Slot {
  number: number;
  sub?: number;
  row: number;
  steps: FoundStep[];
  results: FoundStep[];
}

/** Splits off an expected result that is on its step's line. Left there, it would go to a model as an action, unchecked. */
function withOwnResult(text: string, line: number): FoundStep[] {
  const label =
    /[,，;；.。 ] ?(?:预期结果|期望结果|预期|期望|expected results?|expected|expect) ?[:：]/i.exec(
      outsideQuotes(text),
    );
  const result = label && text.slice(label.index + label[0].length).trim();
  if (!label?.index || !result) return [{ text, line }];
  return [
    { text: text.slice(0, label.index).trim(), line },
    { text: result, line, expect: true },
  ];
}

/** A case's steps, with each expected result after the step that has its number. */
export function pairSteps(rows: StepRow[], warn: (text: string, cause: Message) => void): FoundStep[] {
  const start: Slot = { number: 0, row: 0, steps: [], results: [] };
  const slots = [start];
  const byNumber = new Map<number, Slot>();
  const ofRow = rows.map((row) => {
    const own: Slot[] = [];
    const items = readItems(row.steps);
    for (const [index, item] of items.entries()) {
      const next = items[index + 1];
      const isHeading =
        item.sub === undefined &&
        next?.sub === 1 &&
        next.number === item.number &&
        isLiteralAction(next.text);
      const step = isHeading ? readStep(item.text) : undefined;
      if (step?.kind === "action" && !isLiteral(step) && !/[:：]$/.test(item.text)) {
        warn(item.text, message("remark.step-group"));
        continue;
      }
      const number =
        item.number ?? (own.length === 0 ? row.number : undefined) ?? (slots.at(-1)?.number ?? 0) + 1;
      const slot: Slot = { number, sub: item.sub, row: row.line, steps: [], results: [] };
      slot.steps.push(
        ...withOwnResult(item.text, row.line + (row.expectedLine === undefined ? 0 : item.line)),
      );
      for (const list of [own, slots]) list.push(slot);
      byNumber.set(number, slot);
    }
    return { row, own, lastSoFar: slots.at(-1) ?? start };
  });

  const lastByLine = new Map(ofRow.map(({ row, lastSoFar }) => [row.line, lastSoFar]));
  let above: string | undefined;
  for (const { row, own, lastSoFar } of ofRow) {
    const last = row.expectedUntil ? (lastByLine.get(row.expectedUntil) ?? slots.at(-1) ?? start) : lastSoFar;
    const items = readItems(row.expected, true, isLooselyNumbered(row.steps));
    const isAlone =
      rows.length > 1 && row === rows[0] && rows.every((other) => other === row || !other.expected);
    if (isAlone && !row.expectedUntil && items.some(({ number }) => number === undefined)) {
      warn(row.expected, message("remark.result-on-first-row"));
    }
    const inRow = new Map(own.map((slot) => [slot.number, slot]));
    const bySub = new Map(own.map((slot) => [`${slot.number}.${slot.sub}`, slot]));
    const looksPaired =
      own.length > 1 &&
      items.length === own.length &&
      items.every(({ number }) => number === items[0]?.number);
    if (looksPaired && items.every(({ sub }) => sub === undefined))
      warn(row.expected, message("remark.results-after-one-step"));
    // Beside a single step, "1. … 2. …" lists that step's results.
    const isList =
      own.length <= 1 &&
      last === lastSoFar &&
      items[0]?.number === 1 &&
      items.every(({ number = 0 }, index) => number <= index + 1);
    for (const { number, sub, text: written, line } of items) {
      const text: string = isDitto(written) ? (above ?? written) : written;
      above = text;
      const exact = sub === undefined ? undefined : bySub.get(`${number}.${sub}`);
      const slot =
        number === undefined || isList ? last : (exact ?? inRow.get(number) ?? byNumber.get(number));
      if (!slot && own.length > 1) warn(text, message("remark.no-such-step", { number: number ?? 0 }));
      const where = row.expectedLine === undefined ? row.line : row.expectedLine + line;
      (slot ?? last).results.push({ text, expect: true, line: where });
    }
  }
  return slots.flatMap(({ steps, results }) => [...steps, ...results]);
}
