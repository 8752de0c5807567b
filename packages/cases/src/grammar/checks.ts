import type { Check, Comparison, TextCheck } from "./forms.ts";
import { type Rule, type Slots, whole } from "./reading.ts";

/* How the slots of an expectation's pattern become a check, in either language. */

export type Build<T = Check> = Rule<T>["build"];
export type Presence = TextCheck["kind"];
export type State = Extract<Check, { kind: "state" }>["state"];

const opposites: Record<State, State> = {
  checked: "unchecked",
  unchecked: "checked",
  enabled: "disabled",
  disabled: "enabled",
};

/** `partial` matches a subject such as `text containing "X"`, and leaves the rest in the slot `target`. Its slot `matching` marks a pattern. */
export const presence =
  (kind: Presence, partial: RegExp): Build<TextCheck> =>
  (slots, reading) => {
    const { target: inner, matching } = partial.exec(slots.target ?? "")?.groups ?? {};
    const target = reading.checkedTarget(inner ?? slots.target);
    if (target?.text === undefined) return undefined;
    if (matching) return reading.unquoted || slots.containing ? undefined : { kind, target, matching: true };
    return inner !== undefined || slots.containing ? { kind, target, containing: true } : { kind, target };
  };

export const stillShown =
  (partial: RegExp): Build =>
  (slots, reading) => {
    const check = presence("shown", partial)(slots, reading);
    return check && { ...check, still: true };
  };

export const shownNear: Build = (slots, reading) => {
  const target = reading.checkedTarget(slots.target);
  const near = reading.name(slots.near);
  if (target?.text === undefined || target.near !== undefined || near === undefined) return undefined;
  return { kind: slots.not ? "notShown" : "shown", target: { ...target, near } };
};

/** The slot `not` turns the state round. */
export const state =
  (wanted: State): Build =>
  (slots, reading) => {
    const target = reading.checkedTarget(slots.target);
    return target && { kind: "state", target, state: slots.not ? opposites[wanted] : wanted };
  };

export const value: Build = (slots, reading) => {
  const target = reading.checkedTarget(slots.target);
  const wanted = reading.value(slots.value);
  return target && wanted !== undefined
    ? { kind: "value", target, value: wanted, ...(slots.matching && { matching: true }) }
    : undefined;
};

/** `"Cart" is empty` is about a page, so only something called a field has an empty value. */
export const empty: Build = (slots, reading) => {
  const target = reading.checkedTarget(slots.target);
  return target && (slots.ofValue || target.role === "textbox")
    ? { kind: "value", target, value: "" }
    : undefined;
};

const comparisons: [Comparison, string][] = [
  [
    ">=",
    ">=|≥|at least|(?:no|not) less than|(?:greater|more) than or equal to|大于或?等于|不[小少低]于|至少[为是]?",
  ],
  [
    "<=",
    "<=|≤|at most|(?:no|not) (?:more|greater) than|less than or equal to|小于或?等于|不[大多高]于|不超过|[至最]多[为是]?",
  ],
  ["!=", "!=|≠|<>|not equal to|not equal|not|different from|不等于|不为|不是"],
  [">", ">|(?:greater|more|higher|larger) than|above|over|[大多高]于|超过"],
  ["<", "<|(?:less|fewer|lower|smaller) than|below|under|[小少低]于"],
  ["=", "==?|equal to|equals?|exactly|等于|变为|变成|为|是"],
];
export const COMPARISON = `(?:${comparisons.map(([, words]) => words).join("|")})`;
const comparisonPatterns = comparisons.map(([comparison, words]) => ({ comparison, pattern: whole(words) }));
const negated: Record<Comparison, Comparison> = {
  "=": "!=",
  "!=": "=",
  "<": ">=",
  ">=": "<",
  ">": "<=",
  "<=": ">",
};

export function comparisonIn({ comparison = "=", not }: Slots): Comparison | undefined {
  const stated = comparisonPatterns.find(({ pattern }) => pattern.test(comparison))?.comparison;
  return stated && not ? negated[stated] : stated;
}

export const number: Build = (slots, reading) => {
  const near = reading.name(slots.near);
  const expression = reading.expression(slots.expression);
  const comparison = comparisonIn(slots);
  if (near === undefined || expression === undefined || !comparison) return undefined;
  return { kind: "number", near, comparison, expression };
};

/** A dialog can be 已关闭 too, so only something called a switch is on or off. */
export const switched =
  (wanted: State): Build =>
  (slots, reading) => {
    const target = reading.checkedTarget(slots.target);
    return target?.role === "switch" ? { kind: "state", target, state: wanted } : undefined;
  };
