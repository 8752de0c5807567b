import { phrasesOf } from "@tapproof/cases/vocabulary";
import { fold } from "@tapproof/protocol";

/** A question says "will be deleted" of what a button calls "Delete". On a control, "Deleted items" is harmless. */
function uninflected(text: string): string {
  return text
    .replace(
      /\b(delet|remov|eras|purchas|deactivat|terminat|revok|charg|(?:un)?subscrib)(?:ed|es|ing)\b/gi,
      "$1e",
    )
    .replace(/\b(discard|destroy|refund|block|sign|log|transfer)[gr]?(?:ed|ing)\b/gi, "$1");
}

const determiners = phrasesOf("determiners");

/** "Place your order" is "place order", and an id such as `btn_signOut` is words too. */
function wordsOf(text: string): string {
  const words =
    fold(text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")).match(/\p{sc=Han}|[^\P{L}\p{sc=Han}]+|\p{N}+/gu) ?? [];
  return ` ${words.filter((word) => !determiners.includes(word)).join(" ")} `;
}

/** A phrase of signs alone, such as an emoji, has no words to go by. */
function holds(text: string, phrase: string): boolean {
  const words = wordsOf(phrase);
  return words.trim()
    ? wordsOf(text).includes(words) || wordsOf(text.toLowerCase()).includes(words)
    : text.includes(phrase.trim());
}

/** What exploring keeps off. English goes by whole words, so "pay" spares "Payment methods". */
export class DenyList {
  private readonly own: string[];
  private readonly allowed: string[];

  constructor(deny: readonly string[] = [], allow: readonly string[] = []) {
    this.own = deny.filter((phrase) => phrase.trim());
    this.allowed = allow.filter((phrase) => phrase.trim());
  }

  /** The phrase that rules out a control with these words, which agrees to `question`. An exception lifts only the built-in phrases. */
  ruleOut(texts: readonly string[], question: readonly string[] = []): string | undefined {
    const all = [...texts, ...question, ...question.map(uninflected)];
    const isIn = (phrase: string): boolean => all.some((text) => holds(text, phrase));
    const own = this.own.find(isIn);
    if (own || this.allowed.some(isIn)) return own;
    return (
      phrasesOf("denied").find(isIn) ??
      phrasesOf("stakes").find((phrase) => question.some((text) => holds(uninflected(text), phrase))) ??
      // Another language would double the map, and no step would find its words again.
      phrasesOf("languageSwitches").find((name) => texts.some((text) => fold(text) === name))
    );
  }
}
