import type { Variables } from "@tapproof/cases";
import { type Message, message, say } from "@tapproof/messages";
import { because, type CaseResult, type ModelExchange, type StepResult } from "@tapproof/results";
import { CaseMemory } from "../ai/agent/case-memory.ts";
import { Secrets } from "../core/secrets/secrets.ts";
import { Restart, Stop } from "../core/stop.ts";
import type { CasePlan, Services } from "../ports/services.ts";
import { CaseRecorder } from "../replay/recording/case-recorder.ts";
import { type AgendaItem, agendaOf } from "./agenda.ts";
import { Attempt, type Resumed } from "./attempt.ts";
import { verdictOf } from "./case-verdict.ts";
import { EventMasker } from "./event-masker.ts";
import { notRunResult, obstacleTo } from "./not-run.ts";
import { stopFrom, sumTokens } from "./run-step.ts";
import { startingVariables } from "./starting-variables.ts";
import { takeAccounts } from "./take-accounts.ts";

/** How many HTTP 5xx answers a case's warnings name. Each step lists its own. */
const mostNamed = 5;

class CaseRun {
  private readonly secrets: Secrets;
  private readonly masker: EventMasker;
  private readonly agenda: AgendaItem[];
  private readonly exchanges: ModelExchange[] = [];
  private readonly recorder: CaseRecorder;
  private readonly memory: CaseMemory | undefined;
  /** The second, if there is one, follows an agent that got lost. */
  private readonly attempts: Attempt[] = [];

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
    this.recorder = new CaseRecorder(
      services.recordings,
      plan,
      this.agenda.map(({ step }) => step),
      this.secrets,
    );
    this.memory =
      services.memory &&
      new CaseMemory(services.memory, this.secrets, (warning) => this.recorder.warnings.push(warning));
  }

  async run(): Promise<CaseResult> {
    return this.masker.close(await this.runAndRecord());
  }

  private async runAndRecord(): Promise<CaseResult> {
    const { plan, services } = this;
    const due = this.agenda.filter((item) => this.isDue(item));
    const obstacle =
      (plan.testCase.unsupported && message("case.unsupported", { why: plan.testCase.unsupported })) ||
      obstacleTo(plan, due, [services.device, ...(services.otherDevices ?? [])]);
    if (obstacle) return this.result(new Stop("error", obstacle));
    const result = await this.withAccounts().catch((error) => this.result(stopFrom(error, services.signal)));
    if (this.resumed?.keep)
      this.resumed.keep(() => this.recorder.cut(due.map((item) => this.agenda.indexOf(item))));
    // A strict run fails a heal, but still offers it for review.
    else if (this.steps.every(({ status }) => status === "passed") && result.status !== "error") {
      await this.recorder.save();
      if (services.recordings?.mode !== "read-only") await this.memory?.save();
    }
    const refused = (this.attempts.at(-1)?.phones.sessions ?? []).flatMap(
      ({ incidents }) => incidents.serverErrors,
    );
    const warnings = [
      ...this.recorder.warnings,
      ...refused.slice(0, mostNamed).map((incident) => message("app.incident", { incident })),
    ];
    if (warnings.length === 0) return result;
    return { ...result, warnings: warnings.map((warning) => say(warning, "en")), warningMessages: warnings };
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
        .catch(() => this.recorder.warnings.push(message("case.accounts-not-returned")));
    }
  }

  private async runAttempts(ofAccounts: Variables, restartedFor?: Message): Promise<CaseResult> {
    const { plan, agenda, secrets, recorder, memory, exchanges, resumed, services, masker } = this;
    const variables =
      resumed?.variables ?? startingVariables(plan.variables, secrets, services.builtInSource);
    const attempt = new Attempt(
      { plan, agenda, isDue: (item) => this.isDue(item), secrets, recorder, memory, exchanges, resumed },
      { ...services, onEvent: masker.emit },
      Object.assign(variables, ofAccounts),
      restartedFor,
    );
    this.attempts.push(attempt);
    try {
      await attempt.run();
      return this.result();
    } catch (error) {
      if (!(error instanceof Restart)) throw error;
      masker.emit({ type: "case-restarted", ...because(error.reason) });
      return this.runAttempts(ofAccounts, error.reason);
    }
  }

  private get steps(): StepResult[] {
    return this.attempts.at(-1)?.steps ?? this.agenda.map(({ skipped }) => skipped);
  }

  private result(stop?: Stop): CaseResult {
    const { name, id } = this.plan.testCase;
    const now = this.services.now();
    return {
      name,
      id,
      ...(stop
        ? { status: stop.status, ...because(stop.reason) }
        : verdictOf(this.steps, {
            strict: this.services.recordings?.strict,
            fromStep: this.plan.fromStep,
            stopped: this.services.signal.aborted,
          })),
      reset: this.attempts.at(-1)?.phones.reset,
      durationMs: Math.round(now - (this.attempts[0]?.startedAt ?? now)),
      modelCalls: this.exchanges.length,
      tokens: sumTokens(this.exchanges),
      steps: this.steps,
    };
  }
}

/** Runs a case on freshly reset devices, unless it is `resumed`. It never throws: whatever goes wrong is in the result. */
export async function runCase(plan: CasePlan, services: Services, resumed?: Resumed): Promise<CaseResult> {
  return (resumed ? undefined : notRunResult(plan)) ?? new CaseRun(plan, services, resumed).run();
}
