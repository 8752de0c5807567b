import { setTimeout as pause } from "node:timers/promises";
import type { LiveRun, Perform, Recorded } from "@tapproof/api/live";
import { UnknownVariable, type Variables } from "@tapproof/cases";
import {
  GestureRefused,
  InteractiveRun,
  type Models,
  maskData,
  Secrets,
  type Services,
} from "@tapproof/engine";
import { type Message, message, Refusal, reasonOf } from "@tapproof/messages";
import { DeviceError } from "@tapproof/protocol";
import { because } from "@tapproof/results";
import { type Address, createServices, fillAddress, InputError, type ServiceOptions } from "@tapproof/runner";
import { CommandQueue } from "./command-queue.ts";
import { Feed, type Snapshot } from "./feed.ts";
import type { SessionInput } from "./input.ts";
import { Journal, onlyInMemory, type StepOutcome, type StepRequest } from "./journal.ts";
import { observedDevice } from "./observed-device.ts";
import { type RunRequest, UnsavedCase } from "./unsaved-case.ts";

export interface SessionOptions extends Pick<ServiceOptions, "device" | "http" | "accounts" | "settings"> {
  phone: boolean;
  /** Read anew for each command, since the suite may be edited while the session lasts. */
  input(): Promise<SessionInput>;
  models(): Promise<Models | undefined>;
  /** What is stored for a saved case. The session only reads it. */
  stores(caseId: string | undefined): Promise<Pick<Services, "recordings" | "memory" | "baselines">>;
  /** Gives the remedies of a refusal in the front end's own terms. */
  reword?(said: Message): Message;
  /** Throws if the device may not open this. */
  allow?(url: string): Promise<void>;
  /** Told where the app is about to start, before `allow` is asked. */
  onStarting?(url: string): Promise<void>;
}

const watchMs = 20_000;
/** A screen that never stops changing is sent no more often than this. */
const betweenLooksMs = 100;
const afterTroubleMs = 2_000;
const nothingOpen = message("session.nothing-open");

/** A device that one person or assistant drives, a gesture or a step at a time. */
export class Session {
  private readonly secrets = new Secrets({});
  readonly feed = new Feed(this.secrets);
  readonly queue = new CommandQueue((signal) => this.watch(signal));
  readonly journal = new Journal(this.secrets);
  /** Why the device could not be watched, when it last could not. */
  deviceTrouble: Message | undefined;
  /** Called each time that the last waiting command has ended. */
  onIdle: (() => void) | undefined;
  private readonly services: Services;
  /** The journal's steps that wait or run, by their keys. */
  private readonly stoppers = new Map<string, AbortController>();
  private interactive: InteractiveRun | undefined;
  /** Replaces the input's address, once the app has been restarted at another. */
  private address: Address | undefined;
  /** The variables as they were last given, without what steps have remembered since. */
  private variables: Variables = {};
  private readonly passwords: Variables = {};
  /** Where the app was started. An HTTP step's path is relative to it. */
  private app = "";
  private running = false;
  private runs = 0;

  constructor(private readonly options: SessionOptions) {
    const { queue, feed } = this;
    const { http, accounts, settings, allow = async () => {} } = options;
    const device = observedDevice(options.device, (observation) => feed.show(observation), allow);
    this.services = {
      ...createServices({ device, http, accounts, settings }),
      get signal() {
        return queue.signal;
      },
    };
  }

  /** An app that does not open leaves the session with its `trouble`, to be tried again. */
  async restart(typed?: string): Promise<void> {
    await this.command(async () => {
      const input = await this.options.input();
      const address: Address | undefined =
        typed === undefined ? this.address : { kind: "either", text: typed };
      const app = await this.appFor(address ?? input.target.address, this.applyVariables(input));
      this.address = address;
      if (app === undefined && !this.options.phone) return;
      await this.open(app).catch((error: unknown) => {
        if (!(error instanceof DeviceError)) throw error;
      });
    });
  }

  look(withPicture: boolean): Promise<Snapshot> {
    return this.feed.look(withPicture);
  }

