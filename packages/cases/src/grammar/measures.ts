import { variablesIn } from "../values/variables.ts";
import { type Build, comparisonIn, type Presence, presence } from "./checks.ts";
import type { Check, Order, TextCheck } from "./forms.ts";
import { readCount, readMilliseconds } from "./numerals.ts";
import type { Reading, Rule, Slots } from "./reading.ts";

/* How slots become counts, orders, spans and comparisons of values, in either language. */

function textCheck(kind: Presence, partial: RegExp, words: string, reading: Reading): TextCheck | undefined {
  const check = presence(kind, partial)({ target: words }, reading);
  return reading.unquoted ? undefined : check;
}

export function counted(partial: RegExp, { target = "" }: Slots, reading: Reading): TextCheck | undefined {
  const singular = target.replace(/(?<=x|ch)es(?= |$)|(?<=[a-z]{2})s(?= |$)/i, "");
  const check =
    textCheck("shown", partial, target, reading.anew()) ?? textCheck("shown", partial, singular, reading);
  return check?.target.ordinal === undefined ? check : undefined;
}

export const count =
  (partial: RegExp): Build =>
  (slots, reading) => {
    const check = counted(partial, slots, reading);
    const words = slots.expression ?? "";
    const spelled = /^\p{L}+$/u.test(words) && !/^(?:a|半)$/i.test(words) ? readCount(words) : undefined;
    const expression = spelled === undefined ? reading.expression(words) : String(spelled);
    const comparison = comparisonIn(slots);
    return check && comparison && expression ? { kind: "count", check, comparison, expression } : undefined;
  };

/** The slots `first` and `second`, or `list`. `reversed` is for "below" and "after". */
export const order =
  (along: Order, reversed = false): Build =>
  (slots, reading) => {
    const parts = slots.list?.split(/,? and |,? then |, ?|[、和与及]/i) ?? [slots.first, slots.second];
    const targets = parts.map((words) => reading.checkedTarget(words));
    if (reading.unquoted || targets.length < 2 || !targets.every((target) => target !== undefined))
      return undefined;
    return { kind: "order", along, targets: reversed ? targets.reverse() : targets };
  };

/** The span is in one of the slots `duration`, `until`, `steps` and `all`. */
export const watch =
  (partial: RegExp, checks: Rule<Check>[]): Build =>
  (slots, reading) => {
    const check = textCheck("neverAppears", partial, slots.target ?? "", reading);
    // The log of what came and went knows words, not places.
    if (!check || check.target.near !== undefined || check.target.ordinal !== undefined) return undefined;
    if (slots.all) return { kind: "watch", check, steps: "all" };
    const until = slots.until === undefined ? undefined : reading.part(slots.until, checks);
    const ms = readMilliseconds(slots.duration ?? "");
    const steps = readCount(slots.steps ?? "");
    const span = until ? { until } : ms ? { ms } : steps === undefined ? undefined : { steps };
    return span && { kind: "watch", check, ...span };
  };

export const between: Build = (slots, reading) => {
  const near = reading.name(slots.near);
  const [expression, atMost] = [reading.expression(slots.low), reading.expression(slots.high)];
  return near && expression && atMost
    ? { kind: "number", near, comparison: ">=", expression, atMost }
    : undefined;
};

export const textNextTo: Build = (slots, reading) => {
  const [near, value] = [reading.quoted(slots.near), reading.value(slots.value)];
  if (!near?.trim() || value === undefined) return undefined;
  return {
    kind: "text",
    near,
    value,
    ...(slots.matching && { matching: true }),
    ...(slots.not && { not: true }),
  };
};

/** `${after} is ${before} - 30`, `${status} is "paid"`. */
export const values: Build = (slots, reading) => {
  const [subject = "", other = ""] = [slots.subject, slots.expression];
  const comparison = comparisonIn(slots);
  if (!comparison || variablesIn(subject).length === 0) return undefined;
  const isOne = (words: string): boolean => /^\$\{[^{}]+\}$/.test(words);
  const value = isOne(other) ? other : reading.quoted(other);
  if (isOne(subject) && value !== undefined && (comparison === "=" || comparison === "!="))
    return {
      kind: "same",
      text: subject,
      value,
      written: subject,
      ...(comparison === "!=" && { not: true }),
    };
  const [left, expression] = [reading.expression(subject), reading.expression(other)];
  return left && expression ? { kind: "compare", left, comparison, expression, written: subject } : undefined;
};
