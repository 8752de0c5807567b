import type { Variables } from "@tapproof/cases";
import type { CaseResult, ModelExchange, StepRecording, StepResult } from "@tapproof/results";
import { CaseMemory } from "../ai/agent/case-memory.ts";
import { Secrets } from "../core/secrets/secrets.ts";
import { Restart, Stop, stopFor } from "../core/stop.ts";
import type { CasePlan, Services } from "../ports/services.ts";
import { CaseRecorder, type RecordingSlot } from "../replay/recording/case-recorder.ts";
import type { DeviceSession } from "../screen/device-session.ts";
import type { StepContext } from "../step/context.ts";
import { type AgendaItem, agendaOf, readsSecret } from "./agenda.ts";
import { verdictOf } from "./case-verdict.ts";
import { EventMasker } from "./event-masker.ts";
import { watchToEnd } from "./last-watch.ts";
import { notRunResult, obstacleTo } from "./not-run.ts";
import { Phones } from "./phones.ts";
import { type Attempt, StepExecution, stopFrom, sumTokens } from "./run-step.ts";
import { Scopes } from "./scopes.ts";
import { startingVariables } from "./starting-variables.ts";
import { takeAccounts } from "./take-accounts.ts";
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

/** How many HTTP 5xx answers a case's warnings name. Each step lists its own. */
const mostNamed = 5;

/** A missing baseline does not end the case, so that one run proposes all that it lacks. */
function letsCaseGoOn({ status, soft, visual, phase }: StepResult): boolean {
  return status === "passed" || (phase === "steps" && (soft === true || visual?.outcome === "new"));
}

class CaseRun {
  private readonly secrets: Secrets;
  private readonly masker: EventMasker;
  private readonly agenda: AgendaItem[];
  private readonly exchanges: ModelExchange[] = [];
  private readonly recorder: CaseRecorder;
  private readonly caseMemory: CaseMemory | undefined;
  private steps: StepResult[];
  private readonly turns = new Map<number, StepExecution>();
  /** The next case began before this one had ended. */
  private overlapped = false;
  private restartedFor: string | undefined;
  private startedAt: number | undefined;
  private phones: Phones | undefined;
  /** Stands in for the run's signal while an attempt is torn down. */
  private teardownSignal: AbortSignal | undefined;

  constructor(
    private readonly plan: CasePlan,
    private readonly services: Services,
    private readonly resumed?: Resumed,
  ) {
    this.secrets = resumed?.secrets ?? new Secrets(plan.variables, plan.secrets);
    this.secrets.declare(plan.suite.secrets ?? []);
    this.secrets.learn(plan.variables);
    this.agenda = agendaOf(plan, this.secrets);
    this.masker = new EventMasker(this.secrets, (event) => services.onEvent(event));
    this.steps = this.agenda.map(({ skipped }) => skipped);
    this.recorder = new CaseRecorder(
      services.recordings,
      plan,
      this.agenda.map(({ step }) => step),
      this.secrets,
    );
    this.caseMemory =
      services.memory &&
      new CaseMemory(services.memory, this.secrets, (warning) => this.recorder.warnings.push(warning));
  }

  async ctx(): Promise<CaseResult> {
    return this.masker.close(await this.runAndRecord());
  }

  private async runAndRecord(): Promise<CaseResult> {
    const { plan, services } = this;
    const due = this.agenda.filter((item) => this.isDue(item));
    const obstacle =
      (plan.testCase.unsupported && `This case cannot be run. ${plan.testCase.unsupported}`) ||
      obstacleTo(plan, due, [services.device, ...(services.otherDevices ?? [])]);
    if (obstacle) return this.result(new Stop("error", obstacle));
    const result = await this.withAccounts().catch((error) => this.result(stopFrom(error, services.signal)));
    if (this.resumed?.keep)
      this.resumed.keep(() => this.recorder.cut(due.map((item) => this.agenda.indexOf(item))));
    // A strict run fails a heal, but still offers it for review.
    else if (this.steps.every(({ status }) => status === "passed") && result.status !== "error") {
      await this.recorder.save();
      if (services.recordings?.mode !== "read-only") await this.caseMemory?.save();
    }
    const refused = (this.phones?.sessions ?? []).flatMap(({ incidents }) => incidents.serverErrors);
    const warnings = [
      ...this.recorder.warnings,
      ...refused.slice(0, mostNamed).map((answer) => `${answer}.`),
    ];
    return warnings.length > 0 ? { ...result, warnings } : result;
  }

