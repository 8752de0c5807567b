import {
  type Action,
  type ActOutcome,
  type Capabilities,
  DeviceError,
  type Frames,
  type Incident,
  mostTransients,
  type Observation,
  readings,
  type Screen,
  type Transient,
} from "@tapproof/protocol";
import type { Act } from "@tapproof/results";
import type { Secrets } from "../core/secrets/secrets.ts";
import { Stop } from "../core/stop.ts";
import type { View } from "../judge/finding.ts";
import { History } from "../judge/history.ts";
import { type Moment, PassWatch } from "../judge/pass-watch.ts";
import type { Services } from "../ports/services.ts";
import { CanvasWatcher } from "./canvas/canvas-watcher.ts";
import { DiagnosticLog } from "./diagnostics.ts";
import { FrameRedactor } from "./redaction/frame-redactor.ts";

/** What followed one action. It is kept up to date until the next. */
export interface Reaction {
  from: Screen;
  to: Screen;
  reacted: boolean;
  transients: readonly Transient[];
  /** An interrupt came up in it. */
  interrupted?: boolean;
}

/** A timer is set a little after its action, and fires a little after its time. */
const timerSlackMs = 100;

/** Holds the device for one case, and what it has shown since the last step that acted. */
export class DeviceSession {
  /** The Screen before that step. There is none before the first. */
  before: Screen | undefined;
  readonly affirmed = new Set<string>();
  /** Those of `affirmed` that a `Wait` has followed. Checked again, they must be on screen still. */
  readonly waitedOn = new Set<string>();
  readonly history = new History();
  readonly passes = new PassWatch();
  /** The case checks the error page that the last action led to. */
  errorPageExpected = false;
  /** The HTTP 5xx answers of the whole case. */
  readonly serverErrors = new Set<string>();
  readonly diagnostics: DiagnosticLog;
  /** A later step will ask what was shown over earlier ones. */
  looksBack = false;
  /** What that step did, in words, as the device carried it out. */
  actionsDone: string[] = [];
  /** Grows when a step acts, which an `If` may not. */
  timesActed = 0;
  /** Of the last action that was a step's own. */
  reaction: Reaction | undefined;
  private reactionIsOpen = false;
  private acts: Act[] = [];
  private earlier: Transient[] = [];
  private incidents: Incident[] = [];
  private lastStepsIncidents: Incident[] = [];
  private stepBegun = false;
  /** How much of the device's log, and of its clock, came before an action elsewhere. */
  private passed: { entries: number; ms: number } | undefined;
  private warnings: Set<string>;
  private readonly redactor: FrameRedactor;

  private constructor(
    private readonly services: Services,
    private readonly watcher: CanvasWatcher,
    public latest: Observation,
    secrets: Secrets,
  ) {
    this.warnings = new Set(latest.warnings);
    this.diagnostics = new DiagnosticLog(secrets);
    this.redactor = new FrameRedactor(secrets, services.imaging, services.now);
    this.history.note(latest);
    this.see(latest, true);
  }

  static async start(
    services: Services,
    app: string,
    keepScreen: boolean | undefined,
    secrets: Secrets,
  ): Promise<DeviceSession> {
    const { device, signal } = services;
    const watcher = new CanvasWatcher(services, secrets);
    const first = await (keepScreen ? device.observe(signal) : device.reset(app, signal));
    return new DeviceSession(services, watcher, await watcher.open(first), secrets);
  }

  get capabilities(): Capabilities {
    return this.services.device.capabilities;
  }

  get screen(): Screen {
    return this.latest.screen;
  }

  /** With no secret in them, unlike those of `latest`. */
  get frames(): Frames {
    return this.redactor.frames();
  }

  /** For a trace or a live view, which must not have what was not read in a canvas either. */
  get framesToKeep(): Frames {
    return this.redactor.framesToKeep();
  }

