import { isSoft } from "@tapproof/cases";
import { lines, type Message, MessageError, message, reasonOf, say } from "@tapproof/messages";
import {
  because,
  type ModelExchange,
  type StepResult,
  type StepTrace,
  type Tokens,
  twinFields,
} from "@tapproof/results";
import { Deadline } from "../core/deadline.ts";
import type { Secrets } from "../core/secrets/secrets.ts";
import { Restart, Stop } from "../core/stop.ts";
import { requestStep } from "../http/request-step.ts";
import type { Loss } from "../judge/pass-watch.ts";
import type { CasePlan, Services } from "../ports/services.ts";
import type { DeviceSession } from "../screen/device-session.ts";
import { StepReport } from "../step/report.ts";
import { checkPage } from "../verify/broken-page.ts";
import type { Proof } from "../verify/expect.ts";
import { type AgendaItem, announcementOf, concealPasswords } from "./agenda.ts";
import type { Phones } from "./phones.ts";
import { expectationOf, resolveStep, type StepInCase } from "./resolve-step.ts";
import type { Scopes } from "./scopes.ts";
import { contextFor } from "./step-context.ts";

export function sumTokens(exchanges: readonly ModelExchange[]): Tokens {
  const sum = (side: keyof Tokens): number =>
    exchanges.reduce((total, { tokens }) => total + tokens[side], 0);
  return { input: sum("input"), output: sum("output") };
}

/** Only what the app did can fail a step. Anything else is trouble of ours. */
export function stopFrom(error: unknown, signal: AbortSignal, outage?: Message): Stop {
  if (signal.aborted) return Stop.error("run.stopped");
  if (error instanceof Stop) {
    return error.status === "failed" && outage
      ? new Stop("error", lines(message("app.outage", { outage }), error.reason))
      : error;
  }
  // An error that was given a message was foreseen.
  if (error instanceof MessageError) return new Stop("error", error.reason);
  return Stop.error("case.internal-error", { error: reasonOf(error) });
}

/** What the steps of one attempt at a case share. */
export interface StepScope {
  plan: CasePlan;
  services: Services;
  phones: Phones;
  scopes: Scopes;
  secrets: Secrets;

  /** The model calls of the whole case. */
  exchanges: ModelExchange[];
}

/** One step, from its first event to its last. */
export class StepExecution {
  private readonly notes: Message[] = [];
  private readonly startedAt: number;
  /** Once the step has its phone. An HTTP step has none. */
  private session: DeviceSession | undefined;
  private readonly report = new StepReport();
  private finished: { result: StepResult; trace: StepTrace } | undefined;

  constructor(
    private readonly scope: StepScope,
    private readonly item: AgendaItem,
    private readonly index: number,
  ) {
    this.startedAt = scope.services.now();
    const text = announcementOf(item, scope.phones.screenOf(item.device));
    scope.services.onEvent({ type: "step-started", index, text });
  }

  readonly note = (note: Message): void => {
    this.learnSecrets();
    this.notes.push(note);
    this.scope.services.onEvent({ type: "step-note", index: this.index, ...twinFields("note", note) });
  };