  private isDue({ leftOut, place }: AgendaItem): boolean {
    return !leftOut && this.resumed?.runs(place) !== false;
  }

  private async withAccounts(): Promise<CaseResult> {
    const accounts = await takeAccounts(this.plan, this.services);
    try {
      // Only now, since the case that had the accounts may have been another row of this one.
      await this.recorder.load();
      return await this.runAttempts(accounts.variables);
    } finally {
      await accounts
        .release()
        .catch(() => this.recorder.warnings.push("Its accounts could not be given back."));
    }
  }

  private async runAttempts(ofAccounts: Variables): Promise<CaseResult> {
    try {
      await this.attempt(
        Object.assign(
          this.resumed?.variables ??
            startingVariables(this.plan.variables, this.secrets, this.services.builtInSource),
          ofAccounts,
        ),
      );
      return this.result();
    } catch (error) {
      if (!(error instanceof Restart)) throw error;
      this.restartedFor = error.message;
      this.masker.tell({ type: "case-restarted", reason: this.restartedFor });
      this.steps = this.agenda.map(({ skipped }) => skipped);
      return this.runAttempts(ofAccounts);
    }
  }

  /** All that the steps tell goes through the masker. */
  private servicesOfAttempt(): Services {
    const { onFrames } = this.services;
    const reading = this.agenda.findLastIndex((item) => this.isDue(item) && readsSecret(item, this.secrets));
    const signal = (): AbortSignal => this.teardownSignal ?? this.services.signal;
    return {
      ...this.services,
      get signal() {
        return signal();
      },
      onEvent: this.masker.tell,
      // A live picture cannot be taken back, so none is given while a secret is yet to be read off the screen.
      onFrames: onFrames && ((frames) => (reading < 0 || this.lastPassed >= reading) && onFrames(frames)),
    };
  }

  private get lastPassed(): number {
    return this.steps.findLastIndex(({ status, phase }) => status === "passed" && phase !== "teardown");
  }

  private async attempt(variables: Variables): Promise<void> {
    const { plan, secrets, exchanges } = this;
    const services = this.servicesOfAttempt();
    secrets.learn(variables);
    const phones = new Phones(plan, services, secrets, this.resumed?.session);
    this.phones = phones;
    this.resumed?.session.passes.clear();
    this.resumed?.session.incidents.forgetServerErrors();
    const scopes = new Scopes(variables, secrets);
    const attempt = { plan, services, phones, scopes, secrets, exchanges };
    const slots = this.recorder.rewind((index) => scopes.of(this.agenda[index]?.call));
    const due = this.agenda.flatMap((item, index) => {
      const slot = slots[index];
      return slot && this.isDue(item) ? { item, index, slot } : [];
    });
    const own = due.filter(({ item }) => item.phase !== "teardown");
    const hasScreen = own.some(({ item }) => !item.request);
    let begun = own.length === 0;
    try {
      for (const one of own) {
        // Requests that open the set-up come before the app starts, so that it starts on what they seeded.
        if (hasScreen && (!one.item.request || one.item.phase === "steps")) await phones.open();
        begun = true;
        const result = await this.runStep(attempt, one);
        // An action that fails has explained no change, and a pass that was taken back is likely why it failed.
        if (result.status === "failed" && result.kind === "action")
          for (const { passes } of phones.sessions) passes.confirm();
        if (![result, ...this.takeBack(phones)].every(letsCaseGoOn)) return;
      }
      await this.watch(attempt, own, own.length === due.length);
    } finally {
      // An attempt that is given up is torn down like any other.
      if (begun) await this.tearDown(attempt, due.slice(own.length));
    }
  }

