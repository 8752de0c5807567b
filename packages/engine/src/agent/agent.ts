import type { ActOutcome, Screen, ScreenNode } from "@tapproof/protocol";
import { handleOf } from "../act/targets.ts";
import { modelFor } from "../ask/ask.ts";
import { asData, describeLog, gist } from "../ask/screen-text.ts";
import { patchFor } from "../drawn/patch.ts";
import { makeGesture } from "../gestures/gesture-tool.ts";
import { renewDeadline, type StepRun } from "../run/step-run.ts";
import { Restart, Stop } from "../run/stop.ts";
import { checkPage } from "../verify/broken-page.ts";
import { awaitCalm } from "../verify/expect.ts";
import { confirm } from "../verify/verifier.ts";
import type { ChosenGesture, Deed } from "./deed.ts";
import { nextTurn, type Turn } from "./turn.ts";

export interface Mission {
  goal: string;
  caseSoFar: readonly string[];
  mayRestart: boolean;
  /** Whether the next expectation already shows, by code, that the goal was reached. */
  reached(): boolean;
  /** What a replay has done towards the goal already. */
  done?: readonly string[];
  /** That replay has tapped this control, and a second tap could pay twice. */
  isSpent?(screen: Screen, node: ScreenNode): boolean;
  /** The app has answered with other words than were recorded. */
  suspectsFault?: boolean;
}

const waitMs = 3_000;
/** Moves in a row that change nothing before the agent counts as stuck. */
const mostIdleMoves = 3;

/** Carries out one free-form step. */
class Agent {
  private readonly deeds: Deed[] = [];
  private readonly history: string[];
  private readonly earlierExchanges: number;
  /** Each action, with the screen that it was done on. */
  private readonly tried = new Set<string>();
  private readonly home: string;
  private warning: string | undefined;
  private strikes = 0;
  private idle = 0;
  private acted: boolean;
  /** A control did nothing, which may be the very bug that the case is for. */
  private metDeadControl = false;

  constructor(
    private readonly run: StepRun,
    private readonly mission: Mission,
  ) {
    this.home = run.pilot.screen.app;
    this.history = (mission.done ?? []).map((words) => `${words} → done`);
    this.acted = this.history.length > 0;
    this.earlierExchanges = run.exchanges.length;
  }

  async pursue(): Promise<Deed[]> {
    const { run, mission } = this;
    const startedAt = run.services.now();
    if (mission.suspectsFault) await this.failIfAppIsAtFault();
    for (let moves = 0; ; moves++) {
      this.checkCaps(moves - 1, startedAt);
      renewDeadline(run);
      await awaitCalm(run);
      await run.pilot.readPictures();
      const turn = await nextTurn(run, { ...mission, history: this.history, warning: this.warning });
      this.warning = undefined;
      if (turn.kind === "act") this.checkCaps(moves, startedAt);
      if (turn.kind === "act") await this.act(turn);
      else if (turn.kind === "wait") await this.wait();
      else if (turn.kind === "stop") await this.stop(turn);
      else if (await this.isDone()) return this.deeds;
      if (this.idle >= mostIdleMoves) await this.recover(`${this.idle} moves in a row changed nothing.`);
    }
  }

  private checkCaps(moves: number, startedAt: number): void {
    const { settings, now } = this.run.services;
    const tokens = this.run.exchanges
      .slice(this.earlierExchanges)
      .reduce((sum, { tokens }) => sum + tokens.input + tokens.output, 0);
    const cap =
      (moves >= settings.agentActions && `${settings.agentActions} actions`) ||
      (tokens >= settings.agentTokens && `${settings.agentTokens} tokens`) ||
      (now() - startedAt >= settings.agentTimeMs && `${settings.agentTimeMs / 1000} s`);
    if (cap)
      throw new Stop(
        "error",
        `The agent reached its cap of ${cap} for one step.\nSplit the step into smaller ones.`,
      );
  }