  get view(): View {
    return {
      screen: this.screen,
      transients: [...this.earlier, ...this.latest.transients],
      affirmed: this.affirmed,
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

  /** Since this device's own last action, whatever has been done elsewhere. */
  get sinceActionMs(): number {
    return this.latest.elapsedMs + (this.passed?.ms ?? 0);
  }

  /** Of the timers and animations that the action set for its first moments. With a toast up, they are taken for its own. */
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

  /** Another app is in front, or a request of the last two steps was lost. The app cannot be blamed. */
  get outage(): string | undefined {
    const recent = [...this.lastStepsIncidents, ...this.incidents, ...this.latest.incidents];
    const displaced = this.latest.incidents.find(({ kind }) => kind === "displaced");
    return (displaced ?? recent.findLast(({ kind }) => kind === "network"))?.message;
  }

  get scriptErrors(): string[] {
    const all = [...this.incidents, ...this.latest.incidents];
    return all.filter(({ kind }) => kind === "script-error").map(({ message }) => message);
  }

  /** What the device has warned of since this was last called, each once. One that still stands comes again. */
  takeWarnings(): string[] {
    const warnings = [...this.warnings];
    this.warnings = new Set(this.latest.warnings);
    return warnings;
  }

  get actCount(): number {
    return this.acts.length;
  }

  /** What has been done since this was last called. */
  takeActs(): Act[] {
    return this.acts.splice(0);
  }

  /** The next action starts a new log, unless it only clears an interrupt away. */
  beginStep(): void {
    this.stepBegun = true;
  }

  /** Another phone has acted, or a request has been sent, since the last look. What counts from now on is what follows that. */
  actedElsewhere(): void {
    const { transients, elapsedMs } = this.latest;
    const { entries = 0, ms = 0 } = this.passed ?? {};
    this.passes.confirm();
    this.passes.acted("elsewhere", true);
    this.passed = { entries: entries + transients.length, ms: ms + elapsedMs };
    Object.assign(this, { before: this.screen, earlier: [], actionsDone: [], reactionIsOpen: false });
    this.latest = { ...this.latest, transients: [], elapsedMs: 0, reacted: false };
    this.affirmed.clear();
    this.waitedOn.clear();
  }

  async act(action: Action, { reactionDue = true, aside = false } = {}): Promise<ActOutcome> {
    const { device, settings } = this.services;
    if (!device.capabilities.actions.includes(action.kind)) {
      throw new DeviceError(
        "unsupported",
        `The ${device.capabilities.name} device cannot do "${action.kind}". Use another device.`,
      );
    }
    // A phone drops its log at an action, with all that came since the last look, perhaps while a model thought.
    if (this.looksBack) {
      const last = await this.watcher.observe();
      this.history.note(last);
      this.diagnostics.see(last);
      this.passes.see(last, this.view.transients, () => this.framesToKeep);
    }
    const outcome = await this.watcher.act(action, {
      reactionWindowMs: reactionDue ? settings.reactionWindowMs : 0,
    });
    if (outcome.kind === "refused") {
      await this.look();
      return outcome;
    }
    const box =
      action.kind === "tapAt"
        ? { ...action.point, width: 0, height: 0 }
        : "node" in action
          ? action.node?.bounds
          : "nodes" in action
            ? action.nodes?.[0]?.bounds
            : undefined;
    if (action.kind !== "reveal")
      this.acts.push({
        kind: action.kind === "sweep" ? "scroll" : action.kind,
        box,
        frame: this.framesToKeep.b,
      });
    this.reactionIsOpen = !aside && action.kind !== "reveal";
    if (this.reactionIsOpen)
      this.reaction = { from: this.screen, to: this.screen, reacted: false, transients: [] };
    const seen = [...this.incidents, ...this.latest.incidents];
    if (this.reactionIsOpen) this.passes.confirm();
    this.passes.acted("here", this.stepBegun && !aside);
    this.errorPageExpected = false;
    if (this.stepBegun && !aside) {
      Object.assign(this, {
        before: this.screen,
        earlier: [],
        actionsDone: [],
        timesActed: this.timesActed + 1,
        incidents: [],
        lastStepsIncidents: seen,
      });
      this.affirmed.clear();
      this.waitedOn.clear();
      // Bringing the target into view is not yet the step's action.
      this.stepBegun = action.kind === "reveal";
    } else Object.assign(this, { earlier: this.logSoFar(outcome.observation), incidents: seen });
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
    this.before = read.before;
    this.take(read.now);
    return true;
  }

  /** Waits for the screen to change or grow calm, but not past `deadline`. Answers false if time was already up. */
  async awaitChange(deadline: number): Promise<boolean> {
    const leftMs = deadline - this.services.now();
    if (leftMs <= 0) return false;
    this.take(await this.watcher.waitForChange(Math.min(leftMs, this.timersEndInMs ?? leftMs)));
    return true;
  }

  checkAlive(): void {
    const fatal = this.latest.incidents.find(({ kind }) => kind === "crash" || kind === "not-responding");
    if (fatal) throw new Stop("failed", `${fatal.message}.`);
  }

  /** A list or dialog that one action of a step opens and the next closes was a means, and is not a notice. */
  private logSoFar({ endedLog = [] }: Observation): Transient[] {
    const standing = readings(this.screen).filter(({ parts }) => !parts.some(({ state }) => state.toast));
    const texts = new Set(standing.map(({ text }) => text));
    const unseen = endedLog.slice((this.passed?.entries ?? 0) + this.latest.transients.length);
    return [...this.view.transients, ...unseen].map((entry) =>
      texts.has(entry.text) ? { ...entry, notice: false } : entry,
    );
  }

  private see(observation: Observation, acted: boolean): void {
    this.redactor.see(observation, acted);
    this.diagnostics.see(observation);
    this.passes.see(observation, this.view.transients, () => this.framesToKeep);
    for (const { kind, message } of observation.incidents)
      if (kind === "server-error") this.serverErrors.add(message);
    if (acted) this.services.onFrames?.(this.framesToKeep);
  }

  private withoutPassed(whole: Observation): Observation {
    if (!this.passed) return whole;
    if (whole.transients.length >= mostTransients)
      throw new Stop(
        "error",
        "A phone's screen changed too often to follow while it waited. Act on it in between.",
      );
    const { entries, ms } = this.passed;
    const transients = whole.transients.slice(entries).map((one) => ({ ...one, atMs: one.atMs - ms }));
    return { ...whole, transients, elapsedMs: whole.elapsedMs - ms, reacted: transients.length > 0 };
  }

  private take(whole: Observation, acted = false): void {
    this.history.note(whole, acted);
    if (acted) this.passed = undefined;
    const observation = this.withoutPassed(whole);
    this.latest = observation;
    this.see(observation, acted);
    const { screen: to, reacted, transients } = observation;
    if (this.reaction && this.reactionIsOpen) Object.assign(this.reaction, { to, reacted, transients });
    for (const warning of observation.warnings ?? []) this.warnings.add(warning);
    this.checkAlive();
  }
}
