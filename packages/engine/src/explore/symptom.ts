import type { Rect } from "@tapproof/protocol";
import type { FindingKind } from "@tapproof/results";

/** Something that is wrong with the screen as it is now. */
export interface Symptom {
  kind: FindingKind;
  detail?: string;
  boxes: Rect[];
  /** A literal expectation that fails for as long as the fault is there. */
  expect?: string;
  /** Nothing at all is left on the screen. */
  bare?: boolean;
}
