import type { CaseResult, StepResult } from "@tapproof/results";

type CaseVerdict = Pick<CaseResult, "status" | "reason" | "noExpectation" | "blocked">;

export function verdictOf(
  steps: readonly StepResult[],
  { strict = false, fromStep = 0, stopped = false } = {},
): CaseVerdict {
  const bad = steps.find(({ status }) => status === "failed" || status === "error");
  if (bad?.phase === "setup") {
    const blocked = [...(bad.flow ?? []), bad.text].join(" › ");
    return { status: "error", reason: `Set-up did not pass: ${bad.reason}`, ...(!stopped && { blocked }) };
  }
  if (bad?.phase === "teardown")
    return { status: "error", reason: `The steps passed, but teardown did not: ${bad.reason}` };
  if (bad) {
    // After a soft expectation there may be more.
    const reasons = steps.flatMap(({ phase, reason }) => (phase === "steps" && reason) || []);
    const failed = steps.some(({ phase, status }) => phase === "steps" && status === "failed");
    return { status: failed ? "failed" : "error", reason: reasons.join("\n") };
  }
  const healed = strict && steps.find(({ via }) => via === "healed");
  if (healed) {
    return {
      status: "failed",
      reason: `A step healed, which a strict run does not allow: ${healed.text}\nAccept or reject the heal in review.`,
    };
  }
  const run = steps.filter(({ phase, status }) => phase === "steps" && status === "passed");
  if (run.some(({ kind, subGoals }) => kind === "expectation" || subGoals))
    return {
      status: "passed",
      reason: fromStep ? `Only the steps from number ${fromStep} on were run.` : "",
    };
  return {
    status: "passed",
    reason: "The case has no expectation, so it shows only that its steps could be done.",
    noExpectation: true,
  };
}