  /** Runs the step. It throws only `Restart`. */
  async take(inCase: StepInCase): Promise<StepResult> {
    const { services, phones, scopes } = this.scope;
    const { skipped, call, device } = this.item;
    let outcome: Partial<StepResult> & Pick<StepResult, "status">;
    try {
      const { evidence, heldBefore } = await this.resolve(inCase);
      outcome = { status: "passed", ...(evidence && twinFields("evidence", evidence)), heldBefore };
    } catch (error) {
      if (error instanceof Restart) throw error;
      const { session } = this;
      if (session) phones.noteTrouble(device, error);
      const { status, reason } = stopFrom(error, services.signal, session?.incidents.outage);
      for (const thrown of session?.incidents.scriptErrors.slice(0, 3) ?? [])
        this.note(message("note.script-error", { error: thrown }));
      outcome = {
        status,
        ...because(reason),
        ...(status === "failed" && isSoft(this.item.step) && { soft: true }),
      };
    } finally {
      scopes.leave(call);
      this.scope.exchanges.push(...this.report.exchanges);
    }

    const { session } = this;
    const { exchanges, facts } = this.report;
    for (const warning of session?.incidents.takeWarnings() ?? []) this.note(warning);
    this.learnSecrets();
    const diagnostics = session?.diagnostics.take() ?? [];
    const logged = diagnostics.length > 0 && { diagnostics };
    const result = {
      ...skipped,
      ...outcome,
      ...facts,
      via: facts.via === "literal" ? skipped.via : facts.via,
      notes: this.notes.map((note) => say(note, "en")),
      ...(this.notes.length > 0 && { noteMessages: this.notes }),
      ...logged,
      durationMs: Math.round(services.now() - this.startedAt),
      modelCalls: exchanges.length,
      tokens: sumTokens(exchanges),
    };
    this.finished = { result, trace: { ...this.trace(), ...logged } };
    services.onEvent({ type: "step-finished", index: this.index, ...this.finished });
    if (session) services.onFrames?.(session.framesToKeep);
    return result;
  }

  /** Turns the step's pass into the verdict that came to light later. Its frames then show before and after. */
  overturn(error: unknown, seen: Pick<Loss, "screen" | "frames">): StepResult | undefined {
    if (this.finished?.result.status !== "passed") return undefined;
    const { services } = this.scope;
    const { status, reason } = stopFrom(error, services.signal, this.session?.incidents.outage);
    const { evidence, evidenceMessage, heldBefore, ...passed } = this.finished.result;
    const soft = status === "failed" && isSoft(this.item.step) && { soft: true };
    const { frames, highlights } = this.finished.trace;
    this.finished = {
      result: { ...passed, status, ...because(reason), ...soft },
      trace: {
        ...this.finished.trace,
        screen: seen.screen,
        frames: { a: frames.b, b: seen.frames.b },
        highlights: highlights?.map((highlight) => ({ ...highlight, frame: "a" })),
      },
    };
    services.onEvent({ type: "step-finished", index: this.index, ...this.finished });
    return this.finished.result;
  }

  private async resolve(inCase: StepInCase): Promise<Partial<Proof>> {
    const { plan, services, phones, scopes, secrets } = this.scope;
    const { step, phase, request, call, device } = this.item;
    services.signal.throwIfAborted();
    const variables = scopes.enter(call);
    concealPasswords(this.item, variables, secrets);
    if (request) {
      const acts = phase === "steps" && request.method !== "GET" && request.method !== "HEAD";
      if (acts) (await phones.beforeAction())();
      phones.markStale();
      return requestStep({ services, variables, secrets, note: this.note }, request, plan.app);
    }

    const session = await phones.sessionFor(device);
    const { files, interrupts } = plan.suite;
    const { note, report, startedAt } = this;
    const ctx = contextFor(
      { services, session, variables, secrets, files },
      { interrupts, note, report, startedAt },
    );
    // Teardown on one phone must not depend on another.
    const acted =
      step.kind === "action" && phase !== "teardown" ? await phones.beforeAction(session) : undefined;
    this.session = session;
    const { timesActed } = session;
    const proof = await resolveStep(ctx, step, inCase);
    if (session.timesActed > timesActed) acted?.();
    const expectation = expectationOf(ctx, step.kind === "action" ? inCase.next : step);
    await checkPage(session, new Deadline(session, services.settings.timeoutMs), expectation);
    const standing = phase === "teardown" ? [] : report.heldSinceLastAction(session);
    for (const held of standing) session.passes.add(this.index, held, session.moment);
    return proof;
  }

  /** The step may have just set a variable that is secret. */
  private learnSecrets(): void {
    const { secrets, scopes } = this.scope;
    secrets.learn(scopes.of(this.item.call));
  }

  private trace(): StepTrace {
    const { session } = this;
    if (!session) return { transients: [], frames: {}, exchanges: [] };
    return {
      ...(this.item.device !== undefined && { device: this.item.device }),
      screen: session.screen,
      transients: [...session.view.transients],
      frames: session.framesToKeep,
      acts: session.takeActs(),
      ...this.report.trace,
    };
  }
}