  /** Finding a way round a broken page would heal the bug away. */
  private async checkPage(): Promise<void> {
    if (this.acted) await checkPage(this.run.pilot, this.run.deadline);
  }

  private record(words: string, changed: string | undefined, why?: string): void {
    const line = `${words} → ${changed ?? "NOTHING CHANGED"}`;
    this.history.push(line);
    this.run.note(why ? `${line} (${why.replace(/\s+/g, " ").slice(0, 200)})` : line);
    this.idle = changed ? 0 : this.idle + 1;
  }

  private async act({ action, node, words, typed, why }: Extract<Turn, { kind: "act" }>): Promise<void> {
    const { pilot, secrets } = this.run;
    await this.checkPage();
    const attempt = `${gist(pilot.screen)}\n${words} ${node?.bounds.x},${node?.bounds.y}`;
    // It is not done again: a second tap could pay twice, or hide that the first was lost.
    if (this.tried.has(attempt)) return this.recover(`You already did this on this very screen: ${words}.`);
    if (node && this.mission.isSpent?.(pilot.screen, node))
      return this.recover(`This has been done already: ${words}.`);
    if (node && node.visibility !== "visible") {
      await pilot.act({ kind: "reveal", node: handleOf(node) }, { reactionDue: false });
      const revealed = pilot.screen.nodes.find(({ ref }) => ref === node.ref);
      if (revealed && "node" in action) action.node = handleOf(revealed);
    }
    const from = pilot.screen;
    const patch = action.kind === "chosenGesture" ? undefined : await patchFor(this.run, action, node);
    const outcome =
      action.kind === "chosenGesture"
        ? await this.gesture(action)
        : await pilot.act(action, { reactionDue: action.kind !== "scroll" && node?.role !== "textbox" });
    if (outcome instanceof Stop) {
      this.tried.add(attempt);
      return this.record(words, `not done: ${asData(secrets.mask(outcome.message), 200)}`, why);
    }
    if (outcome.kind === "refused") {
      return this.record(words, `not done: the target was ${outcome.reason} by then; look again`, why);
    }
    this.tried.add(attempt);
    this.acted = true;
    this.keep({ action, node, words, typed, patch, altered: outcome.fieldHolds !== undefined });
    renewDeadline(this.run);
    await awaitCalm(this.run);
    const { transients, reacted, screen } = pilot.latest;
    const focused = action.kind === "tap" && node?.role === "textbox";
    const changes = [
      screen.activity !== from.activity && "a new Activity",
      outcome.fieldHolds !== undefined &&
        `THE FIELD HOLDS ${asData(secrets.mask(outcome.fieldHolds), 60)} INSTEAD`,
      // After a move to another page, the rest of the log only repeats the two screens.
      reacted &&
        describeLog(
          secrets.maskLog(transients).filter(({ notice }) => notice || screen.activity === from.activity),
          4,
        ),
    ].filter(Boolean);
    const changed =
      changes.join("; ") ||
      (reacted ? "the screen changed" : focused ? "the field has the focus" : undefined);
    this.record(words, changed, why);
    this.metDeadControl ||= !changed && node?.state.clickable === true;
    pilot.deeds.push(changed && outcome.fieldHolds === undefined ? words : (this.history.at(-1) ?? words));
    if (screen.app !== from.app && from.app === this.home && action.kind !== "open") {
      this.warning = `You have left the app for ${asData(screen.app)}. Unless the goal needs that, press back.`;
    }
  }

  /** It may take several touches, or none if a slider is where it should be, and is one deed all the same. */
  private async gesture(chosen: ChosenGesture): Promise<ActOutcome | Stop> {
    const { pilot } = this.run;
    const { screen: from, sequel } = pilot;
    renewDeadline(this.run);
    try {
      await makeGesture(this.run, chosen);
    } catch (error) {
      pilot.checkAlive();
      if (error instanceof Stop) return error;
      throw error;
    }
    if (pilot.sequel && pilot.sequel !== sequel) pilot.sequel.from = from;
    else pilot.sequel = { from, to: from, reacted: false, transients: [] };
    return { kind: "done", observation: pilot.latest };
  }

