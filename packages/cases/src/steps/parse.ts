import { type Message, message } from "@tapproof/messages";
import { flawInCheck, flawInWait } from "../grammar/bounds.ts";
import { chinese, chineseChecks } from "../grammar/chinese.ts";
import { english, englishChecks } from "../grammar/english.ts";
import type { Check, Parsed } from "../grammar/forms.ts";
import { marksOf } from "../grammar/marks.ts";
import { readMilliseconds } from "../grammar/numerals.ts";
import { match, type Rule, type Syntax } from "../grammar/reading.ts";
import { type Sentence, toSentence } from "../grammar/sentence.ts";
import type { Step } from "../suite.ts";
import { type Command, commandsIn, verbOf } from "../verbs/command.ts";
import { commandRules } from "../verbs/control.ts";

interface Grammar<T> {
  syntax: Syntax;
  lead: RegExp;
  /** The form, if the time that its words name is a span to watch and no timeout. */
  spanned?(form: T, ms: number, words: string): Parsed<T> | undefined;
  rules: Rule<T>[];
}

/** `There is no "X" within 20 seconds` must not pass in its first second. Waiting for "X" to be hidden may. */
function spanned(check: Check, ms: number, words: string): Parsed<Check> | undefined {
  const waits = /wait|up to|at most|hidden|invisible|等|隐藏|超时/i.test(words);
  if (waits || (check.kind !== "notShown" && check.kind !== "neverAppears")) return undefined;
  // The log of what came and went knows words, not places.
  if (check.target.near !== undefined || check.target.ordinal !== undefined) return undefined;
  return { kind: "literal", form: { kind: "watch", check: { ...check, kind: "neverAppears" }, ms } };
}

const actions: Grammar<Command>[] = [
  { syntax: english, lead: english.leads.action, rules: commandRules("en") },
  { syntax: chinese, lead: chinese.leads.action, rules: commandRules("zh") },
];

const expectations: Grammar<Check>[] = [
  { syntax: english, lead: english.leads.expectation, rules: englishChecks, spanned },
  { syntax: chinese, lead: chinese.leads.expectation, rules: chineseChecks, spanned },
];

/** Without quotes, these leads may be the start of a name ("Confirm order is shown"), which must stay whole. */
const mayStartName = /^(?:(?:check|confirm|validate) (?!that )|检查|校验|确认|等待|预期|期望)/i;

export function parseAction(text: string): Parsed<Command> {
  const parsed = parse(text, actions);
  return flawIn(parsed, flawInCommand) ? { kind: "free" } : parsed;
}

export function parseExpectation(text: string): Parsed<Check> {
  const parsed = parse(text, expectations);
  return flawIn(parsed, flawInCheck) ? { kind: "free" } : parsed;
}

export function parseStep({ kind, text }: Step): Parsed<Command | Check> {
  return kind === "action" ? parseAction(text) : parseExpectation(text);
}

export function isLiteral(step: Step): boolean {
  return parseStep(step).kind === "literal";
}

/** Also if it has a flaw, for which it is to be refused rather than handed to the agent as something to do. */
export function isWordedAsCheck(text: string): boolean {
  return parse(text, expectations).kind === "literal";
}

/** Why a step that is worded as a literal one is not taken as such: too many taps, too long a wait, a bad pattern. */
export function flawInStep({ kind, text }: Step): Message | undefined {
  if (kind === "expectation") return flawIn(parse(text, expectations), flawInCheck);
  if (marksOf(text).soft) return message("step.soft-action");
  return flawIn(parse(text, actions), flawInCommand);
}

function flawInCommand(command: Command): Message | undefined {
  return commandsIn(command)
    .map((one) => verbOf(one).flaw?.(one))
    .find(Boolean);
}

function flawIn<T>(parsed: Parsed<T>, inForm: (form: T) => Message | undefined): Message | undefined {
  return flawInWait(parsed.timeoutMs) ?? (parsed.kind === "free" ? undefined : inForm(parsed.form));
}

function parse<T>(written: string, grammars: Grammar<T>[]): Parsed<T> {
  const { text, timeoutMs } = marksOf(written);
  const sentence = toSentence(text);
  const parsed = sentence ? parseSentence(sentence, grammars) : { kind: "free" as const };
  return timeoutMs === undefined ? parsed : { ...parsed, timeoutMs };
}

function parseSentence<T>(sentence: Sentence, grammars: Grammar<T>[]): Parsed<T> {
  let best: Parsed<T> = { kind: "free" };
  const spoken = grammars.filter(({ syntax }) => syntax.cue?.test(sentence.tight) ?? true);
  for (const { syntax, lead, rules } of spoken) {
    const words = sentence[syntax.skeleton];
    const parsed = match(words.replace(lead, ""), rules, sentence, syntax);
    if (parsed.kind === "literal") return parsed;
    if (best.kind === "free")
      best = mayStartName.test(words) ? match(words, rules, sentence, syntax) : parsed;
  }
  return withTimeout(sentence, spoken) ?? best;
}

/** Only around a literal step: in "Delivery is promised within 30 minutes", the time is the app's own. */
function withTimeout<T>(sentence: Sentence, grammars: Grammar<T>[]): Parsed<T> | undefined {
  for (const { syntax, lead, rules, spanned } of grammars) {
    const words = sentence[syntax.skeleton];
    for (const pattern of syntax.timeouts) {
      const slots = (pattern.exec(words.replace(lead, "")) ?? pattern.exec(words))?.groups;
      const timeoutMs = slots && readMilliseconds(slots.duration ?? "");
      if (!slots || !timeoutMs) continue;
      const parsed = match(`${slots.verb ?? ""}${slots.rest}`.replace(lead, ""), rules, sentence, syntax);
      if (parsed.kind === "literal")
        return spanned?.(parsed.form, timeoutMs, words) ?? { ...parsed, timeoutMs };
    }
  }
  return undefined;
}
