import type { GestureCommand } from "@tapproof/cases";
import { type Message, message, say, verbatim } from "@tapproof/messages";
import type { Action, ActOutcome, Screen, ScreenNode } from "@tapproof/protocol";
import { type DirectCommand, deviceAction } from "../../act/device-action.ts";
import { handleOf } from "../../act/reach/targets.ts";
import { fillIn } from "../../core/fill-in.ts";
import { Restart, Stop } from "../../core/stop.ts";
import { patchFor } from "../../describe/patch.ts";
import type { Patch } from "../../ports/ocr.ts";
import type { StepContext } from "../../step/context.ts";
import { checkPage } from "../../verify/broken-page.ts";
import { awaitCalm } from "../../verify/expect.ts";
import { modelFor } from "../ask/ask.ts";
import { asData, describeLog, gist } from "../ask/screen-text.ts";
import { confirm } from "../verifier/verifier.ts";
import type { CaseMemory } from "./case-memory.ts";
import { makeGesture } from "./gesture-tool.ts";
import type { ChosenAction, PerformedAction } from "./performed-action.ts";
import { nextTurn, type Turn } from "./turn.ts";

export interface AgentTask {
  goal: string;
  caseSoFar: readonly string[];
  memory?: CaseMemory;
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
  private readonly actionsDone: PerformedAction[] = [];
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
    private readonly ctx: StepContext,
    private readonly task: AgentTask,
  ) {
    this.home = ctx.session.screen.app;
    this.history = (task.done ?? []).map((words) => `${words} → done`);
    this.acted = this.history.length > 0;
    this.earlierExchanges = ctx.report.exchanges.length;
  }

  async carryOutGoal(): Promise<PerformedAction[]> {
    const { ctx, task } = this;
    const startedAt = ctx.services.now();
    if (task.suspectsFault) await this.failIfAppIsAtFault();
    for (let moves = 0; ; moves++) {
      this.checkCaps(moves - 1, startedAt);
      ctx.deadline.renew();
      await awaitCalm(ctx);
      await ctx.session.readPictures();
      const turn = await nextTurn(ctx, { ...task, history: this.history, warning: this.warning });
      this.warning = undefined;
      if (turn.kind === "act") this.checkCaps(moves, startedAt);
      if (turn.kind === "act") await this.act(turn);
      else if (turn.kind === "wait") await this.wait();
      else if (turn.kind === "stop") await this.stop(turn);
      else if (await this.isDone()) return this.actionsDone;
      if (this.idle >= mostIdleMoves) await this.recover(message("agent.idle", { moves: this.idle }));
    }
  }

  private checkCaps(moves: number, startedAt: number): void {
    const { settings, now } = this.ctx.services;
    const tokens = this.ctx.report.exchanges
      .slice(this.earlierExchanges)
      .reduce((sum, { tokens }) => sum + tokens.input + tokens.output, 0);
    const cap =
      (moves >= settings.agentActions && message("agent.action-cap", { cap: settings.agentActions })) ||
      (tokens >= settings.agentTokens && message("agent.token-cap", { cap: settings.agentTokens })) ||
      (now() - startedAt >= settings.agentTimeMs &&
        message("agent.time-cap", { cap: settings.agentTimeMs / 1000 }));
    if (cap) throw new Stop("error", cap);
  }

  /** Finding a way round a broken page would heal the bug away. */
  private async checkPage(): Promise<void> {
    if (this.acted) await checkPage(this.ctx.session, this.ctx.deadline);
  }

  private record(words: string, changed: string | undefined, why?: string): void {
    const line = `${words} → ${changed ?? "NOTHING CHANGED"}`;
    this.history.push(line);
    this.ctx.note(verbatim(why ? `${line} (${why.replace(/\s+/g, " ").slice(0, 200)})` : line));
    this.idle = changed ? 0 : this.idle + 1;
  }

  private async act({ why, ...chosen }: ChosenAction & { why?: string }): Promise<void> {
    const { command, nodes, words } = chosen;
    const [node] = nodes;
    const { session, secrets } = this.ctx;
    await this.checkPage();
    const attempt = `${gist(session.screen)}\n${words} ${node?.bounds.x},${node?.bounds.y}`;
    // The action is not repeated: a second tap could pay twice, or hide that the first was lost.
    if (this.tried.has(attempt)) return this.recover(message("agent.repeats", { action: words }));
    if (node && this.task.isSpent?.(session.screen, node))
      return this.recover(message("agent.already-done", { action: words }));
    if (node && node.visibility !== "visible")
      await session.act({ kind: "reveal", node: handleOf(node) }, { reactionDue: false });
    const from = session.screen;
    const { outcome, patch } =
      "targets" in command
        ? { outcome: await this.gesture(command, nodes), patch: undefined }
        : await this.send(command, chosen);
    if (outcome instanceof Stop) {
      this.tried.add(attempt);
      return this.record(words, `not done: ${asData(secrets.mask(outcome.message), 200)}`, why);
    }
    if (outcome.kind === "refused") {
      return this.record(words, `not done: the target was ${outcome.reason} by then; look again`, why);
    }
    this.tried.add(attempt);
    this.acted = true;
    this.keep({ ...chosen, patch, altered: outcome.fieldHolds !== undefined });
    this.ctx.deadline.renew();
    await awaitCalm(this.ctx);
    const { transients, reacted, screen } = session.latest;
    const focused = command.kind === "tap" && node?.role === "textbox";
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
    session.noteActionDone(
      changed && outcome.fieldHolds === undefined ? words : (this.history.at(-1) ?? words),
    );
    if (screen.app !== from.app && from.app === this.home && command.kind !== "open") {
      this.warning = `You have left the app for ${asData(screen.app)}. Unless the goal needs that, press back.`;
    }
  }

  private async send(
    command: DirectCommand,
    { nodes: [node], point }: ChosenAction,
  ): Promise<{ outcome: ActOutcome; patch?: Patch }> {
    const { session, variables } = this.ctx;
    // Bringing a node into view has moved it.
    const revealed =
      node?.visibility !== "visible" && session.screen.nodes.find(({ ref }) => ref === node?.ref);
    const action: Action = point
      ? { kind: "tapAt", point }
      : deviceAction(fillIn(command, variables), revealed || node);
    const patch = await patchFor(this.ctx, action, node);
    const reactionDue = command.kind !== "scroll" && node?.role !== "textbox";
    return { outcome: await session.act(action, { reactionDue }), patch };
  }

  /** A gesture may take several touches, or none if a slider is where it should be, and is one action all the same. */
  private async gesture(command: GestureCommand, nodes: ScreenNode[]): Promise<ActOutcome | Stop> {
    const { session } = this.ctx;

    this.ctx.deadline.renew();
    try {
      await session.asOneAction(() => makeGesture(this.ctx, command, nodes));
    } catch (error) {
      session.checkAlive();
      if (error instanceof Stop) return error;
      throw error;
    }

    return { kind: "done", observation: session.latest };
  }

  private keep(performed: Omit<PerformedAction, "reaction">): void {
    const { reaction } = this.ctx.session;
    if (reaction) this.actionsDone.push({ ...performed, reaction });
  }

  private async wait(): Promise<void> {
    const { session, deadline } = this.ctx;
    const before = gist(session.screen);
    const until = deadline.after(Math.min(waitMs, deadline.timeoutMs));
    const changed = await deadline.waitFor(() => gist(session.screen) !== before, until);
    this.record("wait", changed ? "the screen changed" : undefined);
  }

  /** The agent's word is not enough: a model that does nothing and says "done" must not pass a step. */
  private async isDone(): Promise<boolean> {
    const { ctx, task } = this;
    await ctx.session.look();
    if (this.metDeadControl) await this.failIfAppIsAtFault();
    if (this.acted && task.reached()) return true;
    const statement = this.acted
      ? `The listed actions carry out all of this instruction (judge the actions, not how the app responded): ${task.goal}`
      : `The screen is already as this instruction would leave it, so nothing needs doing: ${task.goal}`;
    const { answer, observed } = await confirm(ctx, statement);
    if (answer !== "yes")
      await this.recover(message("agent.not-done", { observed: asData(observed, 200) }), false);
    return answer === "yes";
  }

  private async stop({ cause, why }: Extract<Turn, { kind: "stop" }>): Promise<void> {
    const reason = why.replace(/\s+/g, " ").slice(0, 300);
    if (cause === "wrong_page") return this.recover(message("agent.wrong-page", { why: asData(reason) }));
    if (cause === "unclear_goal") throw Stop.error("agent.unclear-goal", { why: reason });
    await this.failIfAppIsAtFault();
    throw Stop.error("agent.gave-up", { why: reason });
  }

  private async failIfAppIsAtFault(): Promise<void> {
    const { ctx, task } = this;
    await ctx.session.look();
    const { answer, observed, evidence } = await confirm(
      ctx,
      `When this was attempted in the right place, the app showed an error (even beside a success message), ignored the action, or lacked a working control for it: ${task.goal}`,
    );
    if (answer === "yes") throw Stop.failed("agent.app-at-fault", { observed, evidence });
    if (answer === "unsure") throw Stop.error("agent.fault-unsure", { observed });
  }

  /** Warns, then goes back, then restarts the case, then gives up. */
  private async recover(problem: Message, mayGoBack = true): Promise<void> {
    const { ctx, task } = this;
    await this.checkPage();
    this.idle = 0;
    this.strikes++;
    // Going back or starting again would heal a bug that shows only the first time.
    if (this.strikes > 1 && this.acted) await this.failIfAppIsAtFault();
    if (this.strikes > 2) {
      if (task.mayRestart) throw new Restart(problem);
      throw Stop.error("agent.lost", { warning: problem });
    }
    this.warning = `${say(problem, "en")} Choose a different action, or call cannot_proceed.`;
    ctx.note(message("note.agent-warned", { warning: problem }));
    if (this.strikes < 2 || !mayGoBack || ctx.session.screen.trail.length < 2) return;
    const back = { kind: "key", key: "back" } as const;
    await ctx.session.act(back);
    this.keep({ command: back, nodes: [], words: "press back" });
    this.record("press back (to recover)", ctx.session.latest.reacted ? "the screen changed" : undefined);
  }
}

export async function carryOutGoal(ctx: StepContext, task: AgentTask): Promise<PerformedAction[]> {
  modelFor(ctx, "agent");
  ctx.report.add({ via: "model" });
  const actionsDone = await new Agent(ctx, task).carryOutGoal();
  task.memory?.review(task.goal, actionsDone);
  return actionsDone;
}