  private keep(deed: Omit<Deed, "sequel">): void {
    const { sequel } = this.run.pilot;
    if (sequel) this.deeds.push({ ...deed, sequel });
  }

  private async wait(): Promise<void> {
    const { pilot, services } = this.run;
    const before = gist(pilot.screen);
    const end = services.now() + Math.min(waitMs, services.settings.timeoutMs);
    while (gist(pilot.screen) === before && (await pilot.awaitChange(end)));
    this.record("wait", gist(pilot.screen) === before ? undefined : "the screen changed");
  }

  /** The agent's word is not enough: a model that does nothing and says "done" must not pass a step. */
  private async isDone(): Promise<boolean> {
    const { run, mission } = this;
    await run.pilot.look();
    if (this.metDeadControl) await this.failIfAppIsAtFault();
    if (this.acted && mission.reached()) return true;
    const statement = this.acted
      ? `The listed actions carry out all of this instruction (judge the actions, not how the app responded): ${mission.goal}`
      : `The screen is already as this instruction would leave it, so nothing needs doing: ${mission.goal}`;
    const { answer, observed } = await confirm(run, statement);
    if (answer !== "yes")
      await this.recover(`You called done, but a checker does not agree: ${asData(observed, 200)}.`, false);
    return answer === "yes";
  }

  private async stop({ cause, why }: Extract<Turn, { kind: "stop" }>): Promise<void> {
    const reason = why.replace(/\s+/g, " ").slice(0, 300);
    if (cause === "wrong_page") return this.recover(`You are on a wrong page: ${asData(reason)}.`);
    if (cause === "unclear_goal")
      throw new Stop("error", `The agent could not make out what to do: ${reason}\nReword the step.`);
    await this.failIfAppIsAtFault();
    throw new Stop(
      "error",
      `The agent gave up (${reason}), but the screen does not show the app to be at fault.`,
    );
  }

  private async failIfAppIsAtFault(): Promise<void> {
    const { run, mission } = this;
    await run.pilot.look();
    const { answer, observed, evidence } = await confirm(
      run,
      `When this was attempted in the right place, the app showed an error (even beside a success message), ignored the action, or lacked a working control for it: ${mission.goal}`,
    );
    if (answer === "yes")
      throw new Stop("failed", `The app does not allow this step: ${observed}\nEvidence: ${evidence}`);
    if (answer === "unsure")
      throw new Stop("error", `The verifier could not tell whether the app is at fault: ${observed}`);
  }

  /** Warns, then goes back, then restarts the case, then gives up. */
  private async recover(problem: string, mayGoBack = true): Promise<void> {
    const { run, mission } = this;
    await this.checkPage();
    this.idle = 0;
    this.strikes++;
    // Going back or starting again would heal a bug that shows only the first time.
    if (this.strikes > 1 && this.acted) await this.failIfAppIsAtFault();
    if (this.strikes > 2) {
      if (mission.mayRestart) throw new Restart(problem);
      throw new Stop(
        "error",
        `The agent got lost and gave up. Its last warning: ${problem}\nSplit the step into smaller ones, or write it in a literal form.`,
      );
    }
    this.warning = `${problem} Choose a different action, or call cannot_proceed.`;
    run.note(`Warned the agent: ${problem}`);
    if (this.strikes < 2 || !mayGoBack || run.pilot.screen.trail.length < 2) return;
    const back = { kind: "key", key: "back" } as const;
    await run.pilot.act(back);
    this.keep({ action: back, words: "press back" });
    this.record("press back (to recover)", run.pilot.latest.reacted ? "the screen changed" : undefined);
  }
}

export async function pursue(run: StepRun, mission: Mission): Promise<Deed[]> {
  modelFor(run, "agent");
  run.via = "model";
  const deeds = await new Agent(run, mission).pursue();
  run.notebook?.review(mission.goal, deeds);
  return deeds;
}
