import { variablesIn } from "@tapproof/cases";
import { area, holdsPoint, type ScreenNode } from "@tapproof/protocol";
import type { RecordedAction } from "@tapproof/results";
import type { ChosenGesture, PerformedAction } from "../ai/agent/performed-action.ts";
import { goesByDate, goesByOrder, premiseOf, turnOf } from "../describe/choice.ts";
import { describe } from "../describe/describe.ts";
import { placeOf } from "../describe/effects.ts";
import { drawnTextAt, patchTarget } from "../describe/patch.ts";
import { wordsFor } from "../describe/phrase.ts";
import { contains } from "../locate/wording.ts";
import type { StepContext } from "../step/context.ts";
import type { RecordingSlot } from "./recording/case-recorder.ts";
import { targetIn } from "./replay-actions.ts";
import { filledIn } from "./seek.ts";

class Unrecordable extends Error {}

const pixelsOnly = "It taps a point that only the picture shows, and bare coordinates are never replayed.";

/** A point is recorded as the small control that it lies in, or not at all. */
function nodeOf({ action, node, reaction: { from } }: PerformedAction): ScreenNode | undefined {
  if (action.kind !== "tapAt" && !(node?.state.drawn && !node.text && node.role !== "surface"))
    return from.nodes.find(({ ref }) => ref === node?.ref);
  if (action.kind !== "tapAt") throw new Unrecordable(pixelsOnly);
  const control = from.nodes.findLast(
    ({ bounds, state, visibility }) =>
      state.clickable && visibility === "visible" && holdsPoint(bounds, action.point),
  );
  if (control && control.role !== "surface" && area(control.bounds) < 0.05 * from.width * from.height)
    return control;
  const text = drawnTextAt(from, action.point);
  if (text) return text;
  throw new Unrecordable(pixelsOnly);
}

function typedBy({ typed = "", node }: PerformedAction, text: string, { naming }: RecordingSlot): string {
  const named = variablesIn(typed).length > 0 ? typed : naming.name(text, true);
  if (node?.state.password && text && variablesIn(named).length === 0)
    throw new Unrecordable(
      "It types a password that the step does not give. Put the password in a variable.",
    );
  return named;
}

function gestureOf(
  { form, nodes }: ChosenGesture,
  { reaction: { from } }: PerformedAction,
  goal: string,
  { naming }: RecordingSlot,
): RecordedAction {
  const [target, ...others] = nodes.map((node) => {
    // That the goal names another of its targets does not make that one a neighbour to go by.
    const rest = nodes.reduce(
      (words, { ref, text }) =>
        text && ref !== node.ref ? words.replaceAll(text.toLowerCase(), " ") : words,
      goal.toLowerCase(),
    );
    const described = describe(from, from.nodes.find(({ ref }) => ref === node.ref) ?? node, rest, naming);
    if (described) return described;
    throw new Unrecordable("It acts on something that nothing tells apart from its like.");
  });
  const byName = (text: string): string => (variablesIn(text).length > 0 ? text : naming.name(text, true));
  const gesture = { ...form };
  if ("value" in gesture) gesture.value = byName(gesture.value);
  if ("values" in gesture) gesture.values = gesture.values.map(byName);
  if (gesture.how === "wheel" && goesByDate(goal) && !gesture.values.every((row) => contains(goal, row)))
    throw new Unrecordable("It picks a date by the calendar, which differs from day to day.");
  return { do: "gesture", gesture, target, ...(others.length > 0 && { others }) };
}

