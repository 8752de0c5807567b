import { type Message, MessageError, message } from "@tapproof/messages";
import { suiteLimits } from "../limits.ts";
import { excerpt } from "../problems.ts";
import type { Variables } from "../suite.ts";
import { plainDigits, readNumber } from "./number.ts";
import { lookUp, UnknownVariable, valueOfVariable } from "./variables.ts";
import { narrow } from "./width.ts";

export class BadExpression extends MessageError {
  override readonly name = "BadExpression";
}

const operators: Record<string, string> = { "−": "-", "–": "-", "×": "*", "÷": "/" };
const exponents: Record<string, number> = { 万: 4, 亿: 8, k: 3, K: 3 };
const token =
  /\$\{(?<name>[^{}$]+)\}|(?<digits>\.?\d+(?:[.,]\d+)*)(?<magnitude>[万亿kK])?|(?<unit>\p{Sc}|元)|\S/gu;

type Token = { kind: "number"; value: number } | { kind: "variable" | "sign"; text: string };

/** Works out `+ - * /` and parentheses on numbers and variables. */
export function evaluate(expression: string, variables: Variables): number {
  const value = calculate(expression, (name) => numberIn(name, variables));
  if (!Number.isFinite(value)) {
    throw new BadExpression(message("expression.no-value", { expression: excerpt(expression) }));
  }
  return rounded(value, value);
}

/** Binary fractions would make 100.1 - 100 differ from the 0.1 on screen. */
function add(left: number, right: number): number {
  return rounded(left + right, Math.max(Math.abs(left), Math.abs(right)));
}

/** Keeps the 15 digits that a number as large as `scale` is good for. */
function rounded(value: number, scale: number): number {
  if (!Number.isFinite(value)) return value;
  const wholeDigits = Math.abs(scale).toFixed(0).length;
  return Number(value.toFixed(Math.max(0, 15 - wholeDigits))) || 0;
}

export function isExpression(text: string): boolean {
  try {
    calculate(text, () => 1);
    return true;
  } catch (error) {
    if (error instanceof BadExpression) return false;
    throw error;
  }
}

function numberIn(name: string, variables: Variables): number {
  if (lookUp(name, variables) === undefined) throw new BadExpression(new UnknownVariable(name).reason);
  const text = valueOfVariable(name, variables);
  // A remembered number is stored plainly, so its point is a decimal point.
  if (/^-?\d{1,15}(?:\.\d+)?(?:e-\d+)?$/.test(text)) return Number(text);
  const reading = readNumber(text);
  if (reading.kind === "one") return reading.value;
  // The value may be a secret, so it is not repeated.
  throw new BadExpression(
    message(reading.kind === "none" ? "expression.no-number" : "expression.unclear-number", { name }),
  );
}

function calculate(expression: string, numberFor: (name: string) => number): number {
  const refuse = (why: Message): never => {
    throw new BadExpression(message("expression.invalid", { expression: excerpt(expression), why }));
  };
  if (expression.length > suiteLimits.maxStepLength) refuse(message("expression.too-long"));
  const tokens = tokenise(expression);
  let next = 0;

  const take = (...signs: string[]): string | undefined => {
    const current = tokens[next];
    if (current?.kind !== "sign" || !signs.includes(current.text)) return undefined;
    next++;
    return current.text;
  };
  const sum = (depth: number): number => {
    let value = product(depth);
    for (let sign = take("+", "-"); sign; sign = take("+", "-")) {
      value = add(value, sign === "+" ? product(depth) : -product(depth));
    }
    return value;
  };
  const product = (depth: number): number => {
    let value = operand(depth);
    for (let sign = take("*", "/"); sign; sign = take("*", "/")) {
      const right = operand(depth);
      if (sign === "*") value *= right;
      else value = right === 0 ? Number.NaN : value / right;
    }
    return value;
  };
  const operand = (depth: number): number => {
    if (depth > suiteLimits.maxNesting)
      refuse(message("expression.too-deep", { most: suiteLimits.maxNesting }));
    if (take("-")) return -operand(depth + 1);
    if (take("+")) return operand(depth + 1);
    if (take("(")) {
      const value = sum(depth + 1);
      return take(")") ? value : refuse(message("expression.open-parenthesis"));
    }
    const current = tokens[next++];
    if (!current) return refuse(message("expression.ends-too-soon"));
    if (current.kind === "number") return current.value;
    return current.kind === "variable"
      ? numberFor(current.text)
      : refuse(message("expression.not-a-number", { text: current.text }));
  };

  const value = sum(0);
  return next === tokens.length ? value : refuse(message("expression.bad-operator"));
}

function tokenise(expression: string): Token[] {
  return [...narrow(expression).matchAll(token)].flatMap((match): Token[] => {
    const { name, digits, magnitude = "", unit } = match.groups ?? {};
    if (unit) return [];
    if (name) return [{ kind: "variable", text: name.trim() }];
    const plain = digits && plainDigits(digits);
    if (plain) return [{ kind: "number", value: Number(`${plain}e${exponents[magnitude] ?? 0}`) }];
    return [{ kind: "sign", text: operators[match[0]] ?? match[0] }];
  });
}
