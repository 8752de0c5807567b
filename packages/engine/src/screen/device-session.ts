import { message } from "@tapproof/messages";
import {
  type Action,
  type ActOutcome,
  type Capabilities,
  type Device,
  DeviceError,
  type Frames,
  type Observation,
  type Screen,
  textKey,
} from "@tapproof/protocol";
import type { Act } from "@tapproof/results";
import type { ChangeSource } from "../core/deadline.ts";
import type { Secrets } from "../core/secrets/secrets.ts";
import { Stop } from "../core/stop.ts";
import type { View } from "../judge/finding.ts";
import { History } from "../judge/history.ts";
import { type Moment, PassWatch } from "../judge/pass-watch.ts";
import type { Services } from "../ports/services.ts";
import {
  boxOf,
  type Reaction,
  SinceStepActed,
  type Skipped,
  withoutOwnDialogs,
  withoutSkipped,
} from "./action-log.ts";
import { CanvasWatcher } from "./canvas/canvas-watcher.ts";
import { DiagnosticLog } from "./diagnostics.ts";
import { IncidentLog } from "./incidents.ts";
import { FrameRedactor } from "./redaction/frame-redactor.ts";

/** A timer is set a little after its action, and fires a little after its time. */
const timerSlackMs = 100;

/** Holds a device for one case, and what it has shown since the last step that acted. */
export class DeviceSession implements ChangeSource {
  readonly history = new History();
  readonly passes = new PassWatch();
  readonly incidents = new IncidentLog();
  readonly diagnostics: DiagnosticLog;
  private readonly redactor: FrameRedactor;
  private since = new SinceStepActed();
  private lastReaction: Reaction | undefined;
  /** `lastReaction` is of the last action, and so follows the screen. */
  private reactionIsOpen = false;
  private acts: Act[] = [];
  private stepsActed = 0;
  private stepBegun = false;
  private isAside = false;
  private looksBack = false;
  private onExpectedErrorPage = false;
  private skipped: Skipped | undefined;

  private constructor(
    private readonly services: Services,
    private readonly device: Device,
    private readonly watcher: CanvasWatcher,
    private observation: Observation,
    secrets: Secrets,
  ) {
    this.diagnostics = new DiagnosticLog(secrets);
    this.redactor = new FrameRedactor(secrets, services.imaging, services.now);
    this.history.note(observation);
    this.see(observation, true);
  }

  /** Resets the device to `app`. With none, the screen stays as it is. */
  static async start(
    services: Services,
    app: string | undefined,
    secrets: Secrets,
    device = services.device,
  ): Promise<DeviceSession> {
    const { signal } = services;
    const watcher = new CanvasWatcher(services, device, secrets);
    const first = await (app === undefined ? device.observe(signal) : device.reset(app, signal));
    return new DeviceSession(services, device, watcher, await watcher.open(first), secrets);
  }

  get capabilities(): Capabilities {
    return this.device.capabilities;
  }

  get latest(): Readonly<Observation> {
    return this.observation;
  }

  /** The screen before the last step that acted. There is none before the first. */
  get before(): Screen | undefined {
    return this.since.before;
  }

  /** What that step did, in words, as the device carried it out. */
  get actionsDone(): readonly string[] {
    return this.since.actionsDone;
  }

  /** Grows when a step acts, which an `If` may not. */
  get timesActed(): number {
    return this.stepsActed;
  }

  /** The app's reaction to the last action that was a step's own. */
  get reaction(): Readonly<Reaction> | undefined {
    return this.lastReaction;
  }

  /** The case checks the error page that the last action led to. */
  get errorPageExpected(): boolean {
    return this.onExpectedErrorPage;
  }

  get screen(): Screen {
    return this.latest.screen;
  }

  /** The latest frames with secrets painted over, unlike those of `latest`. */
  get frames(): Frames {
    return this.redactor.frames();
  }

