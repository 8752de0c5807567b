import type { Suite, Variables } from "@tapproof/cases";
import type { Message } from "@tapproof/messages";
import type { Deadline } from "../core/deadline.ts";
import type { Secrets } from "../core/secrets/secrets.ts";
import type { Services } from "../ports/services.ts";
import type { DeviceSession } from "../screen/device-session.ts";
import type { StepReport } from "./report.ts";

/** What a step works with. These outlive it. */
export interface StepDependencies {
  readonly services: Readonly<Services>;
  readonly session: DeviceSession;
  readonly variables: Variables;
  readonly secrets: Secrets;
  /** What a step may upload. */
  readonly files?: Suite["files"];
}

/** Made once for a step, by `contextFor`, and never changed or copied. */
export interface StepContext extends StepDependencies {
  readonly deadline: Deadline;
  readonly report: StepReport;
  readonly note: (note: Message) => void;
  /** Deals with any interrupt that is on screen. Answers whether there was one. */
  readonly clearInterrupts: () => Promise<boolean>;
}
