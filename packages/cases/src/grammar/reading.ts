import type { Language } from "@tapproof/messages";
import type { Role } from "@tapproof/protocol";
import type { Target } from "@tapproof/results";
import { isExpression } from "../values/expression.ts";
import { variableName } from "../values/variables.ts";
import { hasNegation, soundsLike } from "../vocabulary/index.ts";
import type { Parsed } from "./forms.ts";
import { readOrdinal } from "./numerals.ts";
import { roleNamed } from "./roles.ts";
import { holdsQuote, quoteOf, type Sentence } from "./sentence.ts";

/** What a pattern's named groups caught. */
export type Slots = Record<string, string | undefined>;

/** A pattern for a whole skeleton, and what it means. `build` gives nothing if a slot makes no sense. */
export interface Rule<T> {
  pattern: RegExp;
  /** Found in every skeleton that the pattern can match. */
  cue?: RegExp;
  build(slots: Slots, reading: Reading): T | undefined;
}

export function rule<T>(source: string, build: Rule<T>["build"]): Rule<T> {
  return { pattern: whole(source), build };
}

/** A pattern is compiled when it is first tried, and all of them together would hold up every start. */
export function cued<T>(cue: RegExp, rules: Rule<T>[]): Rule<T>[] {
  return rules.map((one) => ({ ...one, cue }));
}

export function whole(source: string): RegExp {
  return new RegExp(`^(?:${source})$`, "iu");
}

/** How one language frames a step, and names a target. */
export interface Syntax {
  language: Language;
  skeleton: "spaced" | "tight";
  /** Found in every sentence of the language. */
  cue?: RegExp;
  /** Words that may open a step, and add nothing to it. */
  leads: { action: RegExp; expectation: RegExp };
  /** A step with its own timeout: the slot `rest` is the step without it. */
  timeouts: RegExp[];
  /** Split "X next to Y" into the slots `subject` and `near`. */
  neighbours: RegExp[];
  /** A word such as "switch", which before "next to" is a role and elsewhere may be a label. */
  roleAlone: RegExp;
  /** Split a subject into `ordinal` (or `fromEnd`), `role` and `name`. The first that fits decides. */
  subjects: RegExp[];
}

const clause =
  /[,;:、。"“”「」【】]|\. |->|→|(?<![\w-])(?:and|then|or|but|unless|if|when|whenever|while|until|after|before|because|so|except|without|only|again|twice|times|which|that|where|every|each)(?![\w-])|并(?<!合并)|然后|之后|以后|随后|接着|后再|而且|同时|以及|或者|如果|除非|直到|但是|否则|的话|.再(?!次)|.后(?=点|按|输|选|返|等|显|提)/iu;
const pronoun = /^(?:it|them|this|these|those|something|anything|everything|anywhere|它|这个|那个)$/i;
const maxNameLength = 60;

/** "The first checkbox" is exact; "the first item" depends on what the writer takes an item to be. */
const controls = new Set<Role>([
  "button",
  "link",
  "textbox",
  "checkbox",
  "radio",
  "switch",
  "select",
  "slider",
  "tab",
]);

/** One attempt to fit a rule to a sentence. It reads the slots, and notes whether quotes were left out. */
export class Reading {
  unquoted = false;

  constructor(
    private readonly sentence: Sentence,
    private readonly syntax: Syntax,
  ) {}

  get language(): Language {
    return this.syntax.language;
  }

  /** For another try at the same sentence. */
  anew(): Reading {
    return new Reading(this.sentence, this.syntax);
  }

  quoted(words = ""): string | undefined {
    return quoteOf(words, this.sentence);
  }

  /** Text that is to be found on screen. */
  name(words = ""): string | undefined {
    const quoted = this.quoted(words);
    if (quoted !== undefined) return quoted.trim() === "" ? undefined : quoted;
    if (words === "" || words.length > maxNameLength || holdsQuote(words)) return undefined;
    if (clause.test(words) || pronoun.test(words)) return undefined;
    this.unquoted = true;
    return words;
  }

  /** Text to type. The screen cannot vouch for it, so without quotes it must be plainly data, not a description. */
  value(words = ""): string | undefined {
    const isData = /^\$\{[^{}]+\}$/.test(words) || (/^[\w@.+-]+$/.test(words) && /[\d@]/.test(words));
    return isData ? words : this.quoted(words);
  }

  expression(words = ""): string | undefined {
    const text = this.quoted(words) ?? words;
    return isExpression(text) ? text.trim() : undefined;
  }

  variable(words = ""): string | undefined {
    const quoted = this.quoted(words);
    const text = quoted ?? words;
    const braced = /^\$\{(.+)\}$/.exec(text)?.[1];
    // Bare words that run on are a further clause, not a name.
    const runsOn = words.includes(" ") || (/\p{sc=Han}/u.test(words) && clause.test(words));
    if (quoted === undefined && !braced && runsOn) return undefined;
    const name = (braced ?? text).trim();
    return variableName.test(name) ? name : undefined;
  }

  target(words = ""): Target | undefined {
    for (const pattern of this.syntax.neighbours) {
      const slots = pattern.exec(words)?.groups;
      if (!slots) continue;
      const near = this.name(slots.near);
      return near === undefined ? undefined : this.subject(slots.subject ?? "", near);
    }
    return this.subject(words);
  }

  /** The target of an expectation, where a stray "not" must never pass for part of a name. */
  checkedTarget(words = ""): Target | undefined {
    return hasNegation(words) || soundsLike("otherDenial", words) ? undefined : this.target(words);
  }

  /** Reads a part of the sentence by other rules. Only a fully quoted part will do. */
  part<T>(words: string | undefined, rules: Rule<T>[]): T | undefined {
    const parsed = match(words ?? "", rules, this.sentence, this.syntax);
    return parsed.kind === "literal" ? parsed.form : undefined;
  }

  private subject(words: string, near?: string): Target | undefined {
    const { roleAlone, subjects } = this.syntax;
    const patterns = near === undefined ? subjects : [roleAlone, ...subjects];
    const slots = patterns.find((pattern) => pattern.test(words))?.exec(words)?.groups;
    if (!slots) return undefined;
    const target: Target = {};
    if (slots.name !== undefined) {
      target.text = this.name(slots.name);
      if (target.text === undefined) return undefined;
    }
    const role = slots.role && roleNamed(slots.role);
    if (role) target.role = role;
    if (near !== undefined) target.near = near;
    if (slots.ordinal !== undefined) {
      const ordinal = readOrdinal(slots.ordinal);
      if (ordinal === undefined) return undefined;
      target.ordinal = slots.fromEnd ? -ordinal : ordinal;
    }
    if (target.text !== undefined) return target;
    if (!role || (near === undefined && !controls.has(role) && target.ordinal)) return undefined;
    if (near === undefined && !target.ordinal) this.unquoted = true;
    return target;
  }
}

/** The first rule that reads the words as literal, else the first that reads them without quotes. */
export function match<T>(words: string, rules: Rule<T>[], sentence: Sentence, syntax: Syntax): Parsed<T> {
  let best: Parsed<T> = { kind: "free" };
  for (const { pattern, cue, build } of rules) {
    if (cue && !cue.test(words)) continue;
    const found = pattern.exec(words);
    if (!found) continue;
    const reading = new Reading(sentence, syntax);
    const form = build(found.groups ?? {}, reading);
    if (form === undefined) continue;
    if (!reading.unquoted) return { kind: "literal", form };
    if (best.kind === "free") best = { kind: "unquoted", form };
  }
  return best;
}
