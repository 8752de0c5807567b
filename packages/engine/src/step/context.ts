import type { Suite, Variables } from "@tapproof/cases";
import type { Screen } from "@tapproof/protocol";
import type { Highlight, ModelExchange, StepResult, StepTrace } from "@tapproof/results";
import type { CaseMemory } from "../ai/agent/case-memory.ts";
import type { Secrets } from "../core/secrets/secrets.ts";
import type { Held } from "../judge/pass-watch.ts";
import type { Match } from "../locate/locate.ts";
import type { Services } from "../ports/services.ts";
import type { DeviceSession } from "../screen/device-session.ts";

/** What passes through every wait of a step: its deadline, and its log. */
export interface StepContext {
  services: Services;
  session: DeviceSession;
  variables: Variables;
  secrets: Secrets;
  /** What a step may upload. */
  files?: Suite["files"];
  deadline: number;
  /** The step names its own timeout, so an app that takes longer has failed it. */
  timed?: boolean;
  /** The checks that have held, each with `session.timesActed` as it then was. The app may yet take them back. */
  held?: (Held & { timesActed: number })[];
  via: StepResult["via"];
  exchanges: ModelExchange[];
  /** What the result says of the step's recording. */
  facts: Pick<StepResult, "miss" | "heal" | "checks" | "irreducible" | "subGoals" | "visual">;
  caseMemory?: CaseMemory;
  /** Where the evidence for the step's verdict is. */
  highlights?: Highlight[];
  pictures?: StepTrace["pictures"];
  note(note: string): void;
  /** Deals with any interrupt that is on screen. Answers whether there was one. */
  clearInterrupts(): Promise<boolean>;
  /** Set by an expectation whose failure lets the case go on. */
  soft?: boolean;
  /** The actions being done only clear an interrupt away. */
  aside?: boolean;
  /** The recording says that the action has no effect, so none is waited for. */
  noEffectDue?: boolean;
  /** Finds a recorded target, which has more descriptions than a literal one. */
  seek?: (screen: Screen) => Match;
}

export function renewDeadline(run: StepContext): void {
  run.deadline = run.services.now() + run.services.settings.timeoutMs;
}
