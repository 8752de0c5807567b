import { languageOf, quotedTexts } from "@tapproof/cases";
import { firstLine, isMessage, lines, type Message, message, sentences } from "@tapproof/messages";
import { textKey } from "@tapproof/protocol";
import { type RecordedAction, type RecordedPart, twinFields } from "@tapproof/results";
import { type AgentTask, carryOutGoal } from "../ai/agent/agent.ts";
import { modelFor } from "../ai/ask/ask.ts";
import { confirm } from "../ai/verifier/verifier.ts";
import { screenDigest } from "../core/digest.ts";
import { Stop } from "../core/stop.ts";
import { describe } from "../describe/describe.ts";
import { elsewhere } from "../describe/effects.ts";
import { explainLostPatch } from "../describe/patch.ts";
import { explainMissing, explainSeveral, isOpaque } from "../locate/explain.ts";
import { isLoading, onlySaysLoading } from "../locate/loading.ts";
import { controlOf } from "../locate/locate.ts";
import type { StepContext } from "../step/context.ts";
import { awaitCalm } from "../verify/expect.ts";
import { recordActions } from "./record-actions.ts";
import type { RecordingSlot } from "./recording/case-recorder.ts";
import { commandOf, printRecorded, targetIn } from "./recording/stored-action.ts";
import { noteMiss } from "./recording/takes.ts";
import { awaitRecordedTarget, isThere, keepsItsTurn, readsAsBefore, replayAction } from "./replay-actions.ts";
import { filledIn, seek, seekOtherwise } from "./seek.ts";

/** Carries out one goal from its recording, and by the model where there is none. It brings `part` up to date. */
export class GoalReplay {
  /** What has been done, as it would be recorded. */
  private readonly done: RecordedAction[] = [];
  private left: RecordedAction[];
  private healed: Pick<NonNullable<RecordedPart["heal"]>, "from" | "by"> | undefined;
  private unrecordable: Message | undefined;

  constructor(
    private readonly ctx: StepContext,
    private readonly slot: RecordingSlot,
    private readonly part: RecordedPart,
    private readonly task: AgentTask,
  ) {
    this.left = [...(part.actions ?? [])];
  }

  async perform(): Promise<void> {
    const { ctx, part } = this;
    if (!part.actions) return this.runAgent();
    if (part.actions.length === 0 && !part.given) {
      noteMiss(ctx, message("miss.no-action"));
      return this.runAgent();
    }
    ctx.report.add({ via: "replay" });
    if (!(await readsAsBefore(ctx, part.given))) return this.chooseAgain();
    for (let action = this.left[0]; action; action = this.left[0]) {
      if (!(await readsAsBefore(ctx, action.given, this.task.goal))) return this.chooseAgain();
      const patches = [action, part.heal?.actions[part.heal.from]].flatMap(
        (one) => targetIn(one)?.patch ?? [],
      );
      if (!(await awaitRecordedTarget(ctx, this.slot, action, () => this.pendingHealFits(), patches)))
        await this.heal(action);
      else if (await keepsItsTurn(ctx, this.slot, action, this.task.goal)) await this.replay(action);
      else return this.chooseAgain();
    }
    if (this.healed) return this.offerHeal(this.healed);
    part.heal = part.healRejected = undefined;
  }

  private async replay(action: RecordedAction): Promise<void> {
    await replayAction(this.ctx, this.slot, action);
    this.done.push(action);
    this.left.shift();
  }

  private async askAgent(more: Partial<AgentTask> = {}): Promise<void> {
    const { ctx, slot, task } = this;
    const actionsDone = await carryOutGoal(ctx, {
      ...task,
      done: this.done.map((action) => printRecorded(action)),
      ...more,
    });
    const actions = recordActions(ctx, slot, task.goal, actionsDone);
    if (isMessage(actions)) this.unrecordable = actions;
    else this.done.push(...actions);
    this.left = [];
    if (slot.recorder.writes && this.unrecordable)
      ctx.report.add(twinFields("irreducible", this.unrecordable));
  }

  private given(): string {
    return screenDigest(this.ctx.secrets.maskScreen(this.ctx.session.screen));
  }

  private async runAgent(): Promise<void> {
    await this.askAgent();
    if (this.healed) return this.offerHeal(this.healed);
    const { done, unrecordable } = this;
    Object.assign(this.part, {
      actions: unrecordable ? undefined : done,
      given: done.length === 0 && !unrecordable ? this.given() : undefined,
      heal: undefined,
    });
  }

  /** The choice of action rested on what the screen said. That it says something else is neither a fault nor a heal. */
  private chooseAgain(): Promise<void> {
    const why = message("miss.screen-differs");
    if (this.done.length > 0) this.refuseAfterDeparture(why);
    noteMiss(this.ctx, why);
    modelFor(this.ctx, "agent", message("model.needed-for-change"));
    this.slot.recorder.choseAnew = true;
    return this.runAgent();
  }

  private refuseAfterDeparture(trouble: Message): void {
    const departure = this.slot.recorder.departure();
    if (departure) throw new Stop("failed", lines(trouble, message("heal.after-departure", { departure })));
  }

