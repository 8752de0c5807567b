import type { Frame, WriteGuard } from "@tapproof/protocol";
import { type Exploration, emptyExploration, endedInTrouble, isMinor, type Shot } from "@tapproof/results";
import { ModelError } from "../model.ts";
import type { Services } from "../run/plan.ts";
import { stopFrom, sumTokens } from "../run/run-step.ts";
import { maskData } from "../secrets/mask-data.ts";
import { takeAdvice } from "./advice.ts";
import { Atlas, type Control, type Spot } from "./atlas.ts";
import { Casebook } from "./casebook.ts";
import { DenyList } from "./deny-list.ts";
import { flawsOn } from "./examine.ts";
import { Frontier } from "./frontier.ts";
import { navigates, signsIn } from "./harmless.ts";
import { Journey } from "./journey.ts";
import type { Symptom } from "./symptom.ts";
import { compact } from "./trails.ts";
import { rehearseVisits, type Visit } from "./visits.ts";
import { type Outset, Walker } from "./walker.ts";
import { heldIn, writeUp } from "./write-up.ts";
import { Writes } from "./writes.ts";

export interface ExplorePlan extends Outset {
  budgetMs: number;
  goal?: string;
  /** Added to the deny-list. */
  deny?: readonly string[];
  /** Controls with these words are tapped, though the built-in deny-list has them. */
  allow?: readonly string[];
  /** It may change data on the app's server. */
  writes?: boolean;
}

export interface ExploreServices extends Omit<Services, "onEvent"> {
  /** Stores a frame, and answers with its name. */
  keep(frame: Frame): Promise<string>;
  /** After each step. `soFar` is worked out only if it is called. */
  onProgress?(soFar: () => Exploration): void;
}

/** The rest of the time is for shortening steps and rehearsing cases, and then for walking on. */
const walkingShare = 0.75;

