import { type Code, type Message, message, type ParamsOf } from "@tapproof/messages";
import type { Screen, Transient } from "@tapproof/protocol";
import type { History } from "./history.ts";

/** What a check is judged on. */
export interface View {
  screen: Screen;
  /** Since the step's action. */
  transients: readonly Transient[];
  /** The keys of the texts that an expectation has found since the action. */
  affirmed?: ReadonlySet<string>;
  /** All that the case has shown. Without it, as in a condition, `appears` and `disappears` ask only how things are now. */
  history?: History;
}

export type Finding =
  | {
      kind: "holds";
      evidence: Message;
      /** The evidence is a toast or a log entry, which nothing that happens later can undo. */
      final?: boolean;
    }
  | {
      kind: "fails";
      reason: Message;
      /** Nothing that happens later can make it hold. */
      final?: boolean;
      /** A toast from before the action says it. If that text outlives its timer, it was no toast. */
      staleToast?: boolean;
      /** It may yet come to hold. If it does not, that proves nothing against the app, and the step is an error. */
      unsure?: boolean;
      /** The longer texts that have the wanted one as a part, and may mean the same. */
      partOf?: string[];
    }
  /** The case or the device is at fault, not the app. */
  | { kind: "unclear"; reason: Message };

export type Trouble = Exclude<Finding, { kind: "holds" }>;

export type Failure = Extract<Finding, { kind: "fails" }>;
export type Holding = Extract<Finding, { kind: "holds" }>;

export function holdsWith<C extends Code>(code: C, ...params: ParamsOf<C>): Holding {
  return { kind: "holds", evidence: message(code, ...params) };
}

export function fails<C extends Code>(code: C, ...params: ParamsOf<C>): Failure {
  return { kind: "fails", reason: message(code, ...params) };
}

export function unclear<C extends Code>(code: C, ...params: ParamsOf<C>): Trouble {
  return { kind: "unclear", reason: message(code, ...params) };
}
