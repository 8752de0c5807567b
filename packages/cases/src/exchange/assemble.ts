import { type Message, message } from "@tapproof/messages";
import { caseKey } from "../file/case-key.ts";
import { suiteOfTree } from "../file/read.ts";
import type { Tree } from "../file/tree.ts";
import { suiteLimits } from "../limits.ts";
import { explainProblem, Problems, SuiteError } from "../problems.ts";
import type { Suite } from "../suite.ts";
import { type FoundCase, type FoundStep, type ImportCollector, ImportError, tooLarge } from "./collector.ts";

const maxProblems = 20;

/** Builds a suite from what an importer found, validated by the same rules as a suite file. */
export function assemble(found: ImportCollector, file: string): Suite {
  if (found.cases.length > suiteLimits.maxCases) throw tooLarge("cases", suiteLimits.maxCases);
  disambiguate(found);
  try {
    return validate(found.suite, found.cases, file);
  } catch (error) {
    if (!(error instanceof SuiteError)) throw error;
    // A line alone does not say which sheet or branch is meant, so each case is asked for its own problems.
    const problems: Message[] = [];
    for (const one of found.cases) {
      if (problems.length >= maxProblems) break;
      problems.push(...problemsOf(one, file));
    }
    if (problems.length === 0) throw error;
    throw new ImportError(message("import.bad-cases", { problems }));
  }
}

function problemsOf(one: FoundCase, file: string): Message[] {
  try {
    validate({}, [one], file);
    return [];
  } catch (error) {
    if (!(error instanceof SuiteError)) throw error;
    return error.problems.map((problem) =>
      message("import.at", { place: one.place, text: explainProblem(problem) }),
    );
  }
}

/** An id is unique in a suite and a name in its module, though sheets repeat both. */
function disambiguate(found: ImportCollector): void {
  const keyOf = (one: FoundCase, name = one.name): string => caseKey({ module: one.keys.module, name });
  const written = new Set(found.cases.map((one) => keyOf(one)));
  const ids = new Set<unknown>();
  const counts = new Map<string, number>();
  for (const one of found.cases) {
    const { id } = one.keys;
    if (id && ids.has(id)) {
      found.warn(one.place, String(id), message("remark.id-repeated"));
      delete one.keys.id;
    }
    ids.add(id);
    let count = (counts.get(keyOf(one)) ?? 0) + 1;
    while (count > 1 && written.has(keyOf(one, `${one.name} (${count})`))) count++;
    counts.set(keyOf(one), count);
    if (count === 1) continue;
    found.warn(one.place, one.name, message("remark.name-repeated", { number: count }));
    one.name += ` (${count})`;
  }
}

function validate(suite: Record<string, unknown>, cases: FoundCase[], file: string): Suite {
  return suiteOfTree(mapOf(suite, { cases: listOf(cases.map(caseTree), 1) }, 1), [], new Problems(file));
}

function caseTree({ name, keys, line, setup, steps, teardown }: FoundCase): Tree {
  const stepTree = (step: FoundStep): Tree =>
    treeOf(step.expect ? { expect: step.text } : step.text, step.line);
  const lists = Object.entries({ setup, steps, teardown }).flatMap(([key, list]) =>
    list?.length ? [[key, listOf(list.map(stepTree), line)]] : [],
  );
  return mapOf({ ...keys, name }, Object.fromEntries(lists), line);
}

function at(line: number): Pick<Tree, "position" | "end"> {
  const position = { line, column: 1 };
  return { position, end: position };
}

function listOf(items: Tree[], line: number): Tree {
  return { kind: "list", items, inline: false, ...at(line) };
}

function mapOf(values: object, built: Record<string, Tree>, line: number, depth = 0): Tree {
  const own = Object.entries(values).flatMap(([key, value]): [string, Tree][] =>
    value === undefined || value === null || Object.hasOwn(built, key)
      ? []
      : [[key, treeOf(value, line, depth + 1)]],
  );
  const { position, end } = at(line);
  const entries = [...own, ...Object.entries(built)].map(([key, value]) => ({ key, value, position }));
  return { kind: "map", entries, position, end };
}

function treeOf(value: unknown, line: number, depth = 0): Tree {
  if (depth > suiteLimits.maxNesting) {
    throw new ImportError(message("import.row-too-deep", { row: line, most: suiteLimits.maxNesting }));
  }
  if (Array.isArray(value))
    return listOf(
      value.map((item) => treeOf(item, line, depth + 1)),
      line,
    );
  if (typeof value === "object" && value !== null) return mapOf(value, {}, line, depth);
  return { kind: "text", text: String(value), style: "quoted", ...at(line) };
}