  /** Fails the steps whose passes the app has taken back for good. */
  private takeBack({ sessions }: Phones): StepResult[] {
    return sessions
      .flatMap(({ passes }) => passes.takeLosses())
      .flatMap((loss) => {
        const { reason } = loss.finding;
        const unsure = this.overlapped && loss.byServerUpdate;
        const stop = unsure
          ? new Stop("error", `The next case had begun, and may be the cause.\n${reason}`)
          : stopFor(loss.finding);
        return this.overturn(loss.step, stop, loss);
      });
  }

  private overturn(index: number, ...why: Parameters<StepExecution["overturn"]>): StepResult[] {
    const result = this.turns.get(index)?.overturn(...why);
    if (result) this.steps[index] = result;
    return result ? [result] : [];
  }

  private async watch({ phones, services }: Attempt, own: Due[], nothingFollows: boolean): Promise<void> {
    const last = own.findLast(({ item, index }) => !item.request && this.steps[index]?.status === "passed");
    // Someone who tries out an action sees for themselves what follows.
    if (!last || (this.resumed && !own.some(({ item }) => item.step.kind === "expectation"))) return;
    const { sessions } = phones;
    // The next row of a case is to replay what a model has just worked out for this one.
    let mayOverlap = nothingFollows && this.exchanges.length === 0 && sessions.length === 1;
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
    this.takeBack(phones);
  }

  /** Every step is tried, whatever became of the others. */
  private async tearDown(attempt: Attempt, due: Due[]): Promise<void> {
    if (due.length === 0) return;
    const { services, phones } = attempt;
    if (services.signal.aborted) phones.turnAway();
    const signals = teardownSignals(services.signal, services.devicesLost);
    try {
      for (const one of due) {
        // A person who stops a step in the editor wants the screen left as it is.
        if (!this.resumed) this.teardownSignal = one.item.request ? signals.requests : signals.screens;
        else if (services.signal.aborted) return;
        // The step itself tells of a phone that did not start.
        if (!one.item.request && !services.signal.aborted) await phones.open().catch(() => undefined);
        await this.runStep(attempt, one);
      }
    } finally {
      signals.end();
      this.teardownSignal = undefined;
    }
  }

  private async runStep(attempt: Attempt, { item, index, slot }: Due): Promise<StepResult> {
    const { plan } = this;
    this.startedAt ??= this.services.now();
    const turn = new StepExecution(attempt, item, index);
    this.turns.set(index, turn);
    if (index === 0 && this.restartedFor)
      turn.note(`The case was started again, as the agent got lost. ${this.restartedFor}`);
    const next = this.agenda[index + 1];
    const result = await turn.take({
      caseSoFar: this.steps
        .slice(0, index)
        .filter(({ status }) => status === "passed")
        .map(({ text, device }) => (device ? `On ${device}: ` : "") + this.secrets.maskWritten(text)),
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
        item.phase === "steps" && !item.call && plan.testCase.steps.length === 1 && !this.resumed?.keep,
      slot,
      memory: this.caseMemory,
    });
    this.steps[index] = result;
    return result;
  }

  private result(stop?: Stop): CaseResult {
    const { name, id } = this.plan.testCase;
    const now = this.services.now();
    return {
      name,
      id,
      ...(stop
        ? { status: stop.status, reason: stop.message }
        : verdictOf(this.steps, {
            strict: this.services.recordings?.strict,
            fromStep: this.plan.fromStep,
            stopped: this.services.signal.aborted,
          })),
      reset: this.phones?.reset,
      durationMs: Math.round(now - (this.startedAt ?? now)),
      modelCalls: this.exchanges.length,
      tokens: sumTokens(this.exchanges),
      steps: this.steps,
    };
  }
}

/** Runs a case on freshly reset devices, unless it is `resumed`. It never throws: whatever goes wrong is in the result. */
export async function runCase(plan: CasePlan, services: Services, resumed?: Resumed): Promise<CaseResult> {
  return (resumed ? undefined : notRunResult(plan)) ?? new CaseRun(plan, services, resumed).ctx();
}
