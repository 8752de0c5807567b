import type { Environment } from "@tapproof/api/environments";
import type { RunRequest } from "@tapproof/api/runs";
import { type Suite, SuiteError, type Variables } from "@tapproof/cases";
import { Refusal } from "@tapproof/messages";
import { InputError } from "@tapproof/runner/input-error";
import { type PlannedCase, planRun, withoutFlags } from "@tapproof/runner/plan";

export interface Setting {
  request: Pick<RunRequest, "url" | "app">;
  environment: Pick<Environment, "url" | "app" | "variables">;
  /** The request's own, which outrank the environment's. */
  variables: Variables;
  phone: boolean;
}

/** Each case of `suite`, once for each data row, with the app that it starts on. */
export function planCases(suite: Suite, { request, environment, variables, phone }: Setting): PlannedCase[] {
  const { url, app } = request.url || request.app ? request : environment;
  if (!url && !suite.url && !(phone && (app || suite.app))) {
    const needed = phone ? "an app or a URL" : "a URL, which a browser needs";
    throw new Refusal(
      "invalid",
      `"${suite.name}" does not name ${needed}. Set one in the suite, the environment or the run.`,
    );
  }
  try {
    return planRun({
      suites: [{ suite, file: suite.name }],
      url: url || undefined,
      app: app || undefined,
      phone,
      variables: { ...environment.variables, ...variables },
    });
  } catch (error) {
    const foreseen = error instanceof InputError || error instanceof SuiteError;
    throw foreseen ? new Refusal("invalid", withoutFlags(error.message), { code: "invalid" }) : error;
  }
}
