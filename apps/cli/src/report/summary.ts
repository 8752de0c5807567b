import { dirname, relative } from "node:path";
import { type Message, message } from "@tapproof/messages";
import { resetKindSchema } from "@tapproof/protocol";
import {
  because,
  type CaseResult,
  causeOf,
  type RunResult,
  reasonIn,
  type StepResult,
  textIn,
  verdictSchema,
} from "@tapproof/results";
import { explain, placeOf, stepsThatDidNotPass } from "@tapproof/runner";
import { language } from "../language/language.ts";
import { t } from "./strings.ts";
import { duration, inWords, type Piece, statusLabel, type Terminal } from "./terminal.ts";

export function printSummary(run: RunResult, terminal: Terminal): void {
  const { cases } = run;
  const reason = reasonIn(run, language);
  if (cases.length === 0) {
    terminal.paragraph(reason);
    return;
  }
  // Cases that never started all have the run's own reason, which is told once.
  const notStarted = because(message("case.not-run", { cause: causeOf(run) })).reason;
  const notRun = new Set(cases.filter((result) => result.reason === notStarted));
  const troubled = cases.filter((one) => one.status !== "passed" && !one.notRun && !notRun.has(one));
  for (const [first, ...others] of byCause(troubled)) {
    printTrouble(first, terminal);
    if (others.length === 0) continue;
    terminal.line(t.alsoBlocked(others.length));
    for (const { name } of others) terminal.line(`    ${name}`);
  }
  for (const [title, items] of remarksOn(cases)) {
    if (items.length === 0) continue;
    terminal.line();
    terminal.line(["bold", title]);
    for (const item of items) terminal.line(`  ${item}`);
  }
  if (reason) {
    terminal.line();
    terminal.paragraph(reason);
    if (notRun.size > 0) terminal.line(t.didNotRun(notRun.size));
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
  for (const line of explain(result, language)) terminal.line(`  ${line}`);
  const { a, b } = stepsThatDidNotPass(result)[0]?.frames ?? {};
  if (a) terminal.line(["dim", t.frameA], shortPath(a));
  if (b) terminal.line(["dim", t.frameB], shortPath(b));
  if (result.artifacts) terminal.line(["dim", t.allSteps], shortPath(result.artifacts));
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
    these.filter((line) => !others.includes(line)).join(", ") || inWords(t.nothing);
  return heal && `${only(heal.before, heal.after)} → ${only(heal.after, heal.before)}`;
}

function remarksOn(cases: CaseResult[]): [title: Message, items: string[]][] {
  const whyModel = ({ irreducible, irreducibleMessage }: StepResult): string | undefined =>
    irreducible && textIn(language, irreducible, irreducibleMessage);
  const allWarnings = cases.flatMap(({ name, warnings = [], warningMessages }) =>
    warnings.map((text, at) => `${name}: ${textIn(language, text, warningMessages?.[at])}`),
  );
  return [
    [t.notRun, cases.flatMap((one) => (one.notRun ? `${one.name}  (${reasonIn(one, language)})` : []))],
    [t.heldBefore, stepLines(cases, ({ heldBefore }) => (heldBefore ? "" : undefined))],
    [t.noExpectation, cases.filter(({ noExpectation }) => noExpectation).map(({ name }) => name)],
    [t.healed, stepLines(cases, describeHeal)],
    [t.needModel, stepLines(cases, whyModel)],
    [t.warnings, [...new Set(allWarnings)]],
  ];
}

function printTotals(cases: CaseResult[], terminal: Terminal): void {
  const sum = (of: (result: CaseResult) => number): number => cases.reduce((all, one) => all + of(one), 0);
  const tallies = verdictSchema.options.flatMap((verdict, index): Piece[] => {
    const total = sum(({ status, notRun }) => Number(status === verdict && !notRun));
    const text = t.tally(total, verdict);
    return [index > 0 ? t.comma : "", total > 0 ? [verdict, text] : text];
  });
  const leftOut = (["skipped", "manual"] as const).flatMap((kind) => {
    const total = sum(({ notRun }) => Number(notRun === kind));
    return total > 0 ? [t.comma, t.tally(total, kind)] : [];
  });
  terminal.line(...tallies, ...leftOut, t.took(duration(sum(({ durationMs }) => durationMs))));

  const calls = sum(({ modelCalls }) => modelCalls);
  const input = sum(({ tokens }) => tokens.input);
  const output = sum(({ tokens }) => tokens.output);
  terminal.line(calls > 0 ? t.modelUse(calls, input, output) : t.noModelCalls);

  const resets = resetKindSchema.options.flatMap((kind) => {
    const total = sum(({ reset }) => Number(reset === kind));
    return total > 0 ? [t.resetCount(t[kind], total)] : [];
  });
  if (resets.length > 0) terminal.line(t.resets(resets));

  const artifacts = cases.find((result) => result.artifacts)?.artifacts;
  if (artifacts) terminal.line(t.artifacts(shortPath(dirname(artifacts))));
}

function shortPath(path: string): string {
  if (/^https?:/.test(path)) return path;
  const fromHere = relative(process.cwd(), path);
  return fromHere.startsWith("..") ? path : fromHere;
}
