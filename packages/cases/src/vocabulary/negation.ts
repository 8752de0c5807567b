import { fold } from "@tapproof/protocol";
import { patternOf, soundsLike } from "./vocabulary.ts";

/* What counts as a negation, on a screen and in a step. Every rule about negation is built on `negationsIn`. */

/** Longer than any negation. */
const reach = 40;

let patterns: { negation: RegExp; tail: RegExp } | undefined;
let segmenter: Intl.Segmenter | undefined;

/** The first group is a word that only looks like a negation, such as 无线, and is matched so as to be passed over. */
function compiled(): NonNullable<typeof patterns> {
  patterns ??= {
    negation: new RegExp(`(${patternOf("lookalikeNegation").source})|${patternOf("negation").source}`, "giu"),
    tail: new RegExp(String.raw`^(?:\s+(?:${patternOf("auxiliary").source}))*\s*$`, "iu"),
  };
  return patterns;
}

function negationsIn(text: string): RegExpExecArray[] {
  return [...text.matchAll(compiled().negation)].filter(([, lookalike]) => lookalike === undefined);
}

/** The negation that `end` ends in, where `next` follows it. */
function closingNegation(end: string, next = ""): RegExpExecArray | undefined {
  // The text is read on, since 无 before 线耳机 is no negation. It is read alone too, since 不 before 可用 is one.
  const starts = next === "" ? undefined : negationsIn(end + next).map(({ index }) => index);
  return negationsIn(end).find(
    ({ 0: words, index }) =>
      compiled().tail.test(end.slice(index + words.length)) && (starts?.includes(index) ?? true),
  );
}

export function hasNegation(text: string): boolean {
  return negationsIn(text).length > 0;
}

export function endsInNegation(text: string): boolean {
  const end = text.trimEnd().slice(-reach);
  // This is asked of every text on a screen, and hardly any has a negation at all.
  return (
    soundsLike("negatingPrefix", end) || (soundsLike("negation", end) && closingNegation(end) !== undefined)
  );
}

/** Whether `before` ends in words that turn `text` into its opposite. The "No" of "No 12" does not. */
export function negates(before: string, text: string): boolean {
  const [end, head] = [fold(`${before.slice(-reach)}_`).slice(0, -1), fold(text.slice(0, reach))];
  if (soundsLike("negatingPrefix", end)) return true;
  const isChinese = /\p{sc=Han}\s*$/u.test(end);
  const negation = closingNegation(end, isChinese ? head : "");
  if (!negation) return false;
  if (!isChinese) return !(/\bno\s*$/.test(end) && /^\d/.test(head));
  // Chinese has no spaces to show that the character does not end a longer word.
  segmenter ??= new Intl.Segmenter("zh", { granularity: "word" });
  return segmenter.segment(end + head).containing(negation.index)?.index === negation.index;
}

/** Whether a line breaks off after a negation, so that the next one means the opposite on its own. */
export function runsOn(line: string, next: string): boolean {
  if (!endsInNegation(line)) return false;
  const end = line.trimEnd().slice(-reach);
  return negates(end, next) && (!soundsLike("answeringNegation", end) || /^\s*\p{Ll}/u.test(next));
}
