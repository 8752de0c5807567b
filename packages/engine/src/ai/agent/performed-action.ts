import type { Action, ScreenNode } from "@tapproof/protocol";
import type { GestureForm } from "@tapproof/results";
import type { Patch } from "../../ports/ocr.ts";
import type { Reaction } from "../../screen/action-log.ts";

/** A gesture that the agent has chosen. It is made by the code that makes a literal one. */
export interface ChosenGesture {
  kind: "chosenGesture";
  form: GestureForm;
  nodes: ScreenNode[];
}

/** An action of the agent's that the device carried out. */
export interface PerformedAction {
  action: Action | ChosenGesture;
  node?: ScreenNode;
  words: string;
  /** What the model wrote to be typed, variables and all. */
  typed?: string;
  /** The field changed what was typed. */
  altered?: boolean;
  /** The pixels that it touched, in a canvas. */
  patch?: Patch;
  reaction: Reaction;
}