class Explorer {
  private readonly walker: Walker;
  private readonly writes: Writes;
  private readonly journey: Journey;
  private readonly frontier: Frontier;
  private readonly casebook: Casebook;
  private readonly visits = new Map<Spot, Visit | undefined>();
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
    this.walker = new Walker(plan, { ...services, signal, onEvent() {} });
    this.writes = new Writes(this.walker, guard, plan.setup.length + plan.suite.setup.length > 0);
    const denyList = new DenyList(plan.deny, plan.allow);
    const keepsToNavigation = !plan.writes && !guard;
    const atlas = new Atlas(
      denyList,
      (screen, control) =>
        keepsToNavigation && !navigates(screen, control) && !signsIn(screen, control, this.walker.variables),
    );
    this.journey = new Journey(this.walker, denyList, atlas, this.writes, {
      restarted: () => this.frontier.noteRestart(),
      moved: () => services.onProgress?.(() => this.soFar()),
      saw: (spot, isNew) => this.takeIn(spot, isNew),
      noticed: (symptom, spot, move) => this.suspect(symptom, spot, move?.control),
      shoot: () => this.shoot(),
    });
    this.frontier = new Frontier(this.journey.atlas, plan.goal);
    this.casebook = new Casebook(this.walker, this.journey);
  }

  async run(): Promise<Exploration> {
    const { plan, services, journey, walker } = this;
    let ended: Exploration["ended"] = "done";
    try {
      await journey.begin();
      await this.walk(false, this.startedAt + plan.budgetMs * walkingShare);
      await this.polish();
      await this.walk(true, Number.POSITIVE_INFINITY);
      await this.polish();
    } catch (error) {
      if (!walker.services.signal.aborted)
        return endedInTrouble(this.soFar(), walker.secrets.mask(stopFrom(error, services.signal).message));
      ended = services.signal.aborted ? "stopped" : "time";
    }
    const { now: _, ...result } = this.soFar();
    const found = result.findings.some(({ kind }) => !isMinor(kind));
    if (found || walker.actions > 0) return { ...result, status: found ? "found" : "nothing-found", ended };
    const reasons = {
      done: result.avoided.some(({ why }) => why === "may-write")
        ? "The first screen has no control that only navigates, so nothing was tried. Allow writes to tap the others."
        : "The first screen has no control that can be read and may be tapped, so nothing was tried.",
      time: "Time was up before anything was tried. Give it more.",
      stopped: "It was stopped before anything was tried.",
    };
    return { ...result, status: "error", ended, reason: reasons[ended] };
  }

  private async walk(thorough: boolean, until: number): Promise<void> {
    const { journey, frontier, casebook, services } = this;
    for (;;) {
      this.walker.services.signal.throwIfAborted();
      await casebook.confirm();
      const errand = services.now() < until && frontier.next(journey.here, thorough);
      if (!errand) return;
      const { control, after } = errand;
      if (after) {
        if (await journey.replay(compact(after))) await journey.resume();
        frontier.noteRestored(after);
      }
      const isFirst = !control.tried;
      control.tried = true;
      frontier.noteUse(control);
      const move =
        (await journey.reach(control)) && !control.avoided ? await journey.use(control) : undefined;
      if (!move?.control || !move.to || !move.changed || !isFirst) continue;
      const formSent = control.kind === "submit" && move.to !== move.from;
      if (formSent || (control.kind === "tap" && control.role !== "radio"))
        frontier.noteChange(journey.trail, formSent);
    }
  }

  private async polish(): Promise<void> {
    await this.casebook.polish(false);
    await rehearseVisits(this.walker, this.journey, this.visits);
    await this.casebook.polish(true);
  }

  private async takeIn(spot: Spot, isNew: boolean): Promise<void> {
    const { walker, journey, plan } = this;
    for (const flaw of flawsOn(journey.atlas, walker.screen, spot.id === 1)) await this.suspect(flaw, spot);
    const hasFields = walker.screen.nodes.some(({ role }) => role === "textbox");
    if (!this.advised || !(isNew || (hasFields && spot.values.size === 0 && spot.id > 1))) return;
    await takeAdvice(walker, spot, plan.goal).catch((error: unknown) => {
      if (!(error instanceof ModelError) || walker.services.signal.aborted) throw error;
      this.advised = false;
      walker.warnings.add(`It went on without the model. ${error.message}`);
    });
  }

  private async suspect(symptom: Symptom, spot: Spot, control?: Control): Promise<void> {
    const suspicion = { ...symptom, spot, control };
    if (this.casebook.has(suspicion)) return;
    const { touch } = this.walker;
    // What is left of a crash shows nothing, so it is shown where it was set off.
    const cause = symptom.kind === "crash" && touch?.node?.visibility === "visible" ? touch : undefined;
    const boxes = cause?.node ? [cause.node.bounds] : symptom.boxes;
    this.casebook.add({
      ...suspicion,
      boxes,
      trail: this.journey.trail,
      shot: await this.shoot(cause?.frame),
    });
  }

  private async shoot(coming = this.walker.pilot.framesToKeep.b): Promise<Shot | undefined> {
    const { width, height } = this.walker.screen;
    const frame = await coming;
    return frame && { file: await this.services.keep(frame), width, height };
  }

  private soFar(): Exploration {
    const { plan, walker, journey, casebook, visits } = this;
    const { secrets } = walker;
    const mask = (text: string): string => secrets.mask(text);
    const { links, findings, cases, ...rest } = writeUp(
      plan,
      walker,
      journey.atlas,
      casebook.findings,
      visits,
    );
    const now = { step: walker.lastStep, shot: journey.here?.shot };
    return {
      ...emptyExploration({
        app: mask(plan.app),
        goal: plan.goal && mask(plan.goal),
        budgetMs: plan.budgetMs,
      }),
      ...rest,
      // A step quotes the screen, which may show a secret that no variable stands for.
      ...maskData({ links, findings, cases, now }, secrets, (text) => secrets.maskWritten(text)),
      held: heldIn(walker, this.writes),
      durationMs: Math.round(this.services.now() - this.startedAt),
      actions: walker.actions,
      modelCalls: walker.exchanges.length,
      tokens: sumTokens(walker.exchanges),
      warnings: [...walker.warnings].slice(0, 20).map(mask),
    };
  }
}

/** Walks an app for a time, and says what it found. It never throws: whatever goes wrong is in the result. */
export async function explore(plan: ExplorePlan, services: ExploreServices): Promise<Exploration> {
  const guard = plan.writes ? undefined : services.device.guardWrites?.();
  return new Explorer(plan, services, guard).run().finally(() => guard?.end());
}
