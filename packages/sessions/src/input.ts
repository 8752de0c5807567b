import type { SuiteJson, Variables } from "@tapproof/cases";
import type { Target } from "@tapproof/runner";

/** What a run of the session's suite would be given. */
export interface SessionInput {
  suite: Omit<SuiteJson, "cases">;
  suiteId?: string;
  target: Target;
  /** The variables that were given for this session alone. */
  ownVariables?: Variables;
}
