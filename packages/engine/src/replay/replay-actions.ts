import { targetsOf } from "@tapproof/cases";
import { message } from "@tapproof/messages";
import type { Screen } from "@tapproof/protocol";
import type { RecordedAction, RecordedTarget } from "@tapproof/results";
import { carryOut } from "../act/commands.ts";
import { performGesture } from "../act/gestures/perform.ts";
import { scrollWhile } from "../act/reach/scroll-to.ts";
import { again, waitOr } from "../core/deadline.ts";
import { screenDigest } from "../core/digest.ts";
import { fillIn } from "../core/fill-in.ts";
import { premiseOf, turnOf } from "../describe/choice.ts";
import type { StepContext } from "../step/context.ts";
import { awaitCalm } from "../verify/expect.ts";
import type { RecordingSlot } from "./recording/case-recorder.ts";
import { commandOf, literalCommandOf, printRecorded, targetIn } from "./recording/stored-action.ts";
import { filledIn, seek } from "./seek.ts";

/** A target that is covered or disabled is not lost: acting on it fails, as it does in a literal step. */
export function isThere(screen: Screen, target: RecordedTarget, { naming }: RecordingSlot): boolean {
  const match = seek(screen, target, naming);
  return match.kind === "one" || (match.kind === "none" && match.covered);
}

/** Waits for an action's target until the step's time is up, or until `instead` holds on a calm screen. Either may need `patches`. */
export function awaitRecordedTarget(
  ctx: StepContext,
  slot: RecordingSlot,
  action: RecordedAction,
  instead: () => boolean,
  patches: string[],
): Promise<boolean> {
  const { session } = ctx;
  const target = targetIn(action);
  const missing = (): boolean => target !== undefined && !isThere(session.screen, target, slot);
  let searched = false;
  return ctx.deadline.retry(async () => {
    await ctx.clearInterrupts();
    if (!missing()) return true;
    await awaitCalm(ctx);
    if (missing()) await session.readPictures(patches);
    if (!missing()) return true;
    if (instead()) return false;
    const scrollsFirst = "scrolled" in action && action.scrolled && !searched;
    if (!scrollsFirst && !ctx.deadline.passed) return waitOr<never>(() => again);
    if (searched || target?.patch) return false;
    // On a smaller screen, a phone lists fewer rows than it did when the step was recorded.
    searched = true;
    await session.aside(() => scrollWhile(ctx, { target: target?.find ?? {}, missing }));
    return again;
  });
}

/** Whether the calm screen says what it said when `given` was recorded. */
export async function readsAsBefore(
  ctx: StepContext,
  given: string | undefined,
  goal?: string,
): Promise<boolean> {
  if (given === undefined) return true;
  await awaitCalm(ctx);
  await ctx.session.readPictures();
  const screen = ctx.secrets.maskScreen(ctx.session.screen);
  return given === (goal === undefined ? screenDigest(screen) : premiseOf(goal, screen));
}

/** Whether a target that was chosen by its place in a list still has that place. */
export async function keepsItsTurn(
  ctx: StepContext,
  { naming }: RecordingSlot,
  action: RecordedAction,
  goal: string,
): Promise<boolean> {
  if (!("turn" in action) || !action.turn || !action.target) return true;
  await awaitCalm(ctx);
  const { screen } = ctx.session;
  const match = seek(screen, action.target, naming);
  return match.kind === "one" && turnOf(goal, screen, match.node) === action.turn;
}

/** Does one recorded action, by the code that does a literal one. */
export async function replayAction(
  ctx: StepContext,
  { recorder, naming }: RecordingSlot,
  action: RecordedAction,
): Promise<void> {
  const { session } = ctx;
  const words = printRecorded(action);
  const command = fillIn(literalCommandOf(action), naming.valuesFor(words));
  const earlier = session.reaction;
  const noEffectDue = action.effect === "none";
  const aims = targetsOf(commandOf(action)).map((target) => ({
    target: filledIn(target, naming),
    seek: (screen: Screen) => seek(screen, target, naming),
  }));
  const valueCheckedNext = "altered" in action && action.altered;
  if ("targets" in command) await performGesture(ctx, command, aims, carryOut, { noEffectDue });
  else await carryOut(ctx, command, { seek: aims[0]?.seek, noEffectDue, valueCheckedNext });
  ctx.deadline.renew();
  ctx.note(message("note.replayed", { step: words }));
  if (!session.reaction || session.reaction === earlier) return;
  session.noteActionDone(ctx.secrets.mask(naming.fill(words)));
  recorder.watch({ holder: action, reaction: session.reaction, naming, words });
}
