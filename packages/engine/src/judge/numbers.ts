import { type Comparison, evaluate } from "@tapproof/cases";
import { type Message, message } from "@tapproof/messages";

const comparisons = {
  "=": { code: "bound.exactly", holds: (difference) => difference === 0 },
  "!=": { code: "bound.other-than", holds: (difference) => difference !== 0 },
  "<": { code: "bound.less-than", holds: (difference) => difference < 0 },
  "<=": { code: "bound.at-most", holds: (difference) => difference <= 0 },
  ">": { code: "bound.more-than", holds: (difference) => difference > 0 },
  ">=": { code: "bound.at-least", holds: (difference) => difference >= 0 },
} as const satisfies Record<Comparison, { code: string; holds(difference: number): boolean }>;

/** As in "at least 3". */
export function describeBound(comparison: Comparison, value: string): Message {
  return message(comparisons[comparison].code, { value });
}

/** The value of an expression whose variables are filled in. Binary fractions make 0.1 + 0.2 a hair more than 0.3. */
export function figureOf(expression: string): number {
  return Number(evaluate(expression, {}).toFixed(9));
}

export interface Bound {
  comparison: Comparison;
  expression: string;
  atMost?: string;
}

/** How many decimals a text gives its number: two in "$11.30", and none in "11,970" or "1.5万". */
export function decimalsIn(text: string, value: number): number {
  const decimals = /[.,](\d{1,9})\D*$/.exec(text)?.[1]?.length ?? 0;
  const digitsOf = (written: string): number => Number(written.replace(/\D/g, ""));
  return digitsOf(text) === digitsOf(value.toFixed(decimals)) ? decimals : 0;
}

/** Prints a number with at least that many decimals, and never rounds it. */
export function printed(value: number, decimals: number): string {
  const padded = value.toFixed(decimals);
  return Number(padded) === value ? padded : String(value);
}

/** What a number should be, in words and as a test. */
export function boundOf(
  { comparison, expression, atMost }: Bound,
  decimals = 0,
): {
  words: Message;
  holds(actual: number): boolean;
} {
  const wanted = figureOf(expression);
  if (atMost === undefined) {
    const { holds } = comparisons[comparison];
    return {
      words: describeBound(comparison, printed(wanted, decimals)),
      holds: (actual) => holds(actual - wanted),
    };
  }
  const [low, high] = [Math.min(wanted, figureOf(atMost)), Math.max(wanted, figureOf(atMost))];
  return {
    words: message("bound.between", { low: printed(low, decimals), high: printed(high, decimals) }),
    holds: (actual) => low <= actual && actual <= high,
  };
}
