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
import { pursueWholeGoal } from "../goals/whole-goal.ts";
import { expectRecorded } from "../reduce/expect-recorded.ts";
import { expectText } from "../reduce/expect-text.ts";
import { Performance } from "../replay/perform.ts";
import type { Track } from "../replay/tape.ts";
import { judge } from "../verify/checks.ts";
import type { Proof } from "../verify/expect.ts";
import { highlightsOf } from "../verify/highlights.ts";
import { isAbsence, isTextCheck } from "../verify/text-checks.ts";
import { expectLiteral } from "../verify/watch.ts";
import { expectLook } from "../visual/expect-look.ts";
import { fillIn } from "./fill-in.ts";
import { isRecorded, withTake } from "./free-form.ts";
import { renewDeadline, type StepRun } from "./step-run.ts";
import { checkIsLiteral, commandIsLiteral } from "./unquoted.ts";

export interface Surroundings {
  caseSoFar: readonly string[];
  next: Step | undefined;
  mayRestart: boolean;
  /** It is the only step of its case. */
  isAlone: boolean;
  track: Track;
}

/** A secret stays a name, which the agent can type without knowing its value. */
function forModel({ variables, secrets }: StepRun, text: string): string {
  const names = Object.fromEntries([...secrets.names].map((name) => [name, `\${${name}}`]));
  return secrets.maskGoal(interpolate(text, { ...variables, ...names }));
}

function literalCheck(run: StepRun, step: Step | undefined): Check | undefined {
  const parsed = step?.kind === "expectation" ? parseExpectation(step.text) : undefined;
  return parsed?.kind === "literal" ? fillIn(parsed.form, run.variables) : undefined;
}

/** What an expectation asks for: its check, or else its words. */
export function expectationOf(run: StepRun, step: Step | undefined): Check | string | undefined {
  if (step?.kind !== "expectation" || variablesIn(step.text).some((name) => !(name in run.variables)))
    return undefined;
  const parsed = parseExpectation(step.text);
  return parsed.kind === "free" ? interpolate(step.text, run.variables) : fillIn(parsed.form, run.variables);
}

/** A step may name a timeout of its own. */
function allowTime(run: StepRun, timeoutMs: number | undefined): void {
  if (timeoutMs === undefined) return;
  run.services = { ...run.services, settings: { ...run.services.settings, timeoutMs } };
  run.timed = true;
  renewDeadline(run);
}

async function resolveAction(
  run: StepRun,
  step: Step,
  { next, isAlone, track, ...rest }: Surroundings,
): Promise<Partial<Proof>> {
  const { pilot } = run;
  const parsed = parseAction(step.text);
  allowTime(run, parsed.timeoutMs);
  pilot.beginStep();
  const command = parsed.kind === "free" ? undefined : fillIn(parsed.form, run.variables);
  if (
    command &&
    (parsed.kind === "literal" || (!isRecorded(track) && (await commandIsLiteral(run, command))))
  ) {
    const check = command.kind === "type" || command.kind === "clear" ? literalCheck(run, next) : undefined;
    const field = targetOf(command)?.text;
    const valueCheckedNext =
      check?.kind === "value" && (field === undefined || textKey(check.target.text ?? "") === textKey(field));
    const { timesActed, sequel } = pilot;
    const { recording, tape, naming } = track;
    // Of a step with several actions, only the last one's effect is kept.
    run.noEffectDue = recording.effect === "none" && command.kind !== "select";
    await carryOut(run, command, { valueCheckedNext });
    if (pilot.sequel && pilot.sequel !== sequel && !command.kind.startsWith("scroll"))
      tape.watch({ holder: recording, sequel: pilot.sequel, naming, words: step.text });
    if (pilot.timesActed > timesActed) pilot.deeds.push(forModel(run, step.text));
    return {};
  }
  const start = pilot.screen;
  const reached = (): boolean => {
    const check = literalCheck(run, next);
    if (
      !check ||
      isAbsence(check) ||
      check.kind === "watch" ||
      judge({ screen: start, transients: [] }, check, start).kind === "holds"
    )
      return false;
    return judge(pilot.view, check, start).kind === "holds";
  };
  const mission = { ...rest, goal: forModel(run, marksOf(step.text).text), reached };
  return withTake(run, track, async (take) => {
    if (take.plan || (!take.actions && isWholeGoal(step.text, isAlone)))
      return pursueWholeGoal(run, track, take, mission);
    await new Performance(run, track, take, mission).perform();
  });
}

async function resolveExpectation(run: StepRun, step: Step, track: Track): Promise<Partial<Proof>> {
  const parsed = parseExpectation(step.text);
  allowTime(run, parsed.timeoutMs);
  const check = parsed.kind === "free" ? undefined : fillIn(parsed.form, run.variables);
  if (check?.kind === "looks") return expectLook(run, check);
  if (parsed.kind === "literal" && check && isTextCheck(check) && !isAbsence(check))
    return expectText(run, track, check);
  if (check && (parsed.kind === "literal" || (!isRecorded(track) && (await checkIsLiteral(run, check)))))
    return expectLiteral(run, check).finally(() => {
      run.highlights = highlightsOf(run.pilot.screen, check);
    });
  return withTake(run, track, (take) =>
    expectRecorded(run, track, take, interpolate(marksOf(step.text).text, run.variables)),
  );
}

/** Carries out or judges one step. It throws unless the step passes. */
export async function resolveStep(
  run: StepRun,
  step: Step,
  surroundings: Surroundings,
): Promise<Partial<Proof>> {
  run.pilot.checkAlive();
  run.pilot.history.nextStep();
  run.soft = isSoft(step);
  return step.kind === "action"
    ? resolveAction(run, step, surroundings)
    : resolveExpectation(run, step, surroundings.track);
}
