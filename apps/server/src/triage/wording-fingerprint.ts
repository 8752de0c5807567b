import { createHash } from "node:crypto";
import type { RunCase } from "@tapproof/api/runs";
import type { Cause } from "@tapproof/api/triage";
import { fold } from "@tapproof/protocol";

/*
 * How 0.1.0 grouped cases: by their English. Its stored cases have no coded cause, and the labels on them are kept under
 * these fingerprints, so the rules here never change.
 */

export type Symptom = Pick<RunCase, "status" | "reason" | "cause" | "failedStep">;
export type Fingerprinted = Pick<Cause, "fingerprint" | "where">;

export function hashOf(parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 16);
}

export function stepOf({ failedStep }: Symptom): string {
  return fold(failedStep ?? "").replace(/[「」【】]/g, '"');
}

const phases = [
  ["setup", "set-up did not pass: "],
  ["teardown", "the steps passed, but teardown did not: "],
] as const;

/** What follows these is a model's own account, or a list of sightings, and is worded anew each time. */
const beforeProse =
  /the expectation does not hold|the app does not allow this step|the verifier could not tell|the screen changed each time|the agent [a-z]+ [a-z]+|" was shown:/;
const quotation = /"[^"]*"/g;

/** The line that says what happened. Those after it are hints, unless one says why the case was left there. */
function headline(reason: string): string {
  const lines = reason.split("\n");
  const line = lines.find((one) => one.startsWith("Not started again. ")) ?? lines[0] ?? "";
  return fold(line).replace(/^not (run|started again)\. /, "");
}

/** Amounts, times, ports and ids. */
export function withoutNumbers(text: string): string {
  return text.replace(/-?[a-z\d]+(?:[.,:-][a-z\d]+)*/g, (word) => (/\d/.test(word) ? "#" : word));
}

/** The app's doing, which is an error only because it was met in set-up or teardown. */
const appAtFault = /is in the way|still loading|does not go away|^the status is/;

/** An error is about its step when it speaks of what the step names. Otherwise any step could have met it. */
function isAbout(step: string, line: string): boolean {
  if (beforeProse.test(line) || appAtFault.test(line)) return true;
  if (line.startsWith('"') && step.includes("${")) return true;
  return (line.match(quotation) ?? []).some((text) => text.length > 2 && step.includes(text.slice(1, -1)));
}

/** The step says what was wanted, so of the reason only its kind is kept. */
function kindOf(line: string): string {
  const prose = beforeProse.exec(line);
  const fixed = prose ? line.slice(0, prose.index + prose[0].length) : line;
  return withoutNumbers(fixed.replace(quotation, '""'));
}

/** With no step to go by, the first name in the reason tells one trouble from another. */
function troubleOf(line: string): string[] {
  const kind = /^no device was ready|^the run was cancelled/.exec(line)?.[0] ?? kindOf(line);
  return [kind, line.match(quotation)?.[0] ?? ""];
}

export function fingerprintOfWording(symptom: Symptom): Fingerprinted {
  const { status, reason } = symptom;
  const whole = headline(reason);
  const [phase, prefix] = phases.find(([, prefix]) => whole.startsWith(prefix)) ?? (["steps", ""] as const);
  const line = whole.slice(prefix.length);
  const step = stepOf(symptom);
  const inStep = status === "failed" || (step !== "" && isAbout(step, line));
  // One step may be a whole goal, whose parts fail for different bugs.
  const part = fold(/^At the sub-goal: .*/m.exec(reason)?.[0] ?? "");
  const parts = inStep ? [phase, step, part, kindOf(line)] : troubleOf(line);
  return { fingerprint: hashOf([status, ...parts]), where: inStep ? phase : "outside" };
}