  perform({ gesture, language }: Perform): Promise<Recorded> {
    return this.command(async () => {
      const { interactive } = this;
      if (!interactive) throw new Refusal("conflict", nothingOpen);
      // A path or a variable goes into the step as it is.
      const typed = gesture.kind === "open" && !/^[/?#.]|\$\{/.test(gesture.target);
      const made = typed
        ? {
            ...gesture,
            target: fillAddress({ kind: "either", text: gesture.target }, {}, this.options.phone),
          }
        : gesture;
      const recorded = await interactive.perform(made, language);
      const name = recorded.newVariable;
      if (name) this.passwords[name] = interactive.variables[name] ?? "";
      return recorded;
    });
  }

  async run(request: RunRequest): Promise<LiveRun> {
    const [input, models] = await Promise.all([this.options.input(), this.options.models()]);
    const unsaved = new UnsavedCase(request, input);
    const number = this.runs + 1;
    const report = (
      status: LiveRun["status"],
      why: Pick<LiveRun, "reason" | "cause"> = { reason: "" },
    ): LiveRun => {
      const run = { number, status, ...why, steps: unsaved.steps };
      this.feed.set({ run });
      return run;
    };
    const running = this.command(async () => {
      const variables = this.applyVariables(input, unsaved.row);
      let interactive = request.only === undefined ? undefined : this.interactive;
      if (!interactive) {
        const app = await this.appFor(this.address ?? input.target.address, variables);
        if (app === undefined) throw new Refusal("conflict", message("session.no-address"));
        interactive = await this.open(app);
      }
      Object.assign(this.services, { models }, await this.options.stores(request.caseId));
      this.services.onEvent = (event) => {
        unsaved.note(event);
        report("running");
      };
      const { suite, testCase } = unsaved;
      return interactive.run({ suite, testCase, variables, app: this.app }, (place) => unsaved.runs(place));
    });
    [this.running, this.runs] = [true, number];
    const begun = report("running");
    const ended = running
      .finally(() => {
        this.running = false;
      })
      .then(
        ({ status, reason, cause }) => report(status, status === "passed" ? undefined : { reason, cause }),
        (error: unknown) => report("error", because(reasonOf(error))),
      );
    return request.wait ? ended : begun;
  }

  cancel(): void {
    if (this.running) this.queue.cancel();
  }

  /** Adds one step to the journal, and runs it. With no step, it runs the suite's set-up. */
  async step({ key, step }: StepRequest): Promise<StepOutcome> {
    const stopper = new AbortController();
    const { signal } = stopper;
    this.stoppers.set(key, stopper);
    const work = async (): Promise<StepOutcome> => {
      const { interactive, options, services } = this;
      const [input, models, { memory, baselines }] = await Promise.all([
        options.input(),
        options.models(),
        options.stores(undefined),
      ]);
      if (!interactive) throw new Refusal("conflict", (await this.look(false)).troubleMessage ?? nothingOpen);
      if (signal.aborted) throw new Refusal("conflict", message("session.step-cancelled"));
      signal.addEventListener("abort", () => this.queue.cancel());
      Object.assign(services, { models, memory, baselines, recordings: onlyInMemory, onEvent() {} });
      const given = { app: this.app, variables: this.applyVariables(input), phone: options.phone };
      const outcome = await this.journal.run(interactive, input, given, step);
      return { ...outcome, look: await this.look(false) };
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
    if (this.running) throw new Refusal("conflict", message("session.busy"), { code: "busy" });
    return this.queue.take(() =>
      work().catch((error: unknown) => {
        const { aborted, reason } = this.queue.signal;
        if (aborted)
          throw reason instanceof Refusal ? reason : new Refusal("conflict", message("session.run-stopped"));
        const mistake = error instanceof UnknownVariable || error instanceof InputError;
        if (!mistake && !(error instanceof GestureRefused || error instanceof DeviceError)) throw error;
        const said = maskData(reasonOf(error), this.secrets);
        throw new Refusal(mistake ? "invalid" : "conflict", this.options.reword?.(said) ?? said);
      }),
    );
  }

  /** Takes in the variables as they now stand. A value that a step has remembered stays, unless its source has changed. */
  private applyVariables({ target }: SessionInput, row: Variables = {}): Variables {
    const variables = { ...this.passwords, ...target.variables, ...row };
    for (const name of new Secrets(variables, target.secrets).names)
      this.secrets.add(variables[name] ?? "", name);
    for (const [name, value] of Object.entries(variables))
      if (this.interactive && this.variables[name] !== value) this.interactive.variables[name] = value;
    this.variables = variables;
    return variables;
  }

  private async appFor(address: Address | undefined, variables: Variables): Promise<string | undefined> {
    if (!address) return undefined;
    const app = fillAddress(address, variables, this.options.phone);
    await this.options.onStarting?.(app);
    await this.options.allow?.(app);
    return app;
  }

  private async open(app: string | undefined): Promise<InteractiveRun> {
    [this.interactive, this.app] = [undefined, app ?? ""];
    try {
      this.interactive = await InteractiveRun.start(this.services, app, { ...this.variables }, this.secrets);
      return this.interactive;
    } catch (error) {
      this.troubled(error, this.queue.signal);
      throw error;
    }
  }

  private async watch(signal: AbortSignal): Promise<void> {
    this.onIdle?.();
    while (this.interactive && !signal.aborted) {
      this.deviceTrouble = await this.interactive.watch(watchMs).then(
        () => undefined,
        (error: unknown) => this.troubled(error, signal),
      );
      await pause(this.deviceTrouble ? afterTroubleMs : betweenLooksMs, undefined, { signal }).catch(
        () => undefined,
      );
    }
  }

  private troubled(error: unknown, signal: AbortSignal): Message | undefined {
    if (signal.aborted) return undefined;
    this.feed.showTrouble(reasonOf(error));
    return maskData(reasonOf(error), this.secrets);
  }
}
