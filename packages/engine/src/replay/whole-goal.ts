import { parseExpectation, quotedTexts } from "@tapproof/cases";
import { lines, message } from "@tapproof/messages";
import {
  type RecordedSubGoal,
  type StepResult,
  type SubGoalResult,
  type Take,
  twinFields,
} from "@tapproof/results";
import type { AgentTask } from "../ai/agent/agent.ts";
import { modelFor } from "../ai/ask/ask.ts";
import { planFor } from "../ai/planner/planner.ts";
import { fillIn } from "../core/fill-in.ts";
import { Stop } from "../core/stop.ts";
import type { StepContext } from "../step/context.ts";
import type { Proof } from "../verify/expect.ts";
import { expectLiteral } from "../verify/watch.ts";
import { expectRecorded } from "./expectations/expect-recorded.ts";
import { GoalReplay } from "./goal-replay.ts";
import type { RecordingSlot } from "./recording/case-recorder.ts";

const costliestFirst = ["healed", "model", "replay"] as const;

function costlier(...ways: StepResult["via"][]): StepResult["via"] {
  return costliestFirst.find((via) => ways.includes(via)) ?? "literal";
}

async function reachCheckpoint(
  ctx: StepContext,
  slot: RecordingSlot,
  part: RecordedSubGoal,
  checkpoint: string,
): Promise<Proof> {
  ctx.deadline.renew();
  const parsed = parseExpectation(checkpoint);
  if (parsed.kind !== "literal") return expectRecorded(ctx, slot, part, slot.naming.fill(checkpoint));
  part.checks = [checkpoint];
  part.reviewed = true;
  return expectLiteral(ctx, fillIn(parsed.form, slot.naming.valuesFor(checkpoint)));
}

/** Carries out a goal in parts, each with its checkpoint, by the recorded plan or a new one. */
export async function carryOutWholeGoal(
  ctx: StepContext,
  slot: RecordingSlot,
  take: Take,
  task: AgentTask,
): Promise<Partial<Proof>> {
  const { session, secrets } = ctx;
  const { naming } = slot;
  const shown = (text: string): string => secrets.maskGoal(naming.fill(text));
  let via: StepResult["via"] = take.plan ? "replay" : "model";
  const isNew = !take.plan;
  if (!take.plan) {
    modelFor(ctx, "planner");
    // The planner knows a secret by its name, which is put back before values are named.
    const unmasked = (text: string): string =>
      [...secrets.names].reduce(
        (rest, name) => rest.replaceAll(`\${${name}}`, () => ctx.variables[name] ?? ""),
        secrets.unmaskGoal(text, ctx.variables),
      );
    const named = (text: string): string => naming.name(unmasked(text));
    const plan = await planFor(ctx, task);
    take.plan = plan.map(({ goal, checkpoint }) => ({
      goal: named(goal),
      checkpoint: checkpoint && named(checkpoint),
    }));
  }
  const parts = take.plan.map((part): [RecordedSubGoal, SubGoalResult] => [
    part,
    { goal: shown(part.goal), checkpoint: part.checkpoint && shown(part.checkpoint), status: "skipped", via },
  ]);
  ctx.report.add({ subGoals: parts.map(([, result]) => result) });

  const caseSoFar = [...task.caseSoFar];
  try {
    for (const [part, result] of parts) {
      Object.assign(result, { status: "error", firstAct: session.actCount });
      ctx.note(message("note.sub-goal", { goal: result.goal || (result.checkpoint ?? "") }));
      let acted: StepResult["via"] = "replay";
      let isGuess = false;
      try {
        if (part.goal) {
          session.beginStep();
          ctx.deadline.renew();
          await new GoalReplay(ctx, slot, part, {
            ...task,
            goal: result.goal,
            caseSoFar,
            reached: () => false,
          }).perform();
          acted = ctx.report.facts.via;
          caseSoFar.push(result.goal);
        }
        // A checkpoint on the way is the planner's own idea of the app, until it has held once.
        isGuess =
          isNew &&
          part.goal !== "" &&
          part !== take.plan.at(-1) &&
          quotedTexts(result.checkpoint ?? "").length === 0;
        const proof = part.checkpoint && (await reachCheckpoint(ctx, slot, part, part.checkpoint));
        if (proof) Object.assign(result, twinFields("evidence", proof.evidence));
        result.status = "passed";
      } catch (error) {
        if (!(error instanceof Stop)) throw error;
        result.status = session.incidents.outage ? "error" : error.status;
        if (isGuess) session.checkAlive();
        const isDoubtful = isGuess && error.status === "failed";
        if (isDoubtful) result.status = "error";
        const cause = lines(error.reason, isDoubtful && message("hint.guessed-checkpoint"));
        const goal = [result.goal, result.checkpoint].filter(Boolean).join(" → ");
        throw new Stop(isDoubtful ? "error" : error.status, message("goal.stopped-at", { cause, goal }));
      } finally {
        result.via = costlier(acted, ctx.report.facts.via);
        via = costlier(via, result.via);
      }
    }
  } finally {
    ctx.report.add({ via });
    // Only now is it known which of the plan's words are a password.
    for (const [part] of parts) {
      const hide = (text: string): string =>
        secrets.mask(text) === text ? text : naming.name(naming.fill(text));
      Object.assign(part, { goal: hide(part.goal), checkpoint: part.checkpoint && hide(part.checkpoint) });
    }
  }
  return { evidence: parts.at(-1)?.[1].evidenceMessage };
}
