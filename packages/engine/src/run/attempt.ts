import type { Variables } from "@tapproof/cases";
import { type Message, message } from "@tapproof/messages";
import type { ModelExchange, StepRecording, StepResult } from "@tapproof/results";
import type { CaseMemory } from "../ai/agent/case-memory.ts";
import type { Secrets } from "../core/secrets/secrets.ts";
import { Stop, stopFor } from "../core/stop.ts";
import type { CasePlan, Services } from "../ports/services.ts";
import type { CaseRecorder, RecordingSlot } from "../replay/recording/case-recorder.ts";
import type { DeviceSession } from "../screen/device-session.ts";
import type { StepContext } from "../step/context.ts";
import { type AgendaItem, readsSecret } from "./agenda.ts";
import { watchToEnd } from "./last-watch.ts";
import { Phones } from "./phones.ts";
import { StepExecution, type StepScope } from "./run-step.ts";
import { Scopes } from "./scopes.ts";
import { teardownSignals } from "./teardown-signals.ts";
/** An app that is already under way, and which of the case's steps are to run on it, by their place as written. */
export interface Resumed extends Pick<StepContext, "session" | "variables" | "secrets"> {
  runs(place: number): boolean;
  /**
   * For a case that is written as it goes. Nothing is saved: this is given a way to read the recording of the steps
   * that ran. It is best read late, since an app may react after its step has ended.
   */
  keep?(recorded: () => StepRecording[]): void;
}

interface Due {
  item: AgendaItem;
  index: number;
  slot: RecordingSlot;
}

/** A missing baseline does not end the case, so that one run proposes all that it lacks. */
function letsCaseGoOn({ status, soft, visual, phase }: StepResult): boolean {
  return status === "passed" || (phase === "steps" && (soft === true || visual?.outcome === "new"));
}

/** What every attempt at a case shares. */
export interface CaseParts {
  plan: CasePlan;
  agenda: readonly AgendaItem[];
  isDue(item: AgendaItem): boolean;
  secrets: Secrets;
  recorder: CaseRecorder;
  memory: CaseMemory | undefined;
  exchanges: ModelExchange[];
  resumed: Resumed | undefined;
}

/** Runs a case's steps once, from the start of its app to its teardown. */
export class Attempt {
  readonly steps: StepResult[];
  readonly phones: Phones;
  private readonly scope: StepScope;
  private readonly executions = new Map<number, StepExecution>();
  private firstStepAt: number | undefined;
  /** The next case began before this one had ended. */
  private overlapped = false;
  /** Stands in for the run's signal during teardown. */
  private teardownSignal: AbortSignal | undefined;

  constructor(
    private readonly parts: CaseParts,
    given: Services,
    variables: Variables,
    /** Why the attempt before this one was given up. */
    private readonly restartedFor?: Message,
  ) {
    const { plan, agenda, secrets, exchanges, resumed } = parts;
    const { onFrames } = given;
    const reading = agenda.findLastIndex((item) => parts.isDue(item) && readsSecret(item, secrets));
    const signal = (): AbortSignal => this.teardownSignal ?? given.signal;
    const services: Services = {
      ...given,
      get signal() {
        return signal();
      },
      // A live picture cannot be taken back, so none is given while a secret is yet to be read off the screen.
      onFrames: onFrames && ((frames) => (reading < 0 || this.lastPassed >= reading) && onFrames(frames)),
    };
    secrets.learn(variables);
    this.steps = agenda.map(({ skipped }) => skipped);
    this.phones = new Phones(plan, services, secrets, resumed?.session);
    const scopes = new Scopes(variables, secrets);
    this.scope = { plan, services, phones: this.phones, scopes, secrets, exchanges };
  }

  /** When its first step began, which is after the app was started. */
  get startedAt(): number | undefined {
    return this.firstStepAt;
  }

  private get lastPassed(): number {
    return this.steps.findLastIndex(({ status, phase }) => status === "passed" && phase !== "teardown");
  }

