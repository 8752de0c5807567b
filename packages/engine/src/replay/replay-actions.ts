import type { Screen } from "@tapproof/protocol";
import type { RecordedAction, RecordedTarget } from "@tapproof/results";
import { carryOut } from "../act/commands.ts";
import { performGesture } from "../act/gestures/perform.ts";
import { scrollWhile } from "../act/reach/scroll-to.ts";
import { screenDigest } from "../core/digest.ts";
import { fillIn } from "../core/fill-in.ts";
import { premiseOf, turnOf } from "../describe/choice.ts";
import { commandOf, targetsIn, wordsFor } from "../describe/phrase.ts";
import { renewDeadline, type StepContext } from "../step/context.ts";
import { awaitCalm } from "../verify/expect.ts";
import type { RecordingSlot } from "./recording/case-recorder.ts";
import { filledIn, seek } from "./seek.ts";

export function targetIn(action: RecordedAction | undefined): RecordedTarget | undefined {
  return action && "target" in action ? action.target : undefined;
}

/** A target that is covered or disabled is not lost: acting on it fails, as it does in a literal step. */
export function isThere(screen: Screen, target: RecordedTarget, { naming }: RecordingSlot): boolean {
  const match = seek(screen, target, naming);
  return match.kind === "one" || (match.kind === "none" && match.covered);
}

/** Waits for an action's target until the step's time is up, or until `instead` holds on a calm screen. Either may need `patches`. */
export async function turnsUp(
  run: StepContext,
  slot: RecordingSlot,
  action: RecordedAction,
  instead: () => boolean,
  patches: string[],
): Promise<boolean> {
  const { session } = run;
  const target = targetIn(action);
  const missing = (): boolean => target !== undefined && !isThere(session.screen, target, slot);
  let searched = false;
  for (;;) {
    await run.clearInterrupts();
    if (!missing()) return true;
    await awaitCalm(run);
    if (missing()) await session.readPictures(patches);
    if (!missing()) return true;
    if (instead()) return false;
    const scrollsFirst = !searched && "scrolled" in action && action.scrolled;
    if (!scrollsFirst && (await session.awaitChange(run.deadline))) continue;
    if (searched || target?.patch) return false;
    // On a smaller screen, a phone lists fewer rows than it did when the step was recorded.
    searched = true;
    await scrollWhile({ ...run, aside: true }, { target: target?.find ?? {}, missing });
  }
}

/** Whether the calm screen says what it said when `given` was recorded. */
export async function readsAsBefore(
  run: StepContext,
  given: string | undefined,
  goal?: string,
): Promise<boolean> {
  if (given === undefined) return true;
  await awaitCalm(run);
  await run.session.readPictures();
  const screen = run.secrets.maskScreen(run.session.screen);
  return given === (goal === undefined ? screenDigest(screen) : premiseOf(goal, screen));
}

/** Whether a target that was chosen by its place in a list still has that place. */
export async function keepsItsTurn(
  run: StepContext,
  { naming }: RecordingSlot,
  action: RecordedAction,
  goal: string,
): Promise<boolean> {
  if (!("turn" in action) || !action.turn || !action.target) return true;
  await awaitCalm(run);
  const { screen } = run.session;
  const match = seek(screen, action.target, naming);
  return match.kind === "one" && turnOf(goal, screen, match.node) === action.turn;
}

/** Does one recorded action, by the code that does a literal one. */
export async function replayAction(
  run: StepContext,
  { recorder, naming }: RecordingSlot,
  action: RecordedAction,
): Promise<void> {
  const { session } = run;
  const target = targetIn(action);
  const words = wordsFor(action);
  const command = fillIn(commandOf(action), naming.valuesFor(words));
  const earlier = session.reaction;
  const seeking = target && ((screen: Screen) => seek(screen, target, naming));
  if (command.kind === "gesture" && action.do === "gesture") {
    const aims = targetsIn(action).map((one) => ({
      target: filledIn(one, naming),
      seek: (screen: Screen) => seek(screen, one, naming),
    }));
    await performGesture({ ...run, noEffectDue: action.effect === "none" }, command, aims, carryOut);
  } else
    await carryOut({ ...run, seek: seeking, noEffectDue: action.effect === "none" }, command, {
      valueCheckedNext: action.do === "type" && action.altered,
    });
  renewDeadline(run);
  run.note(`Replayed: ${words}`);
  if (!session.reaction || session.reaction === earlier) return;
  session.actionsDone.push(run.secrets.mask(naming.fill(words)));
  recorder.watch({ holder: action, reaction: session.reaction, naming, words });
}
