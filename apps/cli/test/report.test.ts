import { caseResult, stepResult } from "@tapproof/testkit/sample-results";
import { expect, test } from "vitest";
import { Progress } from "../src/report/progress.ts";
import { printSummary } from "../src/report/summary.ts";
import { Terminal } from "../src/report/terminal.ts";

function printed(print, { isTTY = false, env = {} } = {}) {
  let text = "";
  print(new Terminal({ isTTY, write: (more) => (text += more) }, env));
  return text;
}

function oneCase(terminal) {
  const progress = new Progress(terminal);
  progress.show({ type: "run-started", cases: 1 });
  progress.show({ type: "case-started", case: 0, name: "Checkout" });
  progress.show({ type: "step-started", case: 0, index: 0, text: 'Tap "Pay"' });
  progress.show({ type: "step-finished", case: 0, index: 0, result: stepResult() });
  progress.show({ type: "case-finished", case: 0, result: caseResult() });
  progress.end();
}

test("a log and a dumb terminal get plain lines", () => {
  const lines = '[1/1] Checkout\n  passed  Tap "Pay"\npassed  Checkout  1.3 s\n';
  expect(printed(oneCase)).toBe(lines);
  expect(printed(oneCase, { isTTY: true, env: { TERM: "dumb" } })).toBe(lines);
});

test("a terminal shows the step under way on a line that the verdict replaces", () => {
  const drawn = printed(oneCase, { isTTY: true, env: { NO_COLOR: "1" } }).split("\r\x1b[2K");
  expect(drawn.at(-2)).toContain('[1/1] Checkout  Tap "Pay"');
  expect(drawn.at(-1)).toBe("passed  Checkout  1.3 s\n");
});

test("a terminal gets colours unless NO_COLOR is set", () => {
  expect(printed(oneCase, { isTTY: true })).toContain("\x1b[32mpassed");
  expect(printed(oneCase, { isTTY: true, env: { NO_COLOR: "1" } })).not.toMatch(/\[\d+m/);
});

test("control characters from a screen are spelled out, and its lines stay indented", () => {
  const reason = 'Nearest: "\x1b[2J\x9b\u202e\r"\n1 passed';
  const cases = [caseResult({ status: "failed", reason, steps: [stepResult({ status: "failed", reason })] })];
  expect(printed((terminal) => printSummary({ status: "failed", cases }, terminal))).toContain(
    '    Nearest: "\\u001b[2J\\u009b\\u202e\\u000d"\n    1 passed\n',
  );
});

test("the summary adds up model calls and tokens", () => {
  const asked = caseResult({ modelCalls: 2, tokens: { input: 1500, output: 40 } });
  expect(
    printed((terminal) => printSummary({ status: "passed", cases: [asked, asked] }, terminal)),
  ).toContain("4 model calls, 3,000 input tokens, 80 output tokens");
});

test("a step that finishes again is printed again only if its verdict has changed", () => {
  const lines = printed((terminal) => {
    const progress = new Progress(terminal);
    for (const status of ["passed", "passed", "failed"])
      progress.show({ type: "step-finished", case: 0, index: 0, result: stepResult({ status }) });
  });
  expect(lines).toBe('  passed  Tap "Pay"\n  failed  Tap "Pay"\n');
});

test("a log keeps the lines of a case together, though the next began while it was watched", () => {
  const lines = printed((terminal) => {
    const progress = new Progress(terminal);
    const step = (at, text, status) =>
      progress.show({ type: "step-finished", case: at, index: 0, result: stepResult({ text, status }) });
    const end = (at, name) =>
      progress.show({ type: "case-finished", case: at, result: caseResult({ name }) });
    progress.show({ type: "case-started", case: 0, name: "One" });
    step(0, "First", "passed");
    progress.show({ type: "case-started", case: 1, name: "Two" });
    step(1, "Second", "passed");
    end(1, "Two");
    step(0, "First", "failed");
    end(0, "One");
  });
  expect(lines.match(/One|Two|First|Second/g).join(" ")).toBe("One First First One Two Second Two");
});
