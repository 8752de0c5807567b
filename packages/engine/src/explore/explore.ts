import { message, say } from "@tapproof/messages";
import type { Frame, WriteGuard } from "@tapproof/protocol";
import {
  because,
  type Exploration,
  emptyExploration,
  endedInTrouble,
  isMinor,
  type Shot,
} from "@tapproof/results";
import { maskData } from "../core/secrets/mask-data.ts";
import { ModelError } from "../ports/model.ts";
import type { Services } from "../ports/services.ts";
import { stopFrom, sumTokens } from "../run/run-step.ts";
import { takeAdvice } from "./advice.ts";
import { DenyList } from "./deny-list.ts";
import { flawsOn } from "./examine.ts";
import { FindingLog } from "./finding-log.ts";
import { Frontier } from "./frontier.ts";
import { navigates, signsIn } from "./harmless.ts";
import { Navigation } from "./navigation.ts";
import { type Control, type MappedScreen, ScreenMap, type Symptom } from "./screen-map.ts";
import { type ExploreStart, StepDriver } from "./step-driver.ts";
import { compact } from "./trails.ts";
import { tryVisits, type Visit } from "./visits.ts";
import { writeUp } from "./write-up.ts";
import { Writes } from "./writes.ts";

export interface ExplorePlan extends ExploreStart {
  budgetMs: number;
  goal?: string;
  /** Added to the deny-list. */
  deny?: readonly string[];
  /** Controls with these words are tapped, though the built-in deny-list has them. */
  allow?: readonly string[];
  /** Exploring may change data on the app's server. */
  writes?: boolean;
}

export interface ExploreServices extends Omit<Services, "onEvent"> {
  /** Stores a frame, and answers with its name. */
  keep(frame: Frame): Promise<string>;
  /** After each step. `soFar` is worked out only if it is called. */
  onProgress?(soFar: () => Exploration): void;
}

/** The share of the time for the first walk. The rest is for shortening steps, trying cases, and walking on. */
const walkingShare = 0.75;

class Explorer {
  private readonly driver: StepDriver;
  private readonly writes: Writes;
  private readonly navigation: Navigation;
  private readonly frontier: Frontier;
  private readonly findingLog: FindingLog;
  private readonly visits = new Map<MappedScreen, Visit | undefined>();
  private readonly timeUp: AbortSignal;
  private readonly startedAt: number;
  private advised: boolean;

  constructor(
    private readonly plan: ExplorePlan,
    private readonly services: ExploreServices,
    guard: WriteGuard | undefined,
  ) {
    this.startedAt = services.now();
    this.timeUp = AbortSignal.timeout(plan.budgetMs);
    this.advised = services.models !== undefined;
    const signal = AbortSignal.any([services.signal, this.timeUp]);
    this.driver = new StepDriver(plan, { ...services, signal, onEvent() {} });
    this.writes = new Writes(this.driver, guard, plan.setup.length + plan.suite.setup.length > 0);
    const denyList = new DenyList(plan.deny, plan.allow);
    const keepsToNavigation = !plan.writes && !guard;
    const screenMap = new ScreenMap(
      denyList,
      (screen, control) =>
        keepsToNavigation && !navigates(screen, control) && !signsIn(screen, control, this.driver.variables),
    );
    this.navigation = new Navigation(this.driver, denyList, screenMap, this.writes, {
      restarted: () => this.frontier.noteRestart(),
      moved: () => services.onProgress?.(() => this.soFar()),
      saw: (mapped, isNew) => this.takeIn(mapped, isNew),
      noticed: (symptom, mapped, move) => this.suspect(symptom, mapped, move?.control),
      shoot: () => this.shoot(),
    });
    this.frontier = new Frontier(this.navigation.screenMap, plan.goal);
    this.findingLog = new FindingLog(this.driver, this.navigation);
  }

  async run(): Promise<Exploration> {
    const { plan, services, navigation, driver } = this;
    let ended: Exploration["ended"] = "done";
    try {
      await navigation.begin();
      await this.walk(false, this.startedAt + plan.budgetMs * walkingShare);
      await this.polish();
      await this.walk(true, Number.POSITIVE_INFINITY);
      await this.polish();
    } catch (error) {
      if (!driver.services.signal.aborted)
        return endedInTrouble(
          this.soFar(),
          maskData(stopFrom(error, services.signal).reason, driver.secrets),
        );
      ended = services.signal.aborted ? "stopped" : "time";
    }
    const { now: _, ...result } = this.soFar();
    const found = result.findings.some(({ kind }) => !isMinor(kind));
    if (found || driver.actions > 0) return { ...result, status: found ? "found" : "nothing-found", ended };
    const reasons = {
      done: result.avoided.some(({ why }) => why === "may-write")
        ? message("explore.only-writes")
        : message("explore.no-controls"),
      time: message("explore.no-time"),
      stopped: message("explore.stopped"),
    };
    return { ...result, status: "error", ended, ...because(reasons[ended]) };
  }

