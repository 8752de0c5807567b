import {
  type Check,
  interpolate,
  isWholeGoal,
  marksOf,
  parseAction,
  parseExpectation,
  type Step,
  targetOf,
  variablesIn,
} from "@tapproof/cases";
import { textKey } from "@tapproof/protocol";
import { carryOut } from "../act/commands.ts";
import type { AgentTask } from "../ai/agent/agent.ts";
import { fillIn } from "../core/fill-in.ts";
import { judge } from "../judge/checks.ts";
import { isAbsence, isTextCheck } from "../judge/text-checks.ts";
import { expectRecorded } from "../replay/expectations/expect-recorded.ts";
import { expectMarked, expectText } from "../replay/expectations/expect-text.ts";
import { GoalReplay } from "../replay/goal-replay.ts";
import type { RecordingSlot } from "../replay/recording/case-recorder.ts";
import { carryOutWholeGoal } from "../replay/whole-goal.ts";
import type { StepContext } from "../step/context.ts";
import type { Proof } from "../verify/expect.ts";
import { expectLook } from "../verify/visual/expect-look.ts";
import { isRecorded, withTake } from "./free-form.ts";
import { checkIsLiteral, commandIsLiteral } from "./unquoted.ts";

/** A step's place in its case. */
export interface StepInCase extends Pick<AgentTask, "caseSoFar" | "mayRestart" | "memory"> {
  next: Step | undefined;
  /** The step is the only one of its case. */
  isAlone: boolean;
  slot: RecordingSlot;
}

/** A secret stays a name, which the agent can type without knowing its value. */
function forModel({ variables, secrets }: StepContext, text: string): string {
  const names = Object.fromEntries([...secrets.names].map((name) => [name, `\${${name}}`]));
  return secrets.maskGoal(interpolate(text, { ...variables, ...names }));
}

function literalCheck(ctx: StepContext, step: Step | undefined): Check | undefined {
  const parsed = step?.kind === "expectation" ? parseExpectation(step.text) : undefined;
  return parsed?.kind === "literal" ? fillIn(parsed.form, ctx.variables) : undefined;
}

/** What an expectation asks for: its check, or else its words. */
export function expectationOf(ctx: StepContext, step: Step | undefined): Check | string | undefined {
  if (step?.kind !== "expectation" || variablesIn(step.text).some((name) => !(name in ctx.variables)))
    return undefined;
  const parsed = parseExpectation(step.text);
  return parsed.kind === "free" ? interpolate(step.text, ctx.variables) : fillIn(parsed.form, ctx.variables);
}

async function resolveAction(
  ctx: StepContext,
  step: Step,
  { next, isAlone, slot, ...rest }: StepInCase,
): Promise<Partial<Proof>> {
  const { session } = ctx;
  const parsed = parseAction(step.text);
  ctx.deadline.useStepsOwn(parsed.timeoutMs);
  session.beginStep();
  const command = parsed.kind === "free" ? undefined : fillIn(parsed.form, ctx.variables);
  if (
    command &&
    (parsed.kind === "literal" || (!isRecorded(slot) && (await commandIsLiteral(ctx, command))))
  ) {
    const check = command.kind === "type" || command.kind === "clear" ? literalCheck(ctx, next) : undefined;
    const field = targetOf(command)?.text;
    const valueCheckedNext =
      check?.kind === "value" && (field === undefined || textKey(check.target.text ?? "") === textKey(field));
    const { timesActed, reaction } = session;
    const { recording, recorder, naming } = slot;
    // Of a step with several actions, only the last one's effect is kept.
    const noEffectDue = recording.effect === "none" && command.kind !== "select";
    await carryOut(ctx, command, { valueCheckedNext, noEffectDue });
    if (session.reaction && session.reaction !== reaction && !command.kind.startsWith("scroll"))
      recorder.watch({ holder: recording, reaction: session.reaction, naming, words: step.text });
    if (session.timesActed > timesActed) session.noteActionDone(forModel(ctx, step.text));
    return {};
  }
  const start = session.screen;
  const reached = (): boolean => {
    const check = literalCheck(ctx, next);
    if (
      !check ||
      isAbsence(check) ||
      check.kind === "watch" ||
      judge({ screen: start, transients: [] }, check, start).kind === "holds"
    )
      return false;
    return judge(session.view, check, start).kind === "holds";
  };
  const task = { ...rest, goal: forModel(ctx, marksOf(step.text).text), reached };
  return withTake(ctx, slot, async (take) => {
    if (take.plan || (!take.actions && isWholeGoal(step.text, isAlone)))
      return carryOutWholeGoal(ctx, slot, take, task);
    await new GoalReplay(ctx, slot, take, task).perform();
  });
}

async function resolveExpectation(
  ctx: StepContext,
  step: Step,
  slot: RecordingSlot,
): Promise<Partial<Proof>> {
  const parsed = parseExpectation(step.text);
  ctx.deadline.useStepsOwn(parsed.timeoutMs);
  const check = parsed.kind === "free" ? undefined : fillIn(parsed.form, ctx.variables);
  if (check?.kind === "looks") return expectLook(ctx, check);
  if (parsed.kind === "literal" && check && isTextCheck(check) && !isAbsence(check))
    return expectText(ctx, slot, check);
  if (check && (parsed.kind === "literal" || (!isRecorded(slot) && (await checkIsLiteral(ctx, check)))))
    return expectMarked(ctx, check);
  return withTake(ctx, slot, (take) =>
    expectRecorded(ctx, slot, take, interpolate(marksOf(step.text).text, ctx.variables)),
  );
}

/** Carries out or judges one step. It throws unless the step passes. */
export async function resolveStep(ctx: StepContext, step: Step, inCase: StepInCase): Promise<Partial<Proof>> {
  ctx.session.checkAlive();
  ctx.session.history.nextStep();

  return step.kind === "action"
    ? resolveAction(ctx, step, inCase)
    : resolveExpectation(ctx, step, inCase.slot);
}
