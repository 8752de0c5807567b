import { message, say } from "@tapproof/messages";
import {
  type Action,
  type ActOptions,
  type ActOutcome,
  type Capabilities,
  type Device,
  DeviceError,
  type Observation,
  type ResetMode,
  type Screen,
} from "@tapproof/protocol";
import { Actor } from "./actor.ts";
import { Camera } from "./camera.ts";
import { type Driver, type Identity, unsupported } from "./driver.ts";
import { Incidents } from "./incidents.ts";
import { readStart } from "./start.ts";
import { readBack } from "./typing.ts";
import { type PollingTimes, Watcher } from "./watcher.ts";

export interface PollingOptions {
  resetMode?: ResetMode;
  /** Each case's app starts with all the permissions that it asks for. */
  grant?: boolean;
  times?: Partial<PollingTimes>;
}

const closingMs = 10_000;

/** A phone that sends no events, and so is read again and again: Appium's, or one on ADB. */
export class PollingDevice implements Device {
  private readonly watcher: Watcher;
  private readonly actor: Actor;
  private readonly camera: Camera;
  private readonly incidents: Incidents;
  /** The Screen that the sender chooses its next action from. */
  private told: Screen;

  constructor(
    private readonly driver: Driver,
    private readonly options: PollingOptions = {},
  ) {
    this.watcher = new Watcher(driver, options.times);
    this.actor = new Actor(driver, this.watcher);
    this.camera = new Camera(driver);
    this.incidents = new Incidents(driver);
    this.told = this.watcher.snapshot.screen;
    this.watcher.onNotice = () => this.camera.sawNotice(this.watcher.snapshot.screen);
  }

  get capabilities(): Capabilities {
    const { name, actions, identity } = this.driver;
    return { name, model: `${identity.model} ${identity.os}`, actions };
  }

  get identity(): Identity {
    return this.driver.identity;
  }

  /** Throws unless the device can read its screen and take a picture of it. */
  async check(signal: AbortSignal): Promise<void> {
    await this.driver.connect(signal);
    await this.watcher.read(signal);
    await this.camera.take(this.watcher.snapshot.screen).catch((cause: unknown) => {
      if (cause instanceof DeviceError) throw cause;
      throw new DeviceError("unavailable", message("phone.no-picture"), {
        cause,
      });
    });
  }

  /** An empty `target` stands for the device's own app. */
  async reset(target: string, signal: AbortSignal, mode = this.options.resetMode): Promise<Observation> {
    const { driver, watcher, actor } = this;
    await this.camera.finish();
    await driver.connect(signal);
    const name = target || driver.ownApp;
    const start = name === undefined ? undefined : readStart(name);
    if (start?.kind !== "app" && (mode === "clear" || this.options.grant))
      throw unsupported(message("phone.no-app-to-prepare"));
    await actor.undo(signal);
    actor.app = start?.kind === "app" ? start.app : undefined;
    if (actor.app) {
      await driver.stop(actor.app, signal);
      if (mode === "clear") await driver.clear(actor.app, signal);
      if (this.options.grant) await driver.grant(actor.app, signal);
    }
    await this.incidents.forget(actor.app, signal);
    // The last case's toast is no part of this one.
    await this.awaitNoToast(signal);
    watcher.reader.forget();
    this.begin(false);
    if (!start) await driver.renew(signal);
    else await (start.kind === "app" ? driver.start(start.app, signal) : driver.openLink(start.link, signal));
    await watcher.read(signal);
    // What is in front may rightly be a permission dialog, or the app's crash.
    const arrived = ({ screen, floating } = watcher.snapshot): boolean =>
      !actor.app || [actor.app, ""].includes(screen.app) || floating.length > 0;
    const came = await watcher.until(arrived, signal);
    await watcher.settle(0, signal);
    const observation = await this.report(signal);
    if (!came && !observation.incidents.some(({ kind }) => kind === "crash")) {
      throw new DeviceError(
        "unavailable",
        message("phone.not-in-front", { app: String(actor.app), front: observation.screen.app }),
      );
    }
    // What a new session keeps of an app is up to its capabilities.
    const reset = start && (mode === "clear" ? "cleared" : "relaunched");
    return { ...observation, reset, ...this.caveat };
  }

  async observe(signal: AbortSignal): Promise<Observation> {
    await this.watcher.read(signal);
    this.camera.forgetB();
    return this.report(signal);
  }

  async act(action: Action, { reactionWindowMs }: ActOptions, signal: AbortSignal): Promise<ActOutcome> {
    const { watcher, actor } = this;
    const scrolling = action.kind === "scroll" || action.kind === "reveal";
    await this.camera.finish();
    await watcher.fresh(signal);
    if (reactionWindowMs > 0) await this.awaitNoToast(signal);
    const prepared = await actor.plan(action, this.told, signal);
    if (typeof prepared === "string") return { kind: "refused", reason: prepared };

    const endedLog = watcher.transients;
    this.incidents.expect(action, watcher.snapshot.screen, actor.app);
    this.begin(scrolling);
    if (action.kind === "tap") watcher.tracker.ambient.expectChanges(action.count ?? 1);
    await prepared();
    const doneAt = performance.now();
    await watcher.read(signal);
    await watcher.until(() => watcher.tracker.reacted, signal, doneAt + reactionWindowMs);
    await watcher.settle(doneAt, signal);
    return {
      kind: "done",
      observation: { ...(await this.report(signal)), endedLog },
      fieldHolds:
        action.kind === "type" && actor.field ? readBack(watcher, actor.field, action.text) : undefined,
    };
  }

  async waitForChange(revision: number, timeoutMs: number, signal: AbortSignal): Promise<Observation> {
    const { watcher } = this;
    const changed = (): boolean => watcher.tracker.revision > revision;
    if (!(await watcher.until(changed, signal, performance.now() + timeoutMs))) {
      // The wait was in vain, which a missed message would explain, so the warning is given again.
      return { ...(await this.report(signal)), ...this.caveat };
    }
    await watcher.settle(0, signal);
    return this.report(signal);
  }

  async close(): Promise<void> {
    await this.camera.finish();
    await this.actor.undo(AbortSignal.timeout(closingMs)).catch(() => undefined);
    await this.driver.close();
  }

  private get caveat(): Pick<Observation, "warnings" | "warningMessages"> {
    return { warnings: [say(this.driver.caveat, "en")], warningMessages: [this.driver.caveat] };
  }

  private begin(scrolling: boolean): void {
    this.watcher.begin(scrolling);
    this.camera.begin();
  }

  /** A toast stays in the source for some seconds, and until it goes the same words again could not be told from it. */
  private async awaitNoToast(signal: AbortSignal): Promise<void> {
    await this.watcher.until(() => this.watcher.snapshot.toasts.length === 0, signal);
  }

  private async report(signal: AbortSignal): Promise<Observation> {
    const { tracker, transients, still, lookedAt } = this.watcher;
    const { screen, revision, reacted, actedAt } = tracker;
    const incidents = await this.incidents.find(screen, this.actor.app, signal);
    this.told = screen;
    return {
      screen,
      revision,
      // The time of the screen's last reading: what came since is not known yet.
      elapsedMs: Math.max(0, Math.round(lookedAt - actedAt)),
      transients,
      reacted,
      settled: still,
      incidents,
      frames: this.camera.frames(screen, revision),
    };
  }
}
