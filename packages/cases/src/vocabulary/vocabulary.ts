import en from "./en.json" with { type: "json" };
import zh from "./zh.json" with { type: "json" };

/*
 * The words by which code guesses what a text means, in one file for each language. The Android portal is built with
 * the same files, so a pattern must mean the same to Java. Each has true and false examples in fixtures/vocabulary.json.
 */

/** Regular expressions that ignore case. A text matches if any of the three does, in any language. */
interface Pattern {
  about?: string;
  /** Between word boundaries. */
  words?: string;
  /** All of the text. */
  whole?: string;
  anywhere?: string;
}

export type PatternName = keyof typeof en.patterns;
type ListName = keyof typeof en.lists;

interface Vocabulary {
  patterns: Record<PatternName, Pattern>;
  lists: Record<ListName, { phrases: string[] }>;
}

const languages: Vocabulary[] = [en, zh];
const compiled = new Map<PatternName, RegExp>();

/** Made on first use, since the page script loads this module in every frame. */
export function patternOf(name: PatternName): RegExp {
  const known = compiled.get(name);
  if (known) return known;
  const sources = languages.flatMap(({ patterns }) => {
    const { words, whole, anywhere } = patterns[name];
    return [words && String.raw`\b(?:${words})\b`, whole && `^(?:${whole})$`, anywhere];
  });
  const pattern = new RegExp(sources.filter(Boolean).join("|"), "iu");
  compiled.set(name, pattern);
  return pattern;
}

export function soundsLike(name: PatternName, text: string): boolean {
  return patternOf(name).test(text);
}

/** The first words of the text that match. */
export function saidIn(name: PatternName, text: string): string | undefined {
  return patternOf(name).exec(text)?.[0];
}

export function leaveOut(name: PatternName, text: string): string {
  return text.replace(new RegExp(patternOf(name), "giu"), "");
}

/** In lower case, and in the order of the files. */
export function phrasesOf(name: ListName): string[] {
  return languages.flatMap(({ lists }) => lists[name].phrases);
}
