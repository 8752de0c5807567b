import { type Language, message, say } from "@tapproof/messages";
import { type CaseResult, reasonIn, type StepResult } from "@tapproof/results";

/** `file:line:column`, as editors link it. */
export function placeOf(result: CaseResult, step: StepResult): string {
  return [result.file, step.line, step.column].filter((part) => part !== undefined).join(":");
}

/** A step with its phone and the flows that it is in. */
export function titleOf({ device, flow = [], text }: StepResult, language: Language = "en"): string {
  const title = [...flow, text].join(" › ");
  return device ? say(message("report.on-device", { device, title }), language) : title;
}

export function stepsThatDidNotPass(result: CaseResult): StepResult[] {
  return result.steps.filter(({ status }) => status === "failed" || status === "error");
}

/** Why a case did not pass, line by line: where, which step, what happened, and the hints. */
export function explain(result: CaseResult, language: Language = "en"): string[] {
  const steps = stepsThatDidNotPass(result);
  const lines = steps.flatMap((step) => [
    `${placeOf(result, step)}  ${step.phase === "steps" ? "" : say(message(`report.${step.phase}`), language)}${titleOf(step, language)}`,
    ...(step.reason ? reasonIn(step, language).split("\n") : []).map((line) => `  ${line.trim()}`),
  ]);
  const toldByAStep = steps.some(({ reason }) => reason && result.reason.includes(reason));
  return toldByAStep ? lines : [...reasonIn(result, language).split("\n"), ...lines];
}

/** What a reader must know besides the status, in formats that have no place for it. */
export function caveatsOf({ quarantined, flaky, attempts, judged, noExpectation }: CaseResult): string[] {
  return [
    quarantined && "Quarantined: it cannot turn its run red.",
    flaky && `Flaky: it passed at attempt ${attempts}.`,
    judged && `Manual: ${judged.by} gave the verdict.`,
    noExpectation && "This case has no expectation.",
  ].flatMap((caveat) => caveat || []);
}
