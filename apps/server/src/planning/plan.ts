import { type Suite, SuiteError } from "@tapproof/cases";
import { message, Refusal, reasonOf, refuseInvalid } from "@tapproof/messages";
import { InputError } from "@tapproof/runner/input-error";
import { type PlannedCase, planRun } from "@tapproof/runner/plan";
import { resolveTarget, type TargetOptions } from "@tapproof/runner/target";
import { inServerTerms } from "./server-terms.ts";

/** Each case of `suite`, once for each data row, with the app that it starts on. */
export function planCases(suite: Suite, given: TargetOptions): PlannedCase[] {
  // A form sends a field that was left blank as empty.
  const options = { ...given, url: given.url || undefined, app: given.app || undefined };
  if (!resolveTarget(suite, options).address)
    throw new Refusal("invalid", message("new-run.no-address", { suite: suite.name, phone: !!given.phone }));
  return refusingBadInput(() => planRun({ ...options, suites: [{ suite, file: suite.name }], stored: true }));
}

export function refusingBadInput<Planned>(plan: () => Planned): Planned {
  try {
    return plan();
  } catch (error) {
    if (!(error instanceof InputError || error instanceof SuiteError)) throw error;
    refuseInvalid(inServerTerms(reasonOf(error)));
  }
}
