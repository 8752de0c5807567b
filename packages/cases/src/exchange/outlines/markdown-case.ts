import type { ColumnField } from "@tapproof/api/import-formats";
import { message } from "@tapproof/messages";
import { parseAction } from "../../steps/parse.ts";
import { atLine, type FoundCase, type FoundStep, type ImportCollector } from "../collector.ts";
import { fieldNamed } from "../sheets/columns.ts";
import { type Cells, caseOf } from "../sheets/details.ts";
import { readItems } from "../sheets/numbering.ts";
import { pairSteps } from "../sheets/pairing.ts";
import { splitCheckpoint } from "../wording.ts";
import type { Line, Section } from "./markdown-blocks.ts";

/* A case that is written out under a heading, with numbered steps or with labels such as "Steps:". */

const parts: ColumnField[] = [
  "id",
  "priority",
  "tags",
  "precondition",
  "setup",
  "steps",
  "data",
  "expected",
  "teardown",
  "notes",
];

export function partNamed(label: string): ColumnField | undefined {
  const field = fieldNamed(label);
  return field && parts.includes(field) ? field : undefined;
}

function labelOf(text: string): { field: ColumnField; rest: string } | undefined {
  const [, label = "", rest = ""] = /^([^:：]{1,30})(?:[:：]\s*(.*))?$/.exec(text) ?? [];
  // Over a column, "Result" is as often the verdict. Beside steps it is what they should lead to.
  const field =
    /^(?:results?|结果)$/i.test(label) && !/^(?:pass|fail|通过|失败)/i.test(rest)
      ? "expected"
      : fieldNamed(label);
  return field && (parts.includes(field) || (field === "module" && rest)) ? { field, rest } : undefined;
}

function isNumbered({ marker, text }: Line): boolean {
  return typeof marker === "number" || (marker === undefined && readItems(text)[0]?.number !== undefined);
}

export function isWrittenCase(lines: Line[]): boolean {
  return lines.some(
    (line) =>
      line.depth <= 1 &&
      (isNumbered(line) ||
        (labelOf(line.text) && (line.depth === 0 || labelOf(line.text)?.field === "steps"))),
  );
}

interface WrittenCase {
  cells: Cells;
  steps: FoundStep[];
  toCase(): FoundCase;
}

export function writtenCase(
  { title, line: headingLine, lines }: Section,
  module: string,
  found: ImportCollector,
): WrittenCase {
  // Each part keeps the file's own line numbers, with gaps where other parts stand.
  const written = new Map<ColumnField, string[]>();
  const put = (field: ColumnField, line: number, text: string): void => {
    const list = written.get(field) ?? [];
    list[line - headingLine] = text;
    written.set(field, list);
  };
  const lastStep = lines.findLastIndex((line) => isNumbered(line) && line.depth <= 1);
  let [field, stepDepth, lastNumber]: [ColumnField, number | undefined, number] = ["notes", undefined, 0];
  let opened = false;
  for (const [index, line] of lines.entries()) {
    const label = typeof line.marker === "number" ? undefined : labelOf(line.text);
    const isWithinSteps =
      field === "steps" &&
      stepDepth !== undefined &&
      (line.depth > stepDepth || (index < lastStep && label?.rest));
    if (label && !(label.field === "expected" && isWithinSteps)) {
      // A label with its text beside it does not take the list that follows.
      [field, opened] = [label.field, label.rest === "" || readItems(label.rest)[0]?.number !== undefined];
      put(field, line.line, label.rest);
      continue;
    }
    if (!opened && field !== "expected" && isNumbered(line)) field = "steps";
    else if (
      !opened &&
      field === "expected" &&
      typeof line.marker === "number" &&
      line.marker === lastNumber + 1
    )
      field = "steps";
    const isProse = line.depth === 0 && !isNumbered(line) && !label && !opened;
    const text = typeof line.marker === "number" ? `${line.marker}. ${line.text}` : line.text;
    if (isProse) found.leaveOut(atLine(line.line), line.text, message("remark.prose"));
    else if (field !== "steps") put(field, line.line, text);
    else {
      stepDepth ??= line.depth;
      const isUnder = line.depth > stepDepth && line.marker !== undefined;
      if (!isUnder && typeof line.marker === "number") lastNumber = line.marker;
      const isResult =
        isUnder && !label && parseAction(line.text).kind === "free" && !splitCheckpoint(line.text);
      put(field, line.line, isUnder ? `- ${isResult ? "Expect: " : ""}${line.text}` : text);
    }
  }

  const textOf = (name: ColumnField): string =>
    Array.from(written.get(name) ?? [], (text) => text ?? "").join("\n");
  const at = { place: atLine(headingLine), line: headingLine };
  const row = {
    line: headingLine,
    steps: textOf("steps"),
    expected: textOf("expected"),
    expectedLine: headingLine,
  };
  const steps = pairSteps([row], (text, reason) => found.warn(at.place, text, reason)).flatMap((step) => {
    const checkpoint = step.expect ? undefined : splitCheckpoint(step.text);
    if (!checkpoint) return [step];
    return [
      ...checkpoint.actions.map((text) => ({ ...step, text })),
      { ...step, text: checkpoint.expectation, expect: true },
    ];
  });
  const cells: Cells = Object.fromEntries(
    [...written.keys()]
      .filter((name) => name !== "steps" && name !== "expected")
      .map((name) => [name, textOf(name).replace(/\n+/g, "\n").trim()]),
  );
  const [, id, name = title] = /^\[?((?:TC|[A-Z][A-Z_-]{0,20}[-_])\d+)[\]:：. ]+(\S.*)$/.exec(title) ?? [];
  return {
    cells,
    steps,
    toCase() {
      const one = caseOf({ id, module, name: name || steps[0]?.text, ...cells }, steps, at, found);
      if (written.has("expected") && row.expected.trim() === "")
        one.keys.unsupported = "No text or list stands under its label for expected results.";
      return one;
    },
  };
}
