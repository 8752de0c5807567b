import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { commandsIn, parseAction, parseExpectation, parseKindOf, readStep } from "../src/index.ts";
import { forms } from "../src/reference/forms.ts";
import { stepExamples, stepTables } from "../src/reference/index.ts";
import { referencePages, tablesIn, withTables } from "../src/reference/pages.ts";
import { readSentence } from "../src/script/sentence.ts";

const pages = referencePages.map((page) =>
  readFileSync(new URL(`../../../docs/${page}`, import.meta.url), "utf8"),
);

test("the manual has every table, as the script would write it today", () => {
  expect(pages.flatMap(tablesIn).sort()).toEqual(Object.keys(stepTables).sort());
  for (const page of pages)
    expect(page, "Run: node scripts/run-ts.mjs scripts/step-reference.ts").toBe(withTables(page));
});

test("every example is literal, and is taken for an action or an expectation as its table says", () => {
  for (const { text, kind } of stepExamples) {
    const step = readStep(text);
    // This throws for a flow or a request that is misworded.
    readSentence(step, []);
    expect.soft([step.kind, parseKindOf(step)], text).toEqual([kind, "literal"]);
  }
});

/** The names of the forms that examples use, as `forms` groups them. */
function formsIn(examples) {
  const parsed = (kind, parse) =>
    examples.filter((one) => one.kind === kind).flatMap(({ text }) => parse(text).form ?? []);
  const commands = parsed("action", parseAction).flatMap(commandsIn);
  const checks = parsed("expectation", parseExpectation);
  const masks = checks.flatMap((check) => check.masks ?? []);
  const named = (list, key) =>
    Object.fromEntries(list.filter((one) => one[key]).map((one) => [one[key], true]));
  return {
    commands: named(commands, "kind"),
    checks: named(checks, "kind"),
    masks: named(masks, "kind"),
  };
}

test.each(["en", "zh"])("every form of the grammar has an example in %s", (language) => {
  expect(formsIn(stepExamples.filter((one) => one.language === language))).toEqual(forms);
});

test("each row's wordings are in their own language, and both begin with the same form", () => {
  for (const { kind, rows } of Object.values(stepTables))
    for (const [purpose, english, chinese] of rows) {
      const isChinese = (text) => /\p{sc=Han}/u.test(text);
      expect.soft([english.filter(isChinese), chinese.filter(isChinese)], purpose).toEqual([[], chinese]);
      expect
        .soft(formsIn([{ kind, text: chinese[0] }]), purpose)
        .toEqual(formsIn([{ kind, text: english[0] }]));
    }
});
