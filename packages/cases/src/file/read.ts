import { message } from "@tapproof/messages";
import type { z } from "zod";
import { suiteLimits } from "../limits.ts";
import { Problems, startOfFile, withFix } from "../problems.ts";
import type { Suite } from "../suite.ts";
import { suiteFromJson } from "./from-json.ts";
import { SuiteNormalizer } from "./normalize.ts";
import { explainIssue, type SuiteJson, suiteSchema } from "./schema.ts";
import { readTree, type Tree } from "./tree.ts";

/** Reads a suite from YAML or JSON. Throws a `SuiteError` that lists everything wrong with it. */
export function parseSuite(text: string, file: string): Suite {
  const problems = new Problems(file);
  const lines = toLines(text, problems);
  return suiteOfTree(readTree(lines, problems), lines, problems);
}

/** Reads a file for its flows, which need not have cases. */
export function parseFlows(text: string, file: string): Pick<Suite, "flows" | "include"> {
  const problems = new Problems(file);
  const lines = toLines(text, problems);
  return suiteOfTree(readTree(lines, problems), lines, problems, suiteSchema.partial({ cases: true }));
}

/** Whatever format a suite comes in, it is validated here. `lines` are only for showing corrected lines. */
export function suiteOfTree(
  tree: Tree | undefined,
  lines: string[],
  problems: Problems,
  schema: z.ZodType<Partial<SuiteJson>> = suiteSchema,
): Suite {
  const normalizer = new SuiteNormalizer(lines, problems);
  const result = schema.safeParse(normalizer.suite(tree));
  for (const issue of result.error?.issues ?? []) {
    problems.report(normalizer.positionOf(issue.path), ...explainIssue(issue));
  }
  if (!result.success || problems.any) throw problems.toError();
  const suite = result.data.suite ?? nameOfFile(problems.file);
  return suiteFromJson({ cases: [], ...result.data, suite }, (path) => normalizer.positionOf(path));
}

function toLines(text: string, problems: Problems): string[] {
  const { maxBytes } = suiteLimits;
  if (text.length > maxBytes || new TextEncoder().encode(text).length > maxBytes) {
    problems.stop(
      startOfFile,
      message("suite.too-large", { megabytes: maxBytes / 1e6 }),
      message("suite.split-suites"),
    );
  }
  const lines = text.replace(/^\uFEFF+/, "").split(/\r\n?|\n/);
  for (const [index, line] of lines.entries()) {
    const column = line.search(/[\uFFFD\0]/) + 1;
    if (column > 0) problems.stop({ line: index + 1, column }, ...withFix("suite.not-utf8"));
  }
  return withoutFence(lines);
}

/** A suite copied from a chat or a Markdown page often keeps the code fence around it. */
export function withoutFence(lines: string[]): string[] {
  const first = lines.findIndex((line) => line.trim() !== "");
  const last = lines.findLastIndex((line) => line.trim() !== "");
  const isFenced = /^```\w*$/.test(lines[first]?.trim() ?? "") && lines[last]?.trim() === "```";
  // A page may start with one block of code and end with another.
  const closesEarly =
    lines
      .slice(first + 1, last)
      .find((line) => line.startsWith("```"))
      ?.trim() === "```";
  const isPage = /^```(?:md|markdown)$/.test(lines[first]?.trim() ?? "");
  return isFenced && (isPage || !closesEarly) ? lines.with(first, "").with(last, "") : lines;
}

export function nameOfFile(file: string): string {
  const base = file.split(/[\\/]/).at(-1) ?? "";
  return base.replace(/\.\w+$/, "").trim() || "Suite";
}