  private pendingHealFits(): boolean {
    const { heal } = this.part;
    if (!heal || this.healed || heal.from !== this.done.length) return false;
    const target = targetIn(heal.actions[heal.from]);
    return target ? isThere(this.ctx.session.screen, target, this.slot) : heal.given === this.given();
  }

  /** Throws if the loss of the target may be the very bug that the case is for. Else says what is lost. */
  private checkMayHeal(lost: RecordedAction): Message {
    const { ctx, slot, part, task } = this;
    const { screen } = ctx.session;
    const target = targetIn(lost);
    const find = target ? filledIn(target, slot.naming) : {};
    const match = target && seek(screen, target, slot.naming);
    const several = match?.kind === "several";
    const trouble =
      match && target.patch
        ? explainLostPatch(match)
        : several
          ? explainSeveral(screen, find, match.nodes)
          : explainMissing(screen, find, false);
    if (isLoading(screen))
      throw new Stop(onlySaysLoading(screen) ? "error" : "failed", lines(trouble, message("screen.loading")));
    if (ctx.session.incidents.outage) throw new Stop("failed", trouble);
    if (part.healRejected) throw new Stop("failed", lines(trouble, message("heal.rejected")));
    const quotes = quotedTexts(task.goal).map(textKey);
    if (!several && !isOpaque(screen) && find.text !== undefined && quotes.includes(textKey(find.text)))
      throw new Stop("failed", lines(trouble, message("heal.quoted")));
    this.refuseAfterDeparture(trouble);
    return firstLine(trouble);
  }

  private async heal(lost: RecordedAction): Promise<void> {
    const { ctx, slot, part, task } = this;
    const { naming, recorder } = slot;
    const trouble = this.checkMayHeal(lost);
    const from = this.healed?.from ?? this.done.length;
    ctx.deadline.renew();
    if (part.heal && this.pendingHealFits()) {
      ctx.note(message("note.pending-heal", { cause: trouble }));
      this.left = part.heal.actions.slice(from);
      this.healed = part.heal;
      return;
    }
    const { screen } = ctx.session;
    const suspect = recorder.lastReadOtherwise();
    const target = targetIn(lost);
    const node = target && !suspect ? seekOtherwise(screen, target, task.goal, naming) : undefined;
    const renamed = node && describe(screen, node, task.goal, naming);
    if (renamed) {
      ctx.note(message("note.healed-by-description", { cause: trouble }));
      this.healed = { from, by: "description" };
      ctx.report.add({ via: "healed" });
      await this.replay(Object.assign({ ...lost }, { target: renamed }));
      await awaitCalm(ctx);
      this.refuseAfterDeparture(sentences(trouble, message("heal.other-effect")));
      return recorder.lastReadOtherwise() ? this.confirmStandIn(trouble) : undefined;
    }

    noteMiss(ctx, trouble);
    modelFor(ctx, "agent", sentences(trouble, message("model.needed-to-heal")));
    const { effect } = this.left.at(-1) ?? {};
    const repeatable = new Set(this.left.map((action) => printRecorded(action)));
    const spent = this.done.filter(
      (action) => commandOf(action).kind === "tap" && !repeatable.has(printRecorded(action)),
    );
    await this.askAgent({
      // A second try, or a fresh start, would hide a fault that shows only the first time.
      mayRestart: false,
      suspectsFault: suspect,
      isSpent: (now, wanted) =>
        spent.some((action) => {
          const target = targetIn(action);
          const match = target && seek(now, target, naming);
          return match?.kind === "one" && [match.node, controlOf(now, match.node)].includes(wanted);
        }),
    });
    this.healed = { from, by: "model" };
    const astray = elsewhere(effect, ctx.session.screen, naming);
    if (astray) throw new Stop("failed", lines(trouble, message("heal.astray", { effect: astray })));
  }

  /** "Unfollow" has the id and the place of "Follow". With other words both on it and after it, only a model can tell. */
  private async confirmStandIn(trouble: Message): Promise<void> {
    const { ctx, task } = this;

    modelFor(ctx, "verifier", sentences(trouble, message("heal.needs-verifier")));
    const { answer, observed } = await confirm(
      ctx,
      `The last of the listed actions worked, and is a step towards this instruction: ${task.goal}`,
    );
    if (answer !== "yes")
      throw new Stop(
        answer === "no" ? "failed" : "error",
        sentences(trouble, message("heal.other-answer", { observed })),
      );
  }

  private offerHeal({ from, by }: NonNullable<GoalReplay["healed"]>): void {
    const { ctx, part, done } = this;
    const stepsOf = (actions: RecordedAction[] = []): string[] =>
      actions.map((action) => printRecorded(action, languageOf(this.slot.naming.step)));
    const { before = [], after = [] } = ctx.report.facts.heal ?? {};
    ctx.report.add({
      via: "healed",
      heal: { before: [...before, ...stepsOf(part.actions)], after: [...after, ...stepsOf(done)] },
    });
    const given = done.length === from ? this.given() : undefined;
    if (!this.unrecordable) part.heal = { from, by, actions: done, given };
  }
}
