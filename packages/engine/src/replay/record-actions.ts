import { interpolate, mapTargets, targetsOf, variablesIn } from "@tapproof/cases";
import { soundsLike } from "@tapproof/cases/vocabulary";
import { type Message, MessageError, message } from "@tapproof/messages";
import { area, holdsPoint, type ScreenNode } from "@tapproof/protocol";
import type { RecordedAction, RecordedTarget } from "@tapproof/results";
import type { PerformedAction } from "../ai/agent/performed-action.ts";
import { mapTexts } from "../core/fill-in.ts";
import { goesByDate, goesByOrder, premiseOf, turnOf } from "../describe/choice.ts";
import { describe } from "../describe/describe.ts";
import { placeOf } from "../describe/effects.ts";
import { drawnTextAt, patchTarget } from "../describe/patch.ts";
import { contains } from "../locate/wording.ts";
import type { StepContext } from "../step/context.ts";
import type { RecordingSlot } from "./recording/case-recorder.ts";
import { printRecorded, type RecordedCommand, storedAction } from "./recording/stored-action.ts";
import { filledIn } from "./seek.ts";

class Unrecordable extends MessageError {}

const pixelsOnly = message("irreducible.bare-point");

/** A point is recorded as the small control that it lies in, or not at all. */
function nodeOf({ nodes: [node], point, reaction: { from } }: PerformedAction): ScreenNode | undefined {
  if (node?.state.drawn && !node.text && node.role !== "surface") throw new Unrecordable(pixelsOnly);
  if (!point) return from.nodes.find(({ ref }) => ref === node?.ref);
  const control = from.nodes.findLast(
    ({ bounds, state, visibility }) =>
      state.clickable && visibility === "visible" && holdsPoint(bounds, point),
  );
  if (control && control.role !== "surface" && area(control.bounds) < 0.05 * from.width * from.height)
    return control;
  const text = drawnTextAt(from, point);
  if (text) return text;
  throw new Unrecordable(pixelsOnly);
}

function describeTarget(
  performed: PerformedAction,
  at: number,
  goal: string,
  { naming }: RecordingSlot,
): RecordedTarget {
  const { command, nodes, patch } = performed;
  const { from } = performed.reaction;
  // Pixels do not say which of several an icon was, so a choice by order is made afresh each time.
  if (patch && !goesByOrder(goal)) return patchTarget(patch, from, naming.name(placeOf(from)));
  const node =
    "targets" in command
      ? (from.nodes.find(({ ref }) => ref === nodes[at]?.ref) ?? nodes[at])
      : nodeOf(performed);
  // That the goal names another of a gesture's targets does not make that one a neighbour to go by.
  const rest = nodes.reduce(
    (words, { ref, text }) =>
      text && ref !== node?.ref ? words.toLowerCase().replaceAll(text.toLowerCase(), " ") : words,
    goal,
  );
  const target = node && describe(from, node, rest, naming);
  if (target) return target;
  throw new Unrecordable(message("irreducible.alike"));
}

/** The command that was done, with its targets described, and with its variables by name. */
function commandToRecord(performed: PerformedAction, goal: string, slot: RecordingSlot): RecordedCommand {
  const named = mapTexts(performed.command, (text) =>
    variablesIn(text).length > 0 ? text : slot.naming.name(interpolate(text, {}), true),
  );
  const command = mapTargets(named, (_, at) => describeTarget(performed, at, goal, slot));
  if (
    command.kind === "type" &&
    performed.nodes[0]?.state.password &&
    command.text &&
    variablesIn(command.text).length === 0
  )
    throw new Unrecordable(message("irreducible.password"));
  if (command.kind !== "tap" || command.target.patch) return command;
  // A tap would turn off what is on already.
  const node = nodeOf(performed);
  const checked = performed.reaction.to.nodes.find(({ ref }) => ref === node?.ref)?.state.checked;
  const flipped = node?.role !== "radio" && checked !== undefined && node?.state.checked === !checked;
  return flipped ? { kind: "setChecked", target: command.target, checked } : command;
}

/** A code or a date that was right today would fail a sound app tomorrow. */
function refusePerishable(command: RecordedCommand, goal: string, soFar: PerformedAction[]): void {
  const typed = command.kind === "type" && !contains(goal, command.text) ? command.text : "";
  const isRead = ({ reaction: { from, transients } }: PerformedAction, at: number): boolean =>
    [...from.nodes, ...(at < soFar.length - 1 ? transients : [])].some(({ text = "" }) =>
      contains(text, typed),
    );
  if (/\d|.{4}/.test(typed) && soFar.some(isRead)) throw new Unrecordable(message("irreducible.read-text"));
  const chosen = typed || (targetsOf(command)[0]?.find.text ?? "");
  const isCalendarPick =
    command.kind === "wheel"
      ? !command.values.every((row) => contains(goal, row))
      : soundsLike("calendarDay", chosen) && !contains(goal, chosen);
  if (isCalendarPick && goesByDate(goal)) throw new Unrecordable(message("irreducible.date"));
}

/** "The first result" is recorded by its words, which are right only while it is the first. */
function turnFor(
  command: RecordedCommand,
  performed: PerformedAction,
  goal: string,
  { naming }: RecordingSlot,
): string | undefined {
  const [target, node] = [targetsOf(command)[0], goesByOrder(goal) && nodeOf(performed)];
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
): RecordedAction[] | Message {
  const scrolls = ({ command }: PerformedAction): boolean =>
    command.kind === "scroll" && ["up", "down"].includes(command.direction);
  // How far to scroll depends on the screen's size, so a replay looks for the target instead.
  const onTheWay = (performed: PerformedAction | undefined, at: number): boolean =>
    performed !== undefined &&
    scrolls(performed) &&
    actionsDone.slice(at).find((later) => !scrolls(later))?.nodes[0] !== undefined;
  try {
    return actionsDone.flatMap((performed, at) => {
      if (onTheWay(performed, at)) return [];
      const command = commandToRecord(performed, goal, slot);
      refusePerishable(command, goal, actionsDone.slice(0, at + 1));
      const turn = turnFor(command, performed, goal, slot);
      const action = {
        ...storedAction(command),
        ...(command.kind === "type" && performed.altered && { altered: true as const }),
        ...(turn && { turn }),
        ...(onTheWay(actionsDone[at - 1], at - 1) && { scrolled: true as const }),
        given: premiseOf(goal, ctx.secrets.maskScreen(performed.reaction.from)),
      };
      slot.recorder.watch({
        holder: action,
        reaction: performed.reaction,
        naming: slot.naming,
        words: printRecorded(action),
      });
      return action;
    });
  } catch (error) {
    if (error instanceof Unrecordable) return error.reason;
    throw error;
  }
}
