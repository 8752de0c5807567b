import { parseExpectation, quotedTexts } from "@tapproof/cases";
import type { RecordedSubGoal, SubGoalResult, Take } from "@tapproof/results";
import type { Mission } from "../agent/agent.ts";
import { modelFor } from "../ask/ask.ts";
import { expectRecorded } from "../reduce/expect-recorded.ts";
import { Performance } from "../replay/perform.ts";
import type { Track } from "../replay/tape.ts";
import { fillIn } from "../run/fill-in.ts";
import { renewDeadline, type StepRun } from "../run/step-run.ts";
import { Stop } from "../run/stop.ts";
import type { Proof } from "../verify/expect.ts";
import { expectLiteral } from "../verify/watch.ts";
import { planFor } from "./planner.ts";

const doubt =
  "\nThe planner wrote this checkpoint, and may have guessed wrong. Write the goal as steps, with expectations of your own.";
const costliestFirst = ["healed", "model", "replay"] as const;

function costlier(...ways: StepRun["via"][]): StepRun["via"] {
  return costliestFirst.find((via) => ways.includes(via)) ?? "literal";
}

async function reachCheckpoint(
  run: StepRun,
  track: Track,
  part: RecordedSubGoal,
  checkpoint: string,
): Promise<Proof> {
  renewDeadline(run);
  const parsed = parseExpectation(checkpoint);
  if (parsed.kind !== "literal") return expectRecorded(run, track, part, track.naming.fill(checkpoint));
  part.checks = [checkpoint];
  part.reviewed = true;
  return expectLiteral(run, fillIn(parsed.form, track.naming.valuesFor(checkpoint)));
}

/** Carries out a goal in parts, each with its checkpoint, by the recorded plan or a new one. */
export async function pursueWholeGoal(
  run: StepRun,
  track: Track,
  take: Take,
  mission: Mission,
): Promise<Partial<Proof>> {
  const { pilot, secrets } = run;
  const { naming } = track;
  const shown = (text: string): string => secrets.maskGoal(naming.fill(text));
  let via: StepRun["via"] = take.plan ? "replay" : "model";
  const isNew = !take.plan;
  if (!take.plan) {
    modelFor(run, "planner");
    // The planner knows a secret by its name, which is put back before values are named.
    const unmasked = (text: string): string =>
      [...secrets.names].reduce(
        (rest, name) => rest.replaceAll(`\${${name}}`, () => run.variables[name] ?? ""),
        secrets.unmaskGoal(text, run.variables),
      );
    const named = (text: string): string => naming.name(unmasked(text));
    const plan = await planFor(run, mission.goal);
    take.plan = plan.map(({ goal, checkpoint }) => ({
      goal: named(goal),
      checkpoint: checkpoint && named(checkpoint),
    }));
  }
  const parts = take.plan.map((part): [RecordedSubGoal, SubGoalResult] => [
    part,
    { goal: shown(part.goal), checkpoint: part.checkpoint && shown(part.checkpoint), status: "skipped", via },
  ]);
  run.facts.subGoals = parts.map(([, result]) => result);

  const caseSoFar = [...mission.caseSoFar];
  try {
    for (const [part, result] of parts) {
      Object.assign(result, { status: "error", firstAct: pilot.actCount });
      run.note(`Sub-goal: ${result.goal || result.checkpoint}`);
      let acted: StepRun["via"] = "replay";
      let isGuess = false;
      try {
        if (part.goal) {
          pilot.beginStep();
          renewDeadline(run);
          await new Performance(run, track, part, {
            ...mission,
            goal: result.goal,
            caseSoFar,
            reached: () => false,
          }).perform();
          acted = run.via;
          caseSoFar.push(result.goal);
        }
        // A checkpoint on the way is the planner's own idea of the app, until it has held once.
        isGuess =
          isNew &&
          part.goal !== "" &&
          part !== take.plan.at(-1) &&
          quotedTexts(result.checkpoint ?? "").length === 0;
        if (part.checkpoint)
          result.evidence = (await reachCheckpoint(run, track, part, part.checkpoint)).evidence;
        result.status = "passed";
      } catch (error) {
        if (!(error instanceof Stop)) throw error;
        result.status = pilot.outage ? "error" : error.status;
        if (isGuess) pilot.checkAlive();
        const isDoubtful = isGuess && error.status === "failed";
        if (isDoubtful) result.status = "error";
        throw new Stop(
          isDoubtful ? "error" : error.status,
          `${error.message}${isDoubtful ? doubt : ""}\nAt the sub-goal: ${[result.goal, result.checkpoint].filter(Boolean).join(" → ")}`,
        );
      } finally {
        result.via = costlier(acted, run.via);
        via = costlier(via, result.via);
      }
    }
  } finally {
    run.via = via;
    // Only now is it known which of the plan's words are a password.
    for (const [part] of parts) {
      const hide = (text: string): string =>
        secrets.mask(text) === text ? text : naming.name(naming.fill(text));
      Object.assign(part, { goal: hide(part.goal), checkpoint: part.checkpoint && hide(part.checkpoint) });
    }
  }
  return { evidence: parts.at(-1)?.[1].evidence };
}
