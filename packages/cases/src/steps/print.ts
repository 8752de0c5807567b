import type { Language } from "@tapproof/messages";
import type { Check } from "../grammar/forms.ts";
import { printCheck } from "../grammar/print-check.ts";
import { type Command, targetOf, verbOf, verbs } from "../verbs/command.ts";
import { printWith } from "../verbs/verb.ts";
import { parseAction, parseExpectation } from "./parse.ts";

/** For people to read. It may not parse: a text can hold every kind of quote, say. */
export function printCommand(command: Command, language: Language = "en"): string {
  return printWith(verbs, command, language);
}

/** In English, for a command whose targets are named already. */
export function printNamed(command: Command<string>): string {
  return verbOf(command).print.en(command);
}

/** Equal for two forms that mean the same, whatever the order of their keys, and whether a role is said or implied. */
function meaning(form: Command | Check): string {
  return JSON.stringify(form, (_, value: unknown) => {
    if (typeof value !== "object" || !value || Array.isArray(value)) return value;
    const isAimed = "kind" in value && "target" in value && verbs.some(({ kind }) => kind === value.kind);
    const whole = isAimed ? { ...value, target: targetOf(value as Command) } : value;
    return Object.fromEntries(Object.entries(whole).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

/** The literal step that parses to this very command, if there is one. */
export function literalAction(command: Command, language: Language): string | undefined {
  const line = printCommand(command, language);
  const parsed = parseAction(line);
  return parsed.kind === "literal" && meaning(parsed.form) === meaning(command) ? line : undefined;
}

/** The literal step that parses to this very check, if there is one. */
export function literalExpectation(check: Check, language: Language): string | undefined {
  const line = printCheck(check, language);
  const parsed = parseExpectation(line);
  return parsed.kind === "literal" && meaning(parsed.form) === meaning(check) ? line : undefined;
}

/** The language that a step is written in. Quoted text and variables' names do not count. */
export function languageOf(step: string): Language {
  return /\p{sc=Han}/u.test(step.replace(/\$\{[^}]*\}|"[^"]*"|“[^”]*”/g, "")) ? "zh" : "en";
}
