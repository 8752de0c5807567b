import {
  credentialsInAddress,
  parseAction,
  type Step,
  type Suite,
  targetOf,
  type Variables,
} from "@tapproof/cases";
import { distinctMessages, type Language, type Message } from "@tapproof/messages";
import type { Frame, Screen, ScreenNode } from "@tapproof/protocol";
import { causeOf } from "@tapproof/results";
import { carryOut } from "../act/commands.ts";
import { fillIn } from "../core/fill-in.ts";
import { Secrets } from "../core/secrets/secrets.ts";
import { ignoreStop, Stop } from "../core/stop.ts";
import { StepWriter } from "../describe/step-writer.ts";
import { isLoading } from "../locate/loading.ts";
import { locate } from "../locate/locate.ts";
import type { Services } from "../ports/services.ts";
import { runCase } from "../run/run-case.ts";
import { startingVariables } from "../run/starting-variables.ts";
import { contextFor } from "../run/step-context.ts";
import { DeviceSession } from "../screen/device-session.ts";
import type { StepContext } from "../step/context.ts";
import { StepReport } from "../step/report.ts";

const mostWarnings = 20;

export interface ExploreStart {
  /** The app or URL. */
  app: string;
  /** Gives its set-up, flows and interrupts. Its cases and teardown are not run. */
  suite: Suite;
  /** Run after the suite's own, at each fresh start. */
  setup: Step[];
  variables: Variables;
  secrets?: readonly string[];
  /** The language of the steps that are written. By default, that of the first screen. */
  language?: Language;
}

/** The screen on which a step was done. */
export interface Touch {
  screen: Screen;
  node?: ScreenNode;
  frame?: Promise<Frame | undefined>;
}

function languageOn({ nodes }: Screen): Language {
  const texts = nodes.flatMap(({ text }) => (text && /\p{L}/u.test(text) ? text : []));
  return texts.filter((text) => /\p{sc=Han}/u.test(text)).length * 2 > texts.length ? "zh" : "en";
}

/** Drives the app by literal steps alone, as a run would, so that whatever it does can be done again. */
export class StepDriver {
  readonly secrets: Secrets;
  /** Of the whole exploration, for its model calls. */
  readonly report = new StepReport();
  warnings: Message[] = [];
  variables: Variables = {};
  language: Language = "en";
  actions = 0;
  lastStep: string | undefined;
  touch: Touch | undefined;
  /** The app to stay in. */
  home: string | undefined;
  private current: DeviceSession | undefined;
  private thrown: string[] = [];

  constructor(
    private readonly origin: ExploreStart,
    readonly services: Services,
  ) {
    this.secrets = new Secrets(origin.variables, [
      ...(origin.secrets ?? []),
      ...(origin.suite.secrets ?? []),
    ]);
    for (const credential of credentialsInAddress(origin.app)) this.secrets.add(credential);
  }

  get session(): DeviceSession {
    if (!this.current) throw new Error("The app has not been started.");
    return this.current;
  }

  get screen(): Screen {
    return this.session.screen;
  }

  warn(...more: Message[]): void {
    this.warnings = distinctMessages([...this.warnings, ...more]).slice(0, mostWarnings);
  }

  get writer(): StepWriter {
    return new StepWriter(this.session.view, this.language, this.variables, this.secrets);
  }

  /** What the app died of. */
  get fatal(): Message | undefined {
    return this.session.incidents.fatal;
  }

  get outside(): boolean {
    return (
      this.screen.app !== this.home || this.session.latest.incidents.some(({ kind }) => kind === "displaced")
    );
  }

  /** The page's uncaught errors since the move began. */
  get scriptErrors(): string[] {
    return [...new Set([...this.thrown, ...this.session.incidents.scriptErrors])];
  }

  /** Starts the app afresh, and runs the set-up. */
  async restart(): Promise<void> {
    const { origin, services, secrets } = this;
    const { app, suite, setup: steps } = origin;
    const variables = startingVariables(origin.variables, secrets, services.builtInSource);
    const session = await DeviceSession.start(services, app, secrets);
    Object.assign(this, { variables, current: session, thrown: [], touch: undefined, lastStep: undefined });
    if (steps.length + suite.setup.length > 0 && !this.fatal) {
      const testCase = {
        name: "Set-up",
        tags: [],
        data: [],
        setup: [],
        steps,
        teardown: [],
        retry: "never" as const,
      };
      const plan = { app, suite: { ...suite, teardown: [] }, testCase, variables };
      const finished = new Set<number>();
      const onEvent: Services["onEvent"] = (event) => {
        // A step may finish twice, and its calls count once.
        if (event.type !== "step-finished" || finished.has(event.index)) return;
        finished.add(event.index);
        for (const exchange of event.trace.exchanges) this.report.addExchange(exchange);
      };
      // The set-up is run at each fresh start, and is only the way in: its checks are not watched afterwards.
      const settings = { ...services.settings, watchMs: 0, watchTimersMs: 0 };
      const result = await runCase(
        plan,
        { ...services, settings, onEvent },
        { session, variables, secrets, runs: () => true },
      );
      if (result.status !== "passed") {
        const step = result.steps.find(({ status }) => status !== "passed");
        throw Stop.error("explore.setup-failed", {
          step: step?.text,
          cause: causeOf(step?.reason ? step : result),
        });
      }
    }
    if (this.home !== undefined) return;
    await this.waitWhile(() => isLoading(this.screen));
    this.home = this.screen.app;
    this.language = origin.language ?? languageOn(this.screen);
  }

  beginMove(): void {
    this.thrown = [];
  }

  /** Carries out a literal step, and answers whether it was done. A step that crashes the app counts as done. */
  async step(text: string): Promise<boolean> {
    const { session } = this;
    const parsed = parseAction(text);
    if (parsed.kind !== "literal" || this.fatal || this.outside) return false;
    const command = fillIn(parsed.form, this.variables);
    const target = targetOf(command);
    const ctx = this.context();
    try {
      await ctx.clearInterrupts();
      // A run would wait out its timeout for a target that is not coming.
      const missing = (): boolean => target !== undefined && locate(session.screen, target).kind !== "one";
      await this.waitWhile(() => missing() && (!session.calm || isLoading(session.screen)));
      if (missing()) return false;
      const match = target && locate(session.screen, target);
      this.touch = {
        screen: session.screen,
        node: match?.kind === "one" ? match.node : undefined,
        frame: session.framesToKeep.b,
      };
      session.beginStep();
      ctx.deadline.renew(this.services.settings.reactionWindowMs);
      await carryOut(ctx, command);
    } catch (error) {
      if (!(error instanceof Stop)) throw error;
      if (!this.fatal) return false;
    }
    session.takeActs();
    this.thrown.push(...session.incidents.scriptErrors);
    this.warn(...session.incidents.takeWarnings());
    this.actions++;
    this.lastStep = text;
    return true;
  }

  /** Waits while `busy`, for a step's timeout at most. */
  async waitWhile(busy: () => boolean): Promise<void> {
    const { deadline } = this.context();
    await deadline.waitFor(() => this.fatal !== undefined || !busy()).catch(ignoreStop);
  }

  async clearInterrupts(): Promise<void> {
    await this.context().clearInterrupts().catch(ignoreStop);
  }

  context(): StepContext {
    return contextFor(this, { interrupts: this.origin.suite.interrupts, report: this.report });
  }
}