  private async walk(thorough: boolean, until: number): Promise<void> {
    const { navigation, frontier, findingLog, services } = this;
    for (;;) {
      this.driver.services.signal.throwIfAborted();
      await findingLog.confirm();
      const nextTry = services.now() < until && frontier.next(navigation.here, thorough);
      if (!nextTry) return;
      const { control, after } = nextTry;
      if (after) {
        if (await navigation.replay(compact(after))) await navigation.resume();
        frontier.noteRestored(after);
      }
      const isFirst = !control.tried;
      control.tried = true;
      frontier.noteUse(control);
      const move =
        (await navigation.reach(control)) && !control.avoided ? await navigation.use(control) : undefined;
      if (!move?.control || !move.to || !move.changed || !isFirst) continue;
      const formSent = control.kind === "submit" && move.to !== move.from;
      if (formSent || (control.kind === "tap" && control.role !== "radio"))
        frontier.noteChange(navigation.trail, formSent);
    }
  }

  private async polish(): Promise<void> {
    await this.findingLog.polish(false);
    await tryVisits(this.driver, this.navigation, this.visits);
    await this.findingLog.polish(true);
  }

  private async takeIn(mapped: MappedScreen, isNew: boolean): Promise<void> {
    const { driver, navigation, plan } = this;
    for (const flaw of flawsOn(navigation.screenMap, driver.screen, mapped.id === 1))
      await this.suspect(flaw, mapped);
    const hasFields = driver.screen.nodes.some(({ role }) => role === "textbox");
    if (!this.advised || !(isNew || (hasFields && mapped.values.size === 0 && mapped.id > 1))) return;
    await takeAdvice(driver, mapped, plan.goal).catch((error: unknown) => {
      if (!(error instanceof ModelError) || driver.services.signal.aborted) throw error;
      this.advised = false;
      driver.warn(message("explore.model-dropped", { cause: error.reason }));
    });
  }

  private async suspect(symptom: Symptom, mapped: MappedScreen, control?: Control): Promise<void> {
    const fault = { ...symptom, mapped, control };
    if (this.findingLog.has(fault)) return;
    const { touch } = this.driver;
    // The screen after a crash is empty, so the finding shows the screen on which it was set off.
    const cause = symptom.kind === "crash" && touch?.node?.visibility === "visible" ? touch : undefined;
    const boxes = cause?.node ? [cause.node.bounds] : symptom.boxes;
    this.findingLog.add({
      ...fault,
      boxes,
      trail: this.navigation.trail,
      shot: await this.shoot(cause?.frame),
    });
  }

  private async shoot(coming = this.driver.session.framesToKeep.b): Promise<Shot | undefined> {
    const { width, height } = this.driver.screen;
    const frame = await coming;
    return frame && { file: await this.services.keep(frame), width, height };
  }

  private soFar(): Exploration {
    const { plan, driver, navigation, findingLog, visits } = this;
    const { secrets } = driver;
    const mask = (text: string): string => secrets.mask(text);
    const { links, findings, cases, held, ...rest } = writeUp(
      plan,
      driver,
      navigation.screenMap,
      findingLog.findings,
      visits,
      this.writes,
    );
    const now = { step: driver.lastStep, shot: navigation.here?.shot };
    return {
      ...emptyExploration({
        app: mask(plan.app),
        goal: plan.goal && mask(plan.goal),
        budgetMs: plan.budgetMs,
      }),
      ...rest,
      // A step quotes the screen, which may show a secret that no variable stands for.
      ...maskData({ links, findings, cases, now }, secrets, (text) => secrets.maskWritten(text)),
      held,
      durationMs: Math.round(this.services.now() - this.startedAt),
      actions: driver.actions,
      modelCalls: driver.report.exchanges.length,
      tokens: sumTokens(driver.report.exchanges),
      warnings: driver.warnings.map((warning) => mask(say(warning, "en"))),
      warningMessages: maskData(driver.warnings, secrets),
    };
  }
}

/** Walks an app for a time, and says what it found. It never throws: whatever goes wrong is in the result. */
export async function explore(plan: ExplorePlan, services: ExploreServices): Promise<Exploration> {
  const guard = plan.writes ? undefined : services.device.guardWrites?.();
  return new Explorer(plan, services, guard).run().finally(() => guard?.end());
}