function actionOf(performed: PerformedAction, goal: string, slot: RecordingSlot): RecordedAction {
  const { action, reaction } = performed;
  if (action.kind === "chosenGesture") return gestureOf(action, performed, goal, slot);
  if (action.kind === "key") return { do: "key", key: action.key };
  if (action.kind === "open") return { do: "open", address: slot.naming.name(action.target, true) };
  // Pixels do not say which of several an icon was, so a choice by order is made afresh each time.
  if (performed.patch && !goesByOrder(goal)) {
    const target = patchTarget(performed.patch, reaction.from, slot.naming.name(placeOf(reaction.from)));
    return { do: action.kind === "longPress" ? "longPress" : "tap", target };
  }
  const node = nodeOf(performed);
  const target = node && describe(reaction.from, node, goal, slot.naming);
  if ((action.kind === "swipe" || action.kind === "scroll") && (target || !node))
    return { do: action.kind, direction: action.direction, target };
  if (!node || !target)
    throw new Unrecordable("It acts on something that nothing tells apart from its like.");
  if (action.kind === "type")
    return {
      do: "type",
      text: typedBy(performed, action.text, slot),
      target,
      ...(performed.altered && { altered: true }),
    };
  if (action.kind === "longPress") return { do: "longPress", target };
  // A tap would turn off what is on already.
  const checked = reaction.to.nodes.find(({ ref }) => ref === node.ref)?.state.checked;
  const flipped = node.role !== "radio" && checked !== undefined && node.state.checked === !checked;
  return { do: flipped ? (checked ? "tick" : "untick") : "tap", target };
}

/** A code or a date that was right today would fail a sound app tomorrow. */
function refusePerishable(action: RecordedAction, goal: string, soFar: PerformedAction[]): void {
  const typed = action.do === "type" && !contains(goal, action.text) ? action.text : "";
  const isRead = ({ reaction: { from, transients } }: PerformedAction, at: number): boolean =>
    [...from.nodes, ...(at < soFar.length - 1 ? transients : [])].some(({ text = "" }) =>
      contains(text, typed),
    );
  if (/\d|.{4}/.test(typed) && soFar.some(isRead))
    throw new Unrecordable(
      "It types what it read off the screen, which may differ next time. Remember that in a variable first.",
    );
  const chosen = typed || (targetIn(action)?.find.text ?? "");
  if (
    goesByDate(goal) &&
    /^\d{1,2}$|\d[-/月]\d|\d[日号]|\b(jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)\w*\.? \d/i.test(
      chosen,
    ) &&
    !contains(goal, chosen)
  )
    throw new Unrecordable("It picks a date by the calendar, which differs from day to day.");
}

/** "The first result" is recorded by its words, which are right only while it is the first. */
function turnFor(
  action: RecordedAction,
  performed: PerformedAction,
  goal: string,
  { naming }: RecordingSlot,
): string | undefined {
  const [target, node] = [targetIn(action), goesByOrder(goal) && nodeOf(performed)];
  if (!target || !node) return undefined;
  const { text = "", near = text } = filledIn(target, naming);
  const isCounted = target.find.ordinal === -1;
  return isCounted || contains(goal, near) ? undefined : turnOf(goal, performed.reaction.from, node);
}

/** What the agent did, fit to be done again; or why it is not. */
export function recordActions(
  ctx: StepContext,
  slot: RecordingSlot,
  goal: string,
  actionsDone: PerformedAction[],
): RecordedAction[] | string {
  const scrolls = ({ action }: PerformedAction): boolean =>
    action.kind === "scroll" && ["up", "down"].includes(action.direction);
  // How far to scroll depends on the screen's size, so a replay looks for the target instead.
  const onTheWay = (performed: PerformedAction | undefined, at: number): boolean =>
    performed !== undefined &&
    scrolls(performed) &&
    actionsDone.slice(at).find((later) => !scrolls(later))?.node !== undefined;
  try {
    return actionsDone.flatMap((performed, at) => {
      if (onTheWay(performed, at)) return [];
      const bare = actionOf(performed, goal, slot);
      refusePerishable(bare, goal, actionsDone.slice(0, at + 1));
      const turn = turnFor(bare, performed, goal, slot);
      const action = {
        ...bare,
        ...(turn && { turn }),
        ...(onTheWay(actionsDone[at - 1], at - 1) && { scrolled: true as const }),
        given: premiseOf(goal, ctx.secrets.maskScreen(performed.reaction.from)),
      };
      slot.recorder.watch({
        holder: action,
        reaction: performed.reaction,
        naming: slot.naming,
        words: wordsFor(action),
      });
      return action;
    });
  } catch (error) {
    if (error instanceof Unrecordable) return error.message;
    throw error;
  }
}