  async run(): Promise<void> {
    const { agenda, recorder, resumed, isDue } = this.parts;
    const { phones, scopes } = this.scope;
    resumed?.session.passes.clear();
    resumed?.session.incidents.forgetServerErrors();
    const slots = recorder.rewind((index) => scopes.of(agenda[index]?.call));
    const due = agenda.flatMap((item, index) => {
      const slot = slots[index];
      return slot && isDue(item) ? { item, index, slot } : [];
    });
    const own = due.filter(({ item }) => item.phase !== "teardown");
    const hasScreen = own.some(({ item }) => !item.request);
    let begun = own.length === 0;
    try {
      for (const one of own) {
        // Requests that open the set-up come before the app starts, so that it starts on what they seeded.
        if (hasScreen && (!one.item.request || one.item.phase === "steps")) await phones.open();
        begun = true;
        const result = await this.runStep(one);
        // An action that fails has explained no change, and a pass that was taken back is likely why it failed.
        if (result.status === "failed" && result.kind === "action")
          for (const { passes } of phones.sessions) passes.confirm();
        if (![result, ...this.takeBack()].every(letsCaseGoOn)) return;
      }
      await this.watch(own, own.length === due.length);
    } finally {
      // An attempt that is given up is torn down like any other.
      if (begun) await this.tearDown(due.slice(own.length));
    }
  }

  /** Fails the steps whose passes the app has taken back for good. */
  private takeBack(): StepResult[] {
    return this.phones.sessions
      .flatMap(({ passes }) => passes.takeLosses())
      .flatMap((loss) => {
        const { reason } = loss.finding;
        const unsure = this.overlapped && loss.byServerUpdate;
        const stop = unsure ? Stop.error("check.next-case-began", { cause: reason }) : stopFor(loss.finding);
        return this.overturn(loss.step, stop, loss);
      });
  }

  private overturn(index: number, ...why: Parameters<StepExecution["overturn"]>): StepResult[] {
    const result = this.executions.get(index)?.overturn(...why);
    if (result) this.steps[index] = result;
    return result ? [result] : [];
  }

  private async watch(own: Due[], nothingFollows: boolean): Promise<void> {
    const { phones, services, exchanges } = this.scope;
    const last = own.findLast(({ item, index }) => !item.request && this.steps[index]?.status === "passed");
    // Someone who tries out an action sees for themselves what follows.
    if (!last || (this.parts.resumed && !own.some(({ item }) => item.step.kind === "expectation"))) return;
    const { sessions } = phones;
    // The next row of a case is to replay what a model has just worked out for this one.
    let mayOverlap = nothingFollows && exchanges.length === 0 && sessions.length === 1;
    const idle = (): void => {
      if (!mayOverlap || sessions[0]?.latest.work?.listens !== false) return;
      mayOverlap = false;
      this.overlapped = services.onOnlyWatching?.() ?? false;
    };
    const watchOne = (session: DeviceSession): Promise<unknown> =>
      watchToEnd(session, services, idle).then(
        () => session.passes.confirm(),
        (error: unknown) =>
          this.overturn(last.index, error, { screen: session.screen, frames: session.framesToKeep }),
      );
    await Promise.all(sessions.map(watchOne));
    this.takeBack();
  }

  /** Every step is tried, whatever became of the others. */
  private async tearDown(due: Due[]): Promise<void> {
    if (due.length === 0) return;
    const { services, phones } = this.scope;
    if (services.signal.aborted) phones.markStale();
    const signals = teardownSignals(services.signal, services.devicesLost);
    try {
      for (const one of due) {
        // A person who stops a step in the editor wants the screen left as it is.
        if (!this.parts.resumed) this.teardownSignal = one.item.request ? signals.requests : signals.screens;
        else if (services.signal.aborted) return;
        // The step itself tells of a phone that did not start.
        if (!one.item.request && !services.signal.aborted) await phones.open().catch(() => undefined);
        await this.runStep(one);
      }
    } finally {
      signals.end();
    }
  }

  private async runStep({ item, index, slot }: Due): Promise<StepResult> {
    const { plan, agenda, secrets, memory } = this.parts;
    this.firstStepAt ??= this.scope.services.now();
    const execution = new StepExecution(this.scope, item, index);
    this.executions.set(index, execution);
    if (index === 0 && this.restartedFor)
      execution.note(message("note.restarted", { warning: this.restartedFor }));
    const next = agenda[index + 1];
    const result = await execution.take({
      caseSoFar: this.steps
        .slice(0, index)
        .filter(({ status }) => status === "passed")
        .map(({ text, device }) => (device ? `On ${device}: ` : "") + secrets.maskWritten(text)),
      // A check on another phone, or with other variables, says nothing of this step.
      next:
        next && !next.request && next.device === item.device && next.call === item.call
          ? next.step
          : undefined,
      mayRestart:
        plan.testCase.retry !== "never" &&
        !this.restartedFor &&
        item.phase !== "teardown" &&
        !plan.keepScreen,
      isAlone:
        item.phase === "steps" && !item.call && plan.testCase.steps.length === 1 && !this.parts.resumed?.keep,
      slot,
      memory,
    });
    this.steps[index] = result;
    return result;
  }
}
