import { setTimeout as pause } from "node:timers/promises";
import type { LiveRun, Perform, Recorded } from "@tapproof/api/live";
import { UnknownVariable, type Variables } from "@tapproof/cases";
import {
  defaultSettings,
  GestureRefused,
  InteractiveRun,
  type Models,
  Secrets,
  type Services,
} from "@tapproof/engine";
import { Refusal } from "@tapproof/messages";
import { type Device, DeviceError } from "@tapproof/protocol";
import { imaging, messageOf, withoutFlags } from "@tapproof/runner";
import { Turns } from "./command-queue.ts";
import { Feed } from "./feed.ts";
import { Journal, onlyInMemory, type StepRequest, type Turn } from "./journal.ts";
import { watchedDevice } from "./observed-device.ts";
import { readAddress, type Setting } from "./setting.ts";
import { Draft, type RunDraft } from "./unsaved-case.ts";

export interface Surroundings extends Pick<Services, "http" | "accounts"> {
  device: Device;
  phone: boolean;
  /** With no address, the device's own app is started afresh, rather than the screen being left as it is. */
  hasOwnApp?: boolean;
  settings?: Services["settings"];
  setting(): Promise<Setting>;
  models(): Promise<Models | undefined>;
  /** What a saved case has to go on, to read only. */
  knowledge(caseId: string | undefined): Promise<Pick<Services, "recordings" | "memory" | "baselines">>;
  /** Throws if the device may not open this. */
  allow(url: string): Promise<void>;
  /** Told where the app is about to start, before `allow` is asked. */
  starting?(url: string): Promise<void>;
}

const watchMs = 20_000;
/** A screen that never stops changing is sent no more often than this. */
const betweenLooksMs = 100;
const afterTroubleMs = 2_000;
const nothingOpen = "No app is open on this device. Give its address, and open it.";

/** A device in one person's hands, on the server that holds it. It knows nothing of HTTP, nor of who they are. */
export class Session {
  readonly secrets = new Secrets({});
  readonly feed = new Feed(this.secrets);
  readonly turns = new Turns((signal) => this.watch(signal));
  /** Why the device could not be watched, when it last could not. */
  deviceTrouble: string | undefined;
  readonly journal = new Journal(this.secrets);
  private readonly services: Services;
  /** The journal's steps that wait or run, by their keys. */
  private readonly stoppers = new Map<string, AbortController>();
  private rehearsal: InteractiveRun | undefined;
  /** Takes the place of the setting's, once the app has been started elsewhere. */
  private address: string | undefined;
  /** The variables as they were last given, without what steps have remembered since. */
  private given: Variables = {};
  private readonly passwords: Variables = {};
  /** Where the app was started, which a request's path goes by. */
  private app = "";
  private running = false;
  private runs = 0;

  constructor(private readonly around: Surroundings) {
    const { turns, feed } = this;
    this.services = {
      device: watchedDevice(around.device, (observation) => feed.show(observation), around.allow),
      http: around.http,
      accounts: around.accounts,
      imaging,
      settings: around.settings ?? defaultSettings,
      now: () => performance.now(),
      onEvent() {},
      get signal() {
        return turns.signal;
      },
    };
  }

  /** An app that does not open leaves the session with its `trouble`, to be tried again. */
  async restart(target?: string): Promise<void> {
    await this.command(async () => {
      const setting = await this.around.setting();
      const app = await this.appFor(target ?? this.address ?? setting.address, this.give(setting));
      this.address = target ?? this.address;
      if (app === undefined && !this.around.phone) return;
      await this.open(app ?? (this.around.hasOwnApp ? "" : undefined)).catch((error: unknown) => {
        if (!(error instanceof DeviceError)) throw error;
      });
    });
  }