  /** As `frames`, for a trace or a live view: what OCR could not read in a canvas is painted over too. */
  get framesToKeep(): Frames {
    return this.redactor.framesToKeep();
  }

  get view(): View {
    return {
      screen: this.screen,
      transients: [...this.since.earlierLog, ...this.latest.transients],
      affirmed: this.since.affirmed,
      history: this.history,
    };
  }

  get moment(): Moment {
    return { view: this.view, before: this.before, frames: this.framesToKeep };
  }

  /** The screen is still, and the app has nothing under way. */
  get calm(): boolean {
    return this.latest.settled && this.latest.pending === undefined && this.timersEndInMs === undefined;
  }

  /** The time since this device's own last action, whatever has been done elsewhere. */
  get sinceActionMs(): number {
    return this.latest.elapsedMs + (this.skipped?.ms ?? 0);
  }

  /** When the timers and animations end that the action set within the reaction window. A toast's own do not count. */
  get timersEndInMs(): number | undefined {
    const { work, screen } = this.latest;
    const since = this.sinceActionMs;
    const limit = this.services.settings.reactionWindowMs + timerSlackMs;
    const due = work?.dueAtMs.findLast((ms) => ms <= limit);
    if (
      due === undefined ||
      since > 2 * limit ||
      screen.nodes.some(({ state, window }) => state.toast && window !== 0)
    )
      return undefined;
    return Math.max(0, due - since) + timerSlackMs;
  }

  get actCount(): number {
    return this.acts.length;
  }

  /** What has been done since this was last called. */
  takeActs(): Act[] {
    return this.acts.splice(0);
  }

  now(): number {
    return this.services.now();
  }

  /** The next action starts a new log. */
  beginStep(): void {
    this.stepBegun ||= !this.isAside;
  }

  /** What `work` does is no step's own action, as when it clears an interrupt away. */
  async aside<T>(work: () => Promise<T>): Promise<T> {
    const was = this.isAside;
    this.isAside = true;
    try {
      return await work();
    } finally {
      this.isAside = was;
    }
  }

  /** Says whether a later step will ask what was shown over earlier ones, which costs a look before each action. */
  keepFullHistory(wanted: boolean): void {
    this.looksBack = wanted;
  }

  noteActionDone(words: string): void {
    this.since.actionsDone.push(words);
  }

  /** A step has found its target. If that came with a change, the change was wanted. */
  noteFound(isOn: (screen: Screen) => boolean): void {
    if (!this.isAside) this.passes.found(isOn);
  }

  /** An expectation has found this text. */
  affirm(text = ""): void {
    this.since.affirmed.add(textKey(text));
  }

  noteWaited(): void {
    for (const key of this.since.affirmed) this.since.waitedOn.add(key);
  }

  /** Whether an expectation found this text, and a `Wait` has followed. */
  wasWaitedOn(text = ""): boolean {
    return this.since.waitedOn.has(textKey(text));
  }

  expectErrorPage(): void {
    this.onExpectedErrorPage = true;
  }

  markInterrupted(): void {
    if (this.lastReaction) this.lastReaction.interrupted = true;
  }

  /** Gives all that `work` does one reaction, whether it touches the screen several times or never. */
  async asOneAction(work: () => Promise<unknown>): Promise<void> {
    const { screen: from, lastReaction: earlier } = this;
    await work();
    if (this.lastReaction && this.lastReaction !== earlier) this.lastReaction.from = from;
    else this.lastReaction = { from, to: from, reacted: false, transients: [] };
  }

  /** Another phone has acted, or a request has been sent, since the last look. What counts from now on is what follows that. */
  actedElsewhere(): void {
    const { transients, elapsedMs } = this.latest;
    const { entries = 0, ms = 0 } = this.skipped ?? {};
    this.passes.confirm();
    this.passes.acted("elsewhere", true);
    this.skipped = { entries: entries + transients.length, ms: ms + elapsedMs };
    this.since = new SinceStepActed(this.screen);
    this.reactionIsOpen = false;
    this.observation = { ...this.latest, transients: [], elapsedMs: 0, reacted: false };
  }

