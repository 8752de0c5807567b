import type { Message } from "@tapproof/messages";
import type { Action, Diagnostic, Frames, Rect, Screen, Transient } from "@tapproof/protocol";
import type { CaseResult, StepResult } from "./results.ts";
import type { Highlight, ModelExchange } from "./trace.ts";
import type { VisualPicture } from "./visual.ts";

/** One action of a step. `frame` shows the screen that it was aimed on. */
export interface Act {
  kind: Action["kind"];
  box?: Rect;
  frame?: Frames["b"];
}

/** What a step saw, for its replay. */
export interface StepTrace {
  /** The role of the phone, in a case with several. */
  device?: string;
  screen?: Screen;
  transients: Transient[];
  diagnostics?: Diagnostic[];
  frames: Frames;
  exchanges: ModelExchange[];
  acts?: Act[];
  highlights?: Highlight[];
  /** Of a visual check. */
  pictures?: Partial<Record<VisualPicture, Frames["b"]>>;
}

/**
 * `index` is the step's place in its case's result. After a restart the same indexes come again.
 * Until its case ends, a step may finish again, with another verdict or with more masked. The later event replaces the
 * earlier. With `abandoned`, it is about the attempt before the restart.
 */
export type StepEvent =
  | { type: "step-started"; index: number; text: string }
  | { type: "step-note"; index: number; note: string; noteMessage?: Message }
  | { type: "step-finished"; index: number; result: StepResult; trace: StepTrace; abandoned?: true }
  | { type: "case-restarted"; reason: string; cause?: Message };

export type RunEvent =
  | { type: "run-started"; cases: number }
  | { type: "case-started"; case: number; name: string }
  | (StepEvent & { case: number })
  | { type: "case-finished"; case: number; result: CaseResult };
