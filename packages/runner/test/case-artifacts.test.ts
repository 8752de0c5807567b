import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { caseResult, stepResult } from "@tapproof/testkit/sample-results";
import { scratchFolder } from "@tapproof/testkit/scratch";
import { expect, test } from "vitest";
import { CaseArtifacts } from "../src/case-artifacts.ts";
import { caseFolder } from "../src/run-folder.ts";

const frame = async (text) => ({ image: Buffer.from(text), width: 4, height: 9, rotation: 0, atMs: 120 });
const finished = (index, frames, more = {}) => ({
  type: "step-finished",
  index,
  result: stepResult(),
  trace: { transients: [], exchanges: [], frames, ...more },
});
const traceIn = (folder) => JSON.parse(readFileSync(join(folder, "trace.json"), "utf8"));
const twoSteps = caseResult({ steps: [stepResult(), stepResult()] });

test("frames are stored once each, and the trace holds what the step saw", async () => {
  const folder = scratchFolder();
  const artifacts = new CaseArtifacts(folder);
  const frames = { a: frame("early"), b: frame("settled") };
  const seen = {
    transients: [{ change: "came", text: "Paid" }],
    exchanges: [{ answer: "done" }],
    screen: { nodes: [] },
  };
  artifacts.note(finished(0, frames, seen));
  artifacts.note(finished(1, frames));
  const { steps } = await artifacts.save(twoSteps);

  expect(readFileSync(steps[0].frames.a, "utf8")).toBe("early");
  expect(readFileSync(steps[1].frames.b, "utf8")).toBe("settled");
  expect(readdirSync(folder)).toEqual(["step-01-a.jpg", "step-01-b.jpg", "trace.json"]);
  expect(traceIn(folder).attempts[0].steps[0]).toMatchObject({
    ...seen,
    frames: { a: { file: "step-01-a.jpg", atMs: 120 } },
  });
});

test("after a restart the result has only the last attempt's frames, and the first attempt is kept", async () => {
  const folder = scratchFolder();
  const artifacts = new CaseArtifacts(folder);
  artifacts.note(finished(0, { b: frame("first") }));
  artifacts.note(finished(1, { b: frame("lost") }));
  artifacts.note({ type: "case-restarted", reason: "The agent was lost." });
  artifacts.note(finished(0, { b: frame("second") }));
  const { steps } = await artifacts.save(twoSteps);

  expect(readFileSync(steps[0].frames.b, "utf8")).toBe("second");
  expect(steps[1].frames).toBeUndefined();
  const [first] = traceIn(folder).attempts;
  expect(first.abandoned).toBe("The agent was lost.");
  expect(readFileSync(join(folder, first.steps[0].frames.b.file), "utf8")).toBe("first");
});

test("a step that finishes again replaces its earlier self, of which nothing is stored", async () => {
  const folder = scratchFolder();
  const artifacts = new CaseArtifacts(folder);
  artifacts.note(finished(0, { a: frame("bare"), b: frame("bare") }));
  artifacts.note({ type: "case-restarted", reason: "The agent was lost." });
  artifacts.note(finished(0, { a: frame("bare") }));
  artifacts.note(finished(1, {}));
  artifacts.note({ ...finished(0, { b: frame("painted") }), abandoned: true });
  artifacts.note({ ...finished(0, {}), result: stepResult({ status: "failed" }) });
  await artifacts.save(twoSteps);

  expect(readdirSync(folder)).toEqual(["step-01-b.jpg", "trace.json"]);
  expect(readFileSync(join(folder, "step-01-b.jpg"), "utf8")).toBe("painted");
  expect(traceIn(folder).attempts[1].steps.map(({ status }) => status)).toEqual(["failed", "passed"]);
});

test("a frame that never comes is left out, and the others are kept", async () => {
  const artifacts = new CaseArtifacts(scratchFolder());
  artifacts.note(finished(0, { a: new Promise(() => {}), b: frame("settled") }));
  artifacts.note(finished(1, { a: Promise.resolve(undefined) }));
  const { steps } = await artifacts.save(twoSteps);
  expect(steps.map(({ frames }) => frames && Object.keys(frames))).toEqual([["b"], undefined]);
});

test.each([
  ["../../up", "001-up"],
  ["C:\\a/b\0<c>", "001-c-a-b-c"],
  ["每日 签到！", "001-每日-签到"],
  ["..", "001-case"],
  ["𠮷".repeat(500), `001-${"𠮷".repeat(40)}`],
])("a case's name becomes one safe folder name (%#)", (name, expected) => {
  const folder = caseFolder(join("data", "run"), 0, name);
  expect([dirname(folder), basename(folder)]).toEqual([join("data", "run"), expected]);
});