  async act(action: Action, { reactionDue = true, aside = this.isAside } = {}): Promise<ActOutcome> {
    const { name, actions } = this.capabilities;
    if (!actions.includes(action.kind))
      throw new DeviceError(
        "unsupported",
        message("case.device-lacks", { device: name, action: action.kind }),
      );
    // A phone drops its log at an action, with all that came since the last look, perhaps while a model thought.
    if (this.looksBack) {
      const last = await this.watcher.observe();
      this.history.note(last);
      this.diagnostics.see(last);
      this.passes.see(last, this.view.transients, () => this.framesToKeep);
    }
    const outcome = await this.watcher.act(action, {
      reactionWindowMs: reactionDue ? this.services.settings.reactionWindowMs : 0,
    });
    if (outcome.kind === "refused") {
      await this.look();
      return outcome;
    }
    if (action.kind !== "reveal")
      this.acts.push({
        kind: action.kind === "sweep" ? "scroll" : action.kind,
        box: boxOf(action),
        frame: this.framesToKeep.b,
      });
    this.reactionIsOpen = !aside && action.kind !== "reveal";
    if (this.reactionIsOpen) {
      this.lastReaction = { from: this.screen, to: this.screen, reacted: false, transients: [] };
      this.passes.confirm();
    }
    const beginsStep = this.stepBegun && !aside;
    this.passes.acted("here", beginsStep);
    this.incidents.acted(beginsStep);
    this.onExpectedErrorPage = false;
    if (beginsStep) {
      this.since = new SinceStepActed(this.screen);
      this.stepsActed++;
      // Bringing the target into view is not yet the step's action.
      this.stepBegun = action.kind === "reveal";
    } else {
      const unseen = outcome.observation.endedLog?.slice(
        (this.skipped?.entries ?? 0) + this.latest.transients.length,
      );
      this.since.earlierLog = withoutOwnDialogs([...this.view.transients, ...(unseen ?? [])], this.screen);
    }
    this.take(outcome.observation, true);
    return outcome;
  }

  async look(): Promise<void> {
    this.take(await this.watcher.observe());
  }

  /** Has the canvases in view read until the next action, and searched for `patches`. Answers whether that is new. */
  async readPictures(patches?: string[]): Promise<boolean> {
    const read = await this.watcher.ask(this.before, patches);
    if (!read) return false;
    this.since.before = read.before;
    this.take(read.now);
    return true;
  }

  /** Also ends when the screen grows calm. Only a `Deadline` calls this. */
  async awaitChange(until: number): Promise<boolean> {
    const leftMs = until - this.now();
    if (leftMs <= 0) return false;
    this.take(await this.watcher.waitForChange(Math.min(leftMs, this.timersEndInMs ?? leftMs)));
    return true;
  }

  checkAlive(): void {
    const { fatal } = this.incidents;
    if (fatal) throw Stop.failed("app.incident", { incident: fatal });
  }

  private see(observation: Observation, acted: boolean): void {
    this.redactor.see(observation, acted);
    this.diagnostics.see(observation);
    this.passes.see(observation, this.view.transients, () => this.framesToKeep);
    this.incidents.see(observation);
    if (acted) this.services.onFrames?.(this.framesToKeep);
  }

  private take(whole: Observation, acted = false): void {
    this.history.note(whole, acted);
    if (acted) this.skipped = undefined;
    const observation = withoutSkipped(whole, this.skipped);
    this.observation = observation;
    this.see(observation, acted);
    const { screen: to, reacted, transients } = observation;
    if (this.lastReaction && this.reactionIsOpen)
      Object.assign(this.lastReaction, { to, reacted, transients });

    this.checkAlive();
  }
}
