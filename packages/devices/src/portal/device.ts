import { message } from "@tapproof/messages";
import {
  type Action,
  type ActOptions,
  type ActOutcome,
  actionSchema,
  type Capabilities,
  type Device,
  DeviceError,
  deviceCause,
  type Hello,
  type Observation,
  type Outcome,
  type ResetMode,
} from "@tapproof/protocol";
import type { PortalLink, Question } from "./link.ts";
import { linkErrors } from "./link-errors.ts";

/** Clearing an app's data is a walk through Settings. */
const resetMs = 60_000;
const releaseMs = 2_000;

const knownActions = actionSchema.options.map((option) => option.shape.kind.value);
const wholeMs = (ms: number): number => Math.max(0, Math.ceil(ms));

/** A device at the far end of a link, held for one run. */
export class PortalDevice implements Device {
  private constructor(
    private readonly link: PortalLink,
    private readonly first: Hello,
    private readonly resetMode: ResetMode,
  ) {}

  /** Waits until a device is connected. */
  static async hold(link: PortalLink, resetMode: ResetMode, signal: AbortSignal): Promise<PortalDevice> {
    return new PortalDevice(link, await link.hold(signal), resetMode);
  }

  /** What the device said of itself, which is not to be trusted. */
  get identity(): Hello {
    return this.link.identity ?? this.first;
  }

  get capabilities(): Capabilities {
    const { kind, model, os, actions } = this.identity;
    return {
      name: kind,
      model: `${model} ${os}`,
      actions: knownActions.filter((action) => actions.includes(action)),
    };
  }

  /** Throws unless the device can read its screen and take a picture of it. */
  async check(signal: AbortSignal): Promise<void> {
    const outcome = await this.ask({ op: "check" }, 0, signal);
    if (outcome.kind !== "ok") throw linkErrors.garbled(message("link.not-a-check", { kind: outcome.kind }));
  }

  async reset(app: string, signal: AbortSignal): Promise<Observation> {
    return this.observation(await this.ask({ op: "reset", app, mode: this.resetMode }, resetMs, signal));
  }

  async observe(signal: AbortSignal): Promise<Observation> {
    return this.observation(await this.ask({ op: "observe" }, 0, signal));
  }

  async act(action: Action, options: ActOptions, signal: AbortSignal): Promise<ActOutcome> {
    const reactionWindowMs = wholeMs(options.reactionWindowMs);
    const tappingMs = action.kind === "tap" ? (action.withinMs ?? 0) : 0;
    const sweepingMs = action.kind === "sweep" ? action.withinMs + 2 * action.patienceMs : 0;
    const outcome = await this.ask(
      { op: "act", action, reactionWindowMs },
      reactionWindowMs + sweepingMs + tappingMs,
      signal,
    );
    if (outcome.kind === "refused") return outcome;
    const fieldHolds = outcome.kind === "seen" ? outcome.fieldHolds : undefined;
    return { kind: "done", observation: this.observation(outcome), fieldHolds };
  }

  async waitForChange(revision: number, timeoutMs: number, signal: AbortSignal): Promise<Observation> {
    const question = { op: "wait", revision, timeoutMs: wholeMs(timeoutMs) } as const;
    const { connections } = this.link;
    const observation = this.observation(await this.ask(question, question.timeoutMs, signal));
    // An outage may have used up the step's time, and the app must not fail on what it showed before it.
    return this.link.connections === connections ? observation : this.observe(signal);
  }

  /** Tells the device that the run is over, if it is there to hear. The link stays up. */
  async close(): Promise<void> {
    if (this.link.connected) {
      await this.link.ask({ op: "release" }, 0, AbortSignal.timeout(releaseMs)).catch(() => undefined);
    }
    this.link.letGo();
  }

  private async ask(question: Question, expectedMs: number, signal: AbortSignal): Promise<Outcome> {
    const outcome = await this.link.ask(question, expectedMs, signal);
    if (outcome.kind === "error") throw new DeviceError(outcome.code, deviceCause(outcome));
    return outcome;
  }

  private observation(outcome: Outcome): Observation {
    if (outcome.kind !== "seen")
      throw linkErrors.garbled(message("link.not-a-screen", { kind: outcome.kind }));
    const [a, b] = [outcome.frames.a, outcome.frames.b].map((number) =>
      number === undefined ? undefined : this.link.frames.expect(number),
    );
    return { ...outcome.sighting, frames: { a, b }, reset: outcome.reset };
  }
}
