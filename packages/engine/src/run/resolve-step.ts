import {
  type Check,
  interpolate,
  isSoft,
  isWholeGoal,
  marksOf,
  parseAction,
  parseExpectation,
  type Step,
  variablesIn,
} from "@tapproof/cases";
import { textKey } from "@tapproof/protocol";
import { carryOut, targetOf } from "../act/commands.ts";
import { fillIn } from "../core/fill-in.ts";
import { judge } from "../judge/checks.ts";
import { highlightsOf } from "../judge/highlights.ts";
import { isAbsence, isTextCheck } from "../judge/text-checks.ts";
import { expectRecorded } from "../replay/expectations/expect-recorded.ts";
import { expectText } from "../replay/expectations/expect-text.ts";
import { GoalReplay } from "../replay/goal-replay.ts";
import type { RecordingSlot } from "../replay/recording/case-recorder.ts";
import { pursueWholeGoal } from "../replay/whole-goal.ts";
import { renewDeadline, type StepContext } from "../step/context.ts";
import type { Proof } from "../verify/expect.ts";
import { expectLook } from "../verify/visual/expect-look.ts";
import { expectLiteral } from "../verify/watch.ts";
import { isRecorded, withTake } from "./free-form.ts";
import { checkIsLiteral, commandIsLiteral } from "./unquoted.ts";

export interface Surroundings {
  caseSoFar: readonly string[];
  next: Step | undefined;
  mayRestart: boolean;
  /** It is the only step of its case. */
  isAlone: boolean;
  slot: RecordingSlot;
}

/** A secret stays a name, which the agent can type without knowing its value. */
function forModel({ variables, secrets }: StepContext, text: string): string {
  const names = Object.fromEntries([...secrets.names].map((name) => [name, `\${${name}}`]));
  return secrets.maskGoal(interpolate(text, { ...variables, ...names }));
}

function literalCheck(run: StepContext, step: Step | undefined): Check | undefined {
  const parsed = step?.kind === "expectation" ? parseExpectation(step.text) : undefined;
  return parsed?.kind === "literal" ? fillIn(parsed.form, run.variables) : undefined;
}

/** What an expectation asks for: its check, or else its words. */
export function expectationOf(run: StepContext, step: Step | undefined): Check | string | undefined {
  if (step?.kind !== "expectation" || variablesIn(step.text).some((name) => !(name in run.variables)))
    return undefined;
  const parsed = parseExpectation(step.text);
  return parsed.kind === "free" ? interpolate(step.text, run.variables) : fillIn(parsed.form, run.variables);
}

/** A step may name a timeout of its own. */
function allowTime(run: StepContext, timeoutMs: number | undefined): void {
  if (timeoutMs === undefined) return;
  run.services = { ...run.services, settings: { ...run.services.settings, timeoutMs } };
  run.timed = true;
  renewDeadline(run);
}

async function resolveAction(
  run: StepContext,
  step: Step,
  { next, isAlone, slot, ...rest }: Surroundings,
): Promise<Partial<Proof>> {
  const { session } = run;
  const parsed = parseAction(step.text);
  allowTime(run, parsed.timeoutMs);
  session.beginStep();
  const command = parsed.kind === "free" ? undefined : fillIn(parsed.form, run.variables);
  if (
    command &&
    (parsed.kind === "literal" || (!isRecorded(slot) && (await commandIsLiteral(run, command))))
  ) {
    const check = command.kind === "type" || command.kind === "clear" ? literalCheck(run, next) : undefined;
    const field = targetOf(command)?.text;
    const valueCheckedNext =
      check?.kind === "value" && (field === undefined || textKey(check.target.text ?? "") === textKey(field));
    const { timesActed, reaction } = session;
    const { recording, recorder, naming } = slot;
    // Of a step with several actions, only the last one's effect is kept.
    run.noEffectDue = recording.effect === "none" && command.kind !== "select";
    await carryOut(run, command, { valueCheckedNext });
    if (session.reaction && session.reaction !== reaction && !command.kind.startsWith("scroll"))
      recorder.watch({ holder: recording, reaction: session.reaction, naming, words: step.text });
    if (session.timesActed > timesActed) session.actionsDone.push(forModel(run, step.text));
    return {};
  }
  const start = session.screen;
  const reached = (): boolean => {
    const check = literalCheck(run, next);
    if (
      !check ||
      isAbsence(check) ||
      check.kind === "watch" ||
      judge({ screen: start, transients: [] }, check, start).kind === "holds"
    )
      return false;
    return judge(session.view, check, start).kind === "holds";
  };
  const task = { ...rest, goal: forModel(run, marksOf(step.text).text), reached };
  return withTake(run, slot, async (take) => {
    if (take.plan || (!take.actions && isWholeGoal(step.text, isAlone)))
      return pursueWholeGoal(run, slot, take, task);
    await new GoalReplay(run, slot, take, task).perform();
  });
}

async function resolveExpectation(
  run: StepContext,
  step: Step,
  slot: RecordingSlot,
): Promise<Partial<Proof>> {
  const parsed = parseExpectation(step.text);
  allowTime(run, parsed.timeoutMs);
  const check = parsed.kind === "free" ? undefined : fillIn(parsed.form, run.variables);
  if (check?.kind === "looks") return expectLook(run, check);
  if (parsed.kind === "literal" && check && isTextCheck(check) && !isAbsence(check))
    return expectText(run, slot, check);
  if (check && (parsed.kind === "literal" || (!isRecorded(slot) && (await checkIsLiteral(run, check)))))
    return expectLiteral(run, check).finally(() => {
      run.highlights = highlightsOf(run.session.screen, check);
    });
  return withTake(run, slot, (take) =>
    expectRecorded(run, slot, take, interpolate(marksOf(step.text).text, run.variables)),
  );
}

/** Carries out or judges one step. It throws unless the step passes. */
export async function resolveStep(
  run: StepContext,
  step: Step,
  surroundings: Surroundings,
): Promise<Partial<Proof>> {
  run.session.checkAlive();
  run.session.history.nextStep();
  run.soft = isSoft(step);
  return step.kind === "action"
    ? resolveAction(run, step, surroundings)
    : resolveExpectation(run, step, surroundings.slot);
}
