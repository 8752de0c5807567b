import type { Target } from "@tapproof/results";

/*
 * What a literal expectation means. Every string may hold `${name}`. Variables are filled in after parsing,
 * so a value can never change what a step does.
 */

export type Comparison = "=" | "!=" | "<" | "<=" | ">" | ">=";

/** `reading` is along each line, and then down. */
export type Order = "down" | "across" | "reading";

export interface TextCheck {
  /** `gone` was there, and is not on the screen now; `notShown` also minds a toast that came and went. */
  kind: "shown" | "notShown" | "gone" | "appears" | "appearsAnew" | "neverAppears";
  /** Always has a `text`. */
  target: Target;
  /** Part of an element's text will do. */
  containing?: boolean;
  /** The text is a wildcard pattern. */
  matching?: boolean;
  /** With `shown`: it must be on screen now. A toast that has gone will not do. */
  still?: boolean;
}

/** What a visual check leaves out. `value` is what stands next to a label. */
export type Mask =
  | { kind: "element"; target: Target }
  | { kind: "text"; check: TextCheck }
  | { kind: "value"; near: string }
  | { kind: "top" | "bottom"; percent: number };

/** The screen, or one `element`, against an approved picture. */
export interface Look {
  kind: "looks";
  baseline: string;
  element?: Target;
  masks: Mask[];
  /** The percentage of pixels that may differ. */
  tolerance: number;
  /** A part of the sentence made no sense, so the step is refused. */
  unread?: true;
}

export type Check =
  | TextCheck
  | Look
  /** The last action changed what the screen says or offers. */
  | { kind: "changed" }
  | { kind: "state"; target: Target; state: "checked" | "unchecked" | "enabled" | "disabled" }
  | { kind: "value"; target: Target; value: string; matching?: boolean }
  /** `expression` is arithmetic on numbers and variables: `${n} - 30`. So is `atMost`, the far end of a range. */
  | { kind: "number"; near: string; comparison: Comparison; expression: string; atMost?: string }
  | { kind: "text"; near: string; value: string; matching?: boolean; not?: boolean }
  | { kind: "count"; check: TextCheck; comparison: Comparison; expression: string }
  | { kind: "order"; along: Order; targets: Target[] }
  /** A text stays away for `ms` from now, `until` another check holds, or has done so over the last `steps`. */
  | { kind: "watch"; check: TextCheck; ms?: number; until?: Check; steps?: number | "all" }
  /** These two are about variables alone. `written` is their left side, which is never filled in. */
  | { kind: "compare"; left: string; comparison: Comparison; expression: string; written: string }
  | { kind: "same"; text: string; value: string; not?: boolean; written: string };

export type Parsed<T> = (
  | { kind: "literal"; form: T }
  /** Quotes were left out. It is literal if the words name exactly one thing on screen, else free-form. */
  | { kind: "unquoted"; form: T }
  | { kind: "free" }
) & {
  /** How long this step waits for its target or expectation, if it says so. */
  timeoutMs?: number;
};