  perform({ gesture, language }: Perform): Promise<Recorded> {
    return this.command(async () => {
      const { rehearsal } = this;
      if (!rehearsal) throw new Refusal("conflict", nothingOpen);
      // A path or a variable goes into the step as it is.
      const typed = gesture.kind === "open" && !/^[/?#.]|\$\{/.test(gesture.target);
      const made = typed
        ? { ...gesture, target: readAddress(gesture.target, {}, this.around.phone) }
        : gesture;
      const recorded = await rehearsal.perform(made, language);
      const name = recorded.newVariable;
      if (name) this.passwords[name] = rehearsal.variables[name] ?? "";
      return recorded;
    });
  }

  async run(request: RunDraft): Promise<LiveRun> {
    const [setting, models] = await Promise.all([this.around.setting(), this.around.models()]);
    const draft = new Draft(request, setting);
    const number = this.runs + 1;
    const tell = (status: LiveRun["status"], reason = ""): LiveRun => {
      const run = { number, status, reason, steps: draft.steps };
      this.feed.set({ run });
      return run;
    };
    const running = this.command(async () => {
      const variables = this.give(setting, draft.row);
      let rehearsal = request.only === undefined ? undefined : this.rehearsal;
      if (!rehearsal) {
        const app = await this.appFor(this.address ?? setting.address, variables);
        if (app === undefined)
          throw new Refusal(
            "conflict",
            "Nothing says which app to start. Give the suite a url or an app, or open one here.",
          );
        rehearsal = await this.open(app);
      }
      Object.assign(this.services, { models }, await this.around.knowledge(request.caseId));
      this.services.onEvent = (event) => {
        draft.hear(event);
        tell("running");
      };
      const { suite, testCase } = draft;
      return rehearsal.run({ suite, testCase, variables, app: this.app }, (place) => draft.runs(place));
    });
    [this.running, this.runs] = [true, number];
    const begun = tell("running");
    const ended = running
      .finally(() => {
        this.running = false;
      })
      .then(
        ({ status, reason }) => tell(status, status === "passed" ? "" : reason),
        (error: unknown) => tell("error", messageOf(error)),
      );
    return request.wait ? ended : begun;
  }

  cancel(): void {
    if (this.running) this.turns.cancel();
  }

  /** Adds one step to the journal, and runs it. With no step, it runs the suite's set-up. */
  async step({ key, step }: StepRequest): Promise<Turn> {
    const stopper = new AbortController();
    const { signal } = stopper;
    this.stoppers.set(key, stopper);
    const work = async (): Promise<Turn> => {
      const { rehearsal, around, services } = this;
      const [setting, models, { memory, baselines }] = await Promise.all([
        around.setting(),
        around.models(),
        around.knowledge(undefined),
      ]);
      if (!rehearsal) throw new Refusal("conflict", (await this.feed.look(false)).trouble ?? nothingOpen);
      if (signal.aborted) throw new Refusal("conflict", "The step was cancelled.");
      signal.addEventListener("abort", () => this.turns.cancel());
      Object.assign(services, { models, memory, baselines, recordings: onlyInMemory, onEvent() {} });
      const given = { app: this.app, variables: this.give(setting), phone: around.phone };
      const outcome = await this.journal.run(rehearsal, setting, given, step);
      return { ...outcome, look: await this.feed.look(false) };
    };
    try {
      return await this.command(work);
    } finally {
      this.stoppers.delete(key);
    }
  }

  cancelStep(key: string): void {
    this.stoppers.get(key)?.abort();
  }

  private command<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.running)
      throw new Refusal("conflict", "Steps are running on this device. Wait for them, or stop them.", {
        code: "busy",
      });
    return this.turns.take(() =>
      work().catch((error: unknown) => {
        const { aborted, reason } = this.turns.signal;
        if (aborted)
          throw reason instanceof Refusal ? reason : new Refusal("conflict", "The run was stopped.");
        const mistake = error instanceof UnknownVariable;
        if (!mistake && !(error instanceof GestureRefused || error instanceof DeviceError)) throw error;
        throw new Refusal(mistake ? "invalid" : "conflict", withoutFlags(this.secrets.mask(error.message)));
      }),
    );
  }

  /** Takes in the variables as they now stand. A value that a step has remembered stays, unless its source has changed. */
  private give({ variables, secrets, suite }: Setting, row: Variables = {}): Variables {
    const given = { ...this.passwords, ...variables, ...row };
    for (const name of new Secrets(given, [...secrets, ...(suite.secrets ?? [])]).names)
      this.secrets.add(given[name] ?? "", name);
    for (const [name, value] of Object.entries(given))
      if (this.rehearsal && this.given[name] !== value) this.rehearsal.variables[name] = value;
    this.given = given;
    return given;
  }

  private async appFor(address: string | undefined, variables: Variables): Promise<string | undefined> {
    if (address === undefined) return undefined;
    const app = readAddress(address, variables, this.around.phone);
    await this.around.starting?.(app);
    await this.around.allow(app);
    return app;
  }

  private async open(app: string | undefined): Promise<InteractiveRun> {
    [this.rehearsal, this.app] = [undefined, app ?? ""];
    try {
      this.rehearsal = await InteractiveRun.start(this.services, app, { ...this.given }, this.secrets);
      return this.rehearsal;
    } catch (error) {
      this.troubled(error, this.turns.signal);
      throw error;
    }
  }

  private async watch(signal: AbortSignal): Promise<void> {
    while (this.rehearsal && !signal.aborted) {
      this.deviceTrouble = await this.rehearsal.watch(watchMs).then(
        () => undefined,
        (error: unknown) => this.troubled(error, signal),
      );
      await pause(this.deviceTrouble ? afterTroubleMs : betweenLooksMs, undefined, { signal }).catch(
        () => undefined,
      );
    }
  }

  private troubled(error: unknown, signal: AbortSignal): string | undefined {
    if (signal.aborted) return undefined;
    const trouble = this.secrets.mask(messageOf(error));
    this.feed.set({ trouble });
    return trouble;
  }
}
