import { caseResult, stepResult } from "@tapproof/testkit/sample-results";
import { parseXml } from "@tapproof/testkit/xml";
import fc from "fast-check";
import { expect, test } from "vitest";
import { toJunit } from "../src/junit.ts";

const named = (run, name) => parseXml(toJunit(run)).filter((element) => element.name === name);

const reason = '"Paid" is not shown.\nNearest: "Pay"';
const mixed = {
  status: "failed",
  cases: [
    caseResult(),
    caseResult({
      status: "failed",
      reason,
      steps: [
        stepResult({ heldBefore: true }),
        stepResult({ text: '"Paid" is shown', status: "failed", reason, line: 6 }),
      ],
    }),
    caseResult({
      suite: "Other",
      file: "other.yaml",
      status: "error",
      reason: "No model is set.",
      steps: [],
    }),
  ],
};

test("a failed case is a failure with its place and hints, and an error is an error", () => {
  expect(named(mixed, "failure")).toEqual([
    {
      name: "failure",
      attributes: { message: '"Paid" is not shown.', type: "failed" },
      text: 'shop.yaml:6:9  "Paid" is shown\n  "Paid" is not shown.\n  Nearest: "Pay"',
    },
  ]);
  expect(named(mixed, "error").map(({ text }) => text)).toEqual(["No model is set."]);
});

test("counts and seconds add up for each file and for the run", () => {
  expect(named(mixed, "testsuites")[0].attributes).toMatchObject({
    tests: "3",
    failures: "1",
    errors: "1",
    time: "3.750",
  });
  expect(named(mixed, "testsuite").map(({ attributes }) => attributes)).toEqual([
    { name: "Shop", file: "shop.yaml", tests: "2", failures: "1", errors: "0", time: "2.500" },
    { name: "Other", file: "other.yaml", tests: "1", failures: "0", errors: "1", time: "1.250" },
  ]);
});

test("the steps are in system-out", () => {
  expect(named(mixed, "system-out")[1].text.split("\n")).toEqual([
    'passed  Tap "Pay" (literal, 1.250 s, held before)',
    'failed  "Paid" is shown (literal, 1.250 s)',
  ]);
});

test.each([[[]], [[caseResult()]]])(
  "trouble with the run itself is an error that a CI server counts",
  (cases) => {
    const run = { status: "error", reason: "The disk is full.", cases };
    expect(named(run, "testsuites")[0].attributes.errors).toBe("1");
    expect(named(run, "error")[0].text).toBe("The disk is full.");
  },
);

const withText = (text) => ({
  status: "failed",
  cases: [
    caseResult({ name: text, suite: text, status: "failed", reason: text, steps: [stepResult({ text })] }),
  ],
});

test("markup, entities and emoji in a name are read back as they were", () => {
  const text = `</failure> ]]> &amp; &nbsp; <!-- "签到" '🎉'\tend`;
  expect(named(withText(text), "testcase")[0].attributes.name).toBe(text);
  expect(named(withText(text), "failure")[0].text).toBe(text);
});

test("the report is well-formed whatever the text", () => {
  const unit = fc.oneof(
    fc.constantFrom("\0", "\x1b", "\ud83c", "\udf89", "\uffff", "<", "&", '"', "]]>", "\r", "\n", "#"),
    fc.string({ unit: "binary", maxLength: 2 }),
  );
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      expect(named(withText(text), "failure")).toHaveLength(1);
    }),
    { numRuns: 500 },
  );
});
