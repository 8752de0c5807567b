import type { ColumnField } from "@tapproof/api/import-formats";
import { type Message, message } from "@tapproof/messages";
import { isLiteral } from "../../steps/parse.ts";
import { readStep } from "../../steps/read-step.ts";
import { variableName, variablesIn } from "../../values/variables.ts";
import { type FoundCase, type FoundStep, type ImportCollector, ImportError } from "../collector.ts";
import { withVariables } from "../wording.ts";
import { isPlaceholder, readItems } from "./numbering.ts";

export type Cells = Partial<Record<ColumnField, string>>;

export function filled(text: string | undefined): string | undefined {
  return text === undefined || isPlaceholder(text) ? undefined : text.trim();
}

export function oneLine(text = ""): string {
  return text
    .replaceAll("\u00a0", " ")
    .split("\n")
    .flatMap((line) => line.trim() || [])
    .join(" ");
}

export function readJsonCell(cell: string | undefined, place: Message): Record<string, unknown> {
  if (!cell?.trim()) return {};
  try {
    const value = JSON.parse(cell);
    if (value?.constructor === Object) return value;
  } catch {
    // Reported below, as is any JSON that is not an object.
  }
  throw new ImportError(message("import.bad-json-cell", { place }));
}

const saysManual = /^(manual(ly)?( test(ing)?| only)?|by hand|(手工|手动|人工)(测试|执行|用例)?)$/i;

/** A case from its steps and from the text that stands under each of its other headings. */
export function caseOf(
  cells: Cells,
  steps: FoundStep[],
  at: Pick<FoundCase, "place" | "line">,
  found: ImportCollector,
): FoundCase {
  const { place, line } = at;
  const listed = (cell = ""): FoundStep[] =>
    readItems(cell).map(({ text }) => ({ text: withVariables(text), line }));
  const { name: carriedName, ...carried } = readJsonCell(cells.other, place);
  const name = oneLine(cells.name) || String(carriedName ?? oneLine(cells.id));

  // A precondition is mostly a state of affairs, and a model told to bring it about could do anything.
  const conditions = listed(cells.precondition);
  const doable = conditions.filter(({ text }) => isLiteral(readStep(text)));
  const precondition = doable.length < conditions.length ? filled(cells.precondition) : undefined;
  const manual = saysManual.exec(oneLine(cells.manual))?.[0];
  if (precondition && !manual) found.warn(place, precondition, message("remark.precondition-as-note"));

  const lists = {
    setup: [...doable, ...listed(cells.setup)],
    steps: steps.map((step) => ({ ...step, text: withVariables(step.text) })),
    teardown: listed(cells.teardown),
  };
  const written = filled(cells.data);
  const data = written && dataRow(written, Object.values(lists).flat());
  if (written && !data) found.warn(place, written, message("remark.data-as-note"));

  const keys = {
    id: filled(oneLine(cells.id)),
    module: filled(oneLine(cells.module)),
    priority: filled(oneLine(cells.priority)),
    tags: filled(cells.tags)
      ?.split(/[,，、;；\n]/)
      .flatMap((tag) => tag.trim() || []),
    precondition,
    notes: [filled(cells.notes), data ? undefined : written].filter(Boolean).join("\n") || undefined,
    manual,
    data: data ? [data] : undefined,
  };
  const own = Object.entries(keys).filter(([, value]) => value !== undefined);
  return { place, line, name, ...lists, keys: { ...carried, ...Object.fromEntries(own) } };
}

/** `user: ada; password=007`, if the steps use it. */
function dataRow(cell: string, steps: FoundStep[]): Record<string, string> | undefined {
  const pairs = readItems(cell)
    .flatMap(({ text }) => text.split(/[;；,，] ?(?=[\p{L}\p{N}_]{1,100} ?[=:：＝])/u))
    .map(
      (pair) =>
        /^([^=:：＝]+)[=:：＝](.*)$/
          .exec(pair)
          ?.slice(1)
          .map((part) => part.trim()) ?? [],
    );
  const used = new Set(steps.flatMap(({ text }) => variablesIn(text)));
  const isData =
    pairs.every(([key = ""]) => variableName.test(key)) && pairs.some(([key = ""]) => used.has(key));
  const row = Object.fromEntries(pairs);
  // Of two values for one name, one would be lost.
  return isData && pairs.every(([key = "", value]) => row[key] === value) ? row : undefined;
}
