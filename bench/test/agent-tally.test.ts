import { readFileSync } from "node:fs";
import { parseSuite } from "@tapproof/cases";
import { repositoryPath } from "@tapproof/testkit/repository";
import { expect, test } from "vitest";
import { caseLines, totalLines } from "../src/agent/report.ts";
import { score, spread, tally } from "../src/agent/tally.ts";
import { pickTrials } from "../src/agent/trials.ts";

const result = (status, reason = "") => ({
  name: "Pay",
  status,
  reason,
  durationMs: 1500,
  modelCalls: 3,
  tokens: { input: 4000, output: 50 },
  steps: [],
});
const exchange = (purpose, input) => ({ purpose, tokens: { input, output: 10 } });
const suite = parseSuite(readFileSync(repositoryPath("bench/agent-cases.yaml"), "utf8"), "agent-cases.yaml");

test.each([
  ["passed", undefined, "true pass"],
  ["passed", "wrong-total", "false pass"],
  ["failed", "wrong-total", "true failure"],
  ["failed", undefined, "false failure"],
  ["error", "wrong-total", "error"],
  ["error", undefined, "error"],
])("%s with the bug %s counts as: %s", (status, bug, outcome) => {
  expect(score(result(status), bug, []).outcome).toBe(outcome);
});

test("the size of a request is taken over all counted agent requests, and no verifier's", () => {
  const total = tally([
    score(result("passed"), undefined, [exchange("agent", 900), exchange("verifier", 9000)]),
    score(result("passed"), "wrong-total", [exchange("agent", 1000), exchange("agent", 0)]),
    score(result("error"), "wrong-total", [exchange("agent", 2500), exchange("agent", 1100)]),
  ]);
  expect(totalLines(total).split("\n")).toEqual([
    "cases          3 (1 good, 2 buggy)",
    "true pass      1",
    "true failure   0",
    "false pass     1",
    "false failure  0",
    "error          1",
    "model calls    9",
    "tokens         12000 in, 150 out",
    "agent request  median 1050, max 2500 input tokens",
    "time           4.5 s",
  ]);
});

test("no requests have no median", () => {
  expect(spread([])).toBeUndefined();
  expect(totalLines(tally([]))).toContain("none was counted");
});

test("a case's line gives its figures, its bug and why it did not pass", () => {
  const one = score(result("failed", "No \u001b[2Jtoast\nA hint"), "missing-toast", [exchange("agent", 800)]);
  expect(caseLines(one)).toMatch(
    /^true failure +3 +4000 +50 +800 +800 +1\.5 +Pay \[missing-toast]\n +No {2}\[2Jtoast$/,
  );
});

test("the benchmark has at least 30 cases, good and buggy in both languages", () => {
  const trials = pickTrials(suite, {});
  expect(trials.length).toBeGreaterThanOrEqual(30);
  expect(new Set(trials.map(({ language, bug }) => `${language} ${bug !== undefined}`)).size).toBe(4);
});

test("a subset is picked by language, kind, number and name", () => {
  const buggy = expect.objectContaining({ language: "zh", bug: expect.any(String) });
  expect(pickTrials(suite, { lang: "zh", only: "buggy", limit: 2 })).toEqual([buggy, buggy]);
  const [first] = suite.cases;
  expect(pickTrials(suite, { case: [first.name.toUpperCase()] })[0].testCase).toBe(first);
  expect(() => pickTrials(suite, { case: ["no such case"] })).toThrow("No case matches");
});

test("a misspelt bug is refused, and not run as a good shop", () => {
  const cases = [{ ...suite.cases[0], tags: ["lang:en", "bug:wrong-totl"] }];
  expect(() => pickTrials({ ...suite, cases }, {})).toThrow(/lacks: wrong-totl/);
});
