import { type Message, MessageError } from "@tapproof/messages";
import { z } from "zod";
import type { Action } from "./action.ts";
import type { Observation } from "./observation.ts";
import type { WriteGuard } from "./write-guard.ts";

export interface Capabilities {
  name: string;
  /** The hardware and system, which decide how a screen is drawn. Baselines are kept apart by it. */
  model?: string;
  actions: readonly Action["kind"][];
}

export interface ActOptions {
  /** How long to wait for a first reaction. 0 when none is due. */
  reactionWindowMs: number;
}

export type ActOutcome =
  | {
      kind: "done";
      observation: Observation;
      /** Set when a field, read back, does not hold what was typed. Masked for a password. Empty if no chooser took an upload. */
      fieldHolds?: string;
    }
  /** Nothing was done. */
  | { kind: "refused"; reason: "gone" | "moved" | "covered" };

export interface Device {
  readonly capabilities: Capabilities;
  /** Starts the app afresh, and answers once it has settled. */
  reset(app: string, signal: AbortSignal): Promise<Observation>;
  /** The screen as it is this moment, with a new frame B. */
  observe(signal: AbortSignal): Promise<Observation>;
  /** Acts, waits for the reaction, and answers once the screen has settled. */
  act(action: Action, options: ActOptions, signal: AbortSignal): Promise<ActOutcome>;
  /** Answers once the screen has moved past `revision` and settled, its pending work has ended, or time is up. */
  waitForChange(revision: number, timeoutMs: number, signal: AbortSignal): Promise<Observation>;
  /** A further device that runs beside this one at little cost, as another session of a browser does. */
  fork?(): Device;
  /** Only a browser can tell what the app sends. The guard covers its forks too. */
  guardWrites?(): WriteGuard;
  close(): Promise<void>;
}

export const deviceErrorCodeSchema = z.enum([
  "unavailable",
  "lost",
  "unreachable",
  "unsupported",
  "unreadable",
]);
export type DeviceErrorCode = z.infer<typeof deviceErrorCodeSchema>;

/** Trouble of ours, never of the app under test. The message ends in its remedy. */
export class DeviceError extends MessageError {
  override readonly name = "DeviceError";

  constructor(
    readonly code: DeviceErrorCode,
    reason: Message,
    options?: ErrorOptions,
  ) {
    super(reason, options);
  }
}
