import { lines, message } from "@tapproof/messages";
import { because, type CaseResult, causeOf, type StepResult } from "@tapproof/results";

type CaseVerdict = Pick<CaseResult, "status" | "reason" | "cause" | "noExpectation" | "blocked">;

export function verdictOf(
  steps: readonly StepResult[],
  { strict = false, fromStep = 0, stopped = false } = {},
): CaseVerdict {
  const bad = steps.find(({ status }) => status === "failed" || status === "error");
  if (bad?.phase === "setup") {
    const blocked = [...(bad.flow ?? []), bad.text].join(" › ");
    return {
      status: "error",
      ...because(message("case.setup-failed", { cause: causeOf(bad) })),
      ...(!stopped && { blocked }),
    };
  }
  if (bad?.phase === "teardown")
    return { status: "error", ...because(message("case.teardown-failed", { cause: causeOf(bad) })) };
  if (bad) {
    // After a soft expectation there may be more.
    const parts = steps.filter(({ phase, reason }) => phase === "steps" && reason).map(causeOf);
    const failed = steps.some(({ phase, status }) => phase === "steps" && status === "failed");
    return { status: failed ? "failed" : "error", ...because(lines(causeOf(bad), ...parts.slice(1))) };
  }
  const healed = strict && steps.find(({ via }) => via === "healed");
  if (healed) {
    return {
      status: "failed",
      ...because(message("case.healed-in-strict", { step: healed.text })),
    };
  }
  const run = steps.filter(({ phase, status }) => phase === "steps" && status === "passed");
  if (run.some(({ kind, subGoals }) => kind === "expectation" || subGoals))
    return {
      status: "passed",
      ...(fromStep ? because(message("case.partly-run", { from: fromStep })) : { reason: "" }),
    };
  return {
    status: "passed",
    ...because(message("case.no-expectation")),
    noExpectation: true,
  };
}
