import type { CaseResult, RunResult, StepResult } from "@tapproof/results";
import xmlbuilder, { type XMLElement } from "xmlbuilder";
import { caveatsOf, explain, titleOf } from "./explain.ts";

/** XML cannot hold these, not even escaped. The library's own replacement trips on half a surrogate pair. */
const notXml = /[^\t\n\r\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

/** One `testsuite` for each file. A `failed` case is a `failure`; an `error` is an `error`. */
export function toJunit(run: RunResult): string {
  const cases: CaseResult[] = JSON.parse(JSON.stringify(casesToReport(run)), (_key, value) =>
    typeof value === "string" ? value.replace(notXml, "\uFFFD") : value,
  );
  const document = xmlbuilder.create("testsuites", { encoding: "UTF-8" });
  document.att({ name: "tapproof", ...totals(cases) });

  const byFile = new Map<string | undefined, CaseResult[]>();
  for (const result of cases) {
    const group = byFile.get(result.file) ?? [];
    byFile.set(result.file, group);
    group.push(result);
  }
  for (const [file, group] of byFile) {
    const name = group[0]?.suite ?? file ?? "tapproof";
    const suite = document.ele("testsuite", { name, file, ...totals(group) });
    for (const result of group) addCase(suite, name, result);
  }
  return `${document.end({ pretty: true })}\n`;
}

/** A CI server reads only cases, so trouble that no case tells of would leave its page green. */
export function casesToReport({ reason: given, cases }: RunResult): CaseResult[] {
  const allExcused = cases.length > 0 && cases.every(isExcused);
  const reason =
    given ??
    (allExcused
      ? `Every case is ${cases.some(({ notRun }) => notRun) ? "skipped, manual or " : ""}quarantined, and none passed.`
      : undefined);
  if (reason === undefined || cases.some((one) => one.status === "error" && !isExcused(one))) return cases;
  const tokens = { input: 0, output: 0 };
  return [
    ...cases,
    { name: "The run", status: "error", reason, durationMs: 0, modelCalls: 0, tokens, steps: [] },
  ];
}

function addCase(suite: XMLElement, classname: string, result: CaseResult): void {
  const { name, file, status, reason } = result;
  const element = suite.ele("testcase", { name, classname, file, time: seconds(result.durationMs) });
  if (result.notRun) element.ele("skipped", { message: reason });
  else if (isExcused(result)) {
    element.ele("skipped", { message: `Quarantined, and ${status}: ${reason.split("\n")[0]}` });
  } else if (status !== "passed") {
    const attributes = { message: reason.split("\n")[0], type: status };
    element.ele(status === "failed" ? "failure" : "error", attributes).txt(explain(result).join("\n"));
  }
  const lines = [...result.steps.map(stepLine), ...caveatsOf(result)];
  if (result.artifacts) lines.push(`Frames and trace: ${result.artifacts}`);
  if (lines.length > 0) element.ele("system-out").txt(lines.join("\n"));
}

function stepLine(step: StepResult): string {
  const facts = [step.via, `${seconds(step.durationMs)} s`, ...(step.heldBefore ? ["held before"] : [])];
  return `${step.status.padEnd(7)} ${titleOf(step)} (${facts.join(", ")})`;
}

function isExcused({ quarantined, status, notRun }: CaseResult): boolean {
  return notRun !== undefined || (quarantined === true && status !== "passed");
}

function totals(cases: CaseResult[]): Record<string, string | number> {
  const counted = cases.filter((result) => !isExcused(result));
  return {
    tests: cases.length,
    failures: counted.filter(({ status }) => status === "failed").length,
    errors: counted.filter(({ status }) => status === "error").length,
    ...(counted.length < cases.length && { skipped: cases.length - counted.length }),
    time: seconds(cases.reduce((sum, { durationMs }) => sum + durationMs, 0)),
  };
}

function seconds(ms: number): string {
  return (ms / 1000).toFixed(3);
}
