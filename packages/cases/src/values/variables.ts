import { type Message, MessageError, message } from "@tapproof/messages";
import type { Variables } from "../suite.ts";
import { builtInHint, builtInValue, isBuiltIn } from "./built-in.ts";

/** A run of dollar signs, then perhaps a brace, then perhaps the rest of a reference. */
const reference = /(\$+)(?:(\{)(?:([^{}$\n]{1,100})\})?)?/g;

export const variableName =
  /^(?!__proto__$)[\p{L}\p{N}_](?:[\p{L}\p{M}\p{N}_. -]{0,98}[\p{L}\p{M}\p{N}_])?$/u;

export class UnknownVariable extends MessageError {
  override readonly name = "UnknownVariable";

  constructor(variable: string) {
    super(
      message("sentences", {
        parts: [message("variable.no-value", { name: variable }), howToDefine(variable)],
      }),
    );
  }
}

export function howToDefine(name: string): Message {
  return builtInHint(name) ?? message("variable.how-to-define", { name });
}

/** A variable outranks a built-in value of the same name. */
export function lookUp(name: string, variables: Variables): string | undefined {
  return Object.hasOwn(variables, name) ? variables[name] : builtInValue(name, variables);
}

export function valueOfVariable(name: string, variables: Variables): string {
  const value = lookUp(name, variables);
  if (value === undefined) throw new UnknownVariable(name);
  return value;
}

/** Fills in each `${name}`, in one pass: a value is never searched for more. Before a brace, `$$` is one `$`. */
export function interpolate(
  text: string,
  variables: Variables,
  spell = (value: string): string => value,
): string {
  return text.replace(reference, (whole, dollars: string, brace?: string, name?: string) => {
    if (!brace) return whole;
    const kept = "$".repeat(Math.floor(dollars.length / 2));
    if (dollars.length % 2 === 0) return kept + whole.slice(dollars.length);
    return name?.trim() ? kept + spell(valueOfVariable(name.trim(), variables)) : whole;
  });
}

/** Fills in `${unique}` and dates alone, as a variable's own value may hold them. All else stays as it is. */
export function withBuiltIns(text: string, variables: Variables): string {
  return text.replace(reference, (whole, _dollars, _brace, name?: string) =>
    name && isBuiltIn(name.trim()) && !Object.hasOwn(variables, name.trim())
      ? interpolate(whole, variables)
      : whole,
  );
}

/** The names that `interpolate` would look up, each once. */
export function variablesIn(text: string): string[] {
  const names = new Set<string>();
  for (const [, dollars = "", , name] of text.matchAll(reference)) {
    if (dollars.length % 2 === 1 && name?.trim()) names.add(name.trim());
  }
  return [...names];
}
