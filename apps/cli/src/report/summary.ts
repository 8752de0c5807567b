import { dirname, relative } from "node:path";
import type { ResetKind } from "@tapproof/protocol";
import { type CaseResult, type RunResult, type StepResult, verdictSchema } from "@tapproof/results";
import { explain, placeOf, stepsThatDidNotPass } from "@tapproof/runner";
import { duration, type Piece, statusLabel, type Terminal } from "./terminal.ts";

const resetNames: Record<ResetKind, string> = {
  relaunched: "app relaunched with its data kept",
  cleared: "app data cleared",
  "new-session": "new browser session",
};

export function printSummary({ cases, reason }: RunResult, terminal: Terminal): void {
  if (cases.length === 0) {
    terminal.paragraph(reason ?? "");
    return;
  }
  // Cases that never started all have the run's own reason, which is told once.
  const notRun = new Set(cases.filter((result) => result.reason === `Not run. ${reason}`));
  const troubled = cases.filter((one) => one.status !== "passed" && !one.notRun && !notRun.has(one));
  for (const [first, ...others] of byCause(troubled)) {
    printTrouble(first, terminal);
    if (others.length === 0) continue;
    terminal.line(`  The same set-up step blocked ${count(others.length, "more case")}:`);
    for (const { name } of others) terminal.line(`    ${name}`);
  }
  printList(
    "Not run:",
    cases.flatMap(({ name, notRun, reason }) => (notRun ? `${name}  (${reason})` : [])),
    terminal,
  );
  printList(
    "Already held before the action, so they may not test it:",
    stepLines(cases, ({ heldBefore }) => (heldBefore ? "" : undefined)),
    terminal,
  );
  printList(
    "No expectation, so a pass shows only that the steps could be done:",
    cases.filter(({ noExpectation }) => noExpectation).map(({ name }) => name),
    terminal,
  );
  printList("Healed. To accept or reject, run tapproof review:", stepLines(cases, describeHeal), terminal);
  printList(
    "These need a model on every run:",
    stepLines(cases, ({ irreducible }) => irreducible),
    terminal,
  );
  printList(
    "Warnings:",
    [...new Set(cases.flatMap(({ name, warnings = [] }) => warnings.map((text) => `${name}: ${text}`)))],
    terminal,
  );
  if (reason) {
    terminal.line();
    terminal.paragraph(reason);
    if (notRun.size > 0) terminal.line(`${count(notRun.size, "case")} did not run.`);
  }
  terminal.line();
  printTotals(cases, terminal);
}

/** Cases that one set-up step blocked go together, if they went wrong alike. */
function byCause(cases: CaseResult[]): [CaseResult, ...CaseResult[]][] {
  const groups = new Map<unknown, [CaseResult, ...CaseResult[]]>();
  for (const result of cases) {
    const steps = stepsThatDidNotPass(result).map(({ text, reason = "" }) => [text, reason.split("\n")[0]]);
    const key = result.blocked === undefined ? result : JSON.stringify([result.blocked, steps]);
    const group = groups.get(key);
    if (group) group.push(result);
    else groups.set(key, [result]);
  }
  return [...groups.values()];
}

function printTrouble(result: CaseResult, terminal: Terminal): void {
  terminal.line();
  terminal.line(statusLabel(result.status), ["bold", result.name]);
  for (const line of explain(result)) terminal.line(`  ${line}`);
  const { a, b } = stepsThatDidNotPass(result)[0]?.frames ?? {};
  if (a) terminal.line(["dim", "  Frame A:   "], shortPath(a));
  if (b) terminal.line(["dim", "  Frame B:   "], shortPath(b));
  if (result.artifacts) terminal.line(["dim", "  All steps: "], shortPath(result.artifacts));
}

/** A step that several data rows or cases share is listed once. */
function stepLines(cases: CaseResult[], remarkOn: (step: StepResult) => string | undefined): string[] {
  const lines = cases.flatMap((result) =>
    result.steps.flatMap((step) => {
      const remark = remarkOn(step);
      return remark === undefined ? [] : `${placeOf(result, step)}  ${step.text}${remark && `  (${remark})`}`;
    }),
  );
  return [...new Set(lines)];
}

function describeHeal({ heal }: StepResult): string | undefined {
  const only = (these: string[], others: string[]): string =>
    these.filter((line) => !others.includes(line)).join(", ") || "nothing";
  return heal && `${only(heal.before, heal.after)} → ${only(heal.after, heal.before)}`;
}

function printList(title: string, items: string[], terminal: Terminal): void {
  if (items.length === 0) return;
  terminal.line();
  terminal.line(["bold", title]);
  for (const item of items) terminal.line(`  ${item}`);
}

function printTotals(cases: CaseResult[], terminal: Terminal): void {
  const sum = (of: (result: CaseResult) => number): number => cases.reduce((all, one) => all + of(one), 0);
  const tallies = verdictSchema.options.flatMap((verdict, index): Piece[] => {
    const total = sum(({ status, notRun }) => Number(status === verdict && !notRun));
    const text = verdict === "error" ? count(total, "error") : `${total} ${verdict}`;
    return [index > 0 ? ", " : "", total > 0 ? [verdict, text] : text];
  });
  const leftOut = ["skipped", "manual"].flatMap((kind) => {
    const total = sum(({ notRun }) => Number(notRun === kind));
    return total > 0 ? `, ${total} ${kind}` : [];
  });
  terminal.line(...tallies, ...leftOut, ` in ${duration(sum(({ durationMs }) => durationMs))}`);

  const calls = sum(({ modelCalls }) => modelCalls);
  const input = count(
    sum(({ tokens }) => tokens.input),
    "input token",
  );
  const output = count(
    sum(({ tokens }) => tokens.output),
    "output token",
  );
  terminal.line(calls > 0 ? `${count(calls, "model call")}, ${input}, ${output}` : "No model calls");

  const resets = Object.entries(resetNames).flatMap(([kind, name]) => {
    const total = sum(({ reset }) => Number(reset === kind));
    return total > 0 ? [`${name} (${count(total, "case")})`] : [];
  });
  if (resets.length > 0) terminal.line(`Reset: ${resets.join(", ")}`);

  const artifacts = cases.find((result) => result.artifacts)?.artifacts;
  if (artifacts) terminal.line(`Results and frames: ${shortPath(dirname(artifacts))}`);
}

function count(total: number, noun: string): string {
  return `${total.toLocaleString("en")} ${noun}${total === 1 ? "" : "s"}`;
}

function shortPath(path: string): string {
  if (/^https?:/.test(path)) return path;
  const fromHere = relative(process.cwd(), path);
  return fromHere.startsWith("..") ? path : fromHere;
}
