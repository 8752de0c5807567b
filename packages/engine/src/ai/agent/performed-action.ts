import type { GestureCommand } from "@tapproof/cases";
import type { Point, ScreenNode } from "@tapproof/protocol";
import type { DirectCommand } from "../../act/device-action.ts";
import type { Patch } from "../../ports/ocr.ts";
import type { Reaction } from "../../screen/action-log.ts";

/** A command that the agent has chosen. */
export interface ChosenAction {
  /** Its variables are still by name, and its targets are blank. */
  command: DirectCommand | GestureCommand;
  /** What its targets are, in order. */
  nodes: ScreenNode[];
  /** Where a tap that has no node lands. */
  point?: Point;
  /** For the agent's history. */
  words: string;
}

/** An action of the agent's that the device carried out. */
export interface PerformedAction extends ChosenAction {
  /** The field changed what was typed. */
  altered?: boolean;
  /** The pixels that it touched, in a canvas. */
  patch?: Patch;
  reaction: Reaction;
}
