import { linesOf, negates } from "@tapproof/cases/vocabulary";
import { excerpt } from "@tapproof/messages";
import { fold, textKey } from "@tapproof/protocol";

/** The whole text, or one whole line of it, says `wanted`. */
export function says(text: string, wanted: string): boolean {
  const key = textKey(wanted);
  return linesOf(text).some((line) => textKey(line) === key);
}

/** A letter of a script that puts spaces between its words. */
const letter = String.raw`(?![\p{sc=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}])\p{L}\p{M}*`;
const [startsInLetter, endsInLetter] = [new RegExp(`^${letter}`, "u"), new RegExp(`${letter}$`, "u")];

const betweenWords = new RegExp(`(?<=${letter}) (?=${letter})`, "gu");

/** As `textKey`, for what is data and not layout: a field that holds "AdaKing" has lost a space. */
export function valueKey(text: string): string {
  return textKey(fold(text).replace(betweenWords, "\u2423"));
}

/** Whether these two sides, written together, are one word or one number. */
function areOne(left: string, right: string): boolean {
  if (endsInLetter.test(left)) return startsInLetter.test(right) || /^'t\b/.test(right);
  if (/\p{Nd}$/u.test(left)) return /^[.,٫٬]?\p{Nd}/u.test(right);
  return /\p{Nd}[.,٫٬]$/u.test(left) && /^\p{Nd}/u.test(right);
}

/** Each place where `wanted` stands in `text` without cutting a word or a number in two: what is on either side. */
export function* around(text: string, wanted: string): Generator<{ before: string; after: string }> {
  const key = textKey(wanted);
  if (!key) return;
  // These marks part two clauses, though folded they would pass for those in "1,200" or "a.pdf".
  const spaced = fold(text.replace(/(?<=\d)，|。/g, "$& ").replace(/(?<=\p{L})—+(?=\p{L})/gu, " $& "));
  // Spacing is ignored in the search, and remembered for telling where a word ends.
  const places: number[] = [];
  let packed = "";
  for (let at = 0; at < spaced.length; at++) {
    if (spaced[at] === " " && !/^\p{Nd} \p{Nd}/u.test(spaced.slice(at - 1, at + 2))) continue;
    packed += spaced[at];
    places.push(at);
  }
  for (let at = packed.indexOf(key); at >= 0; at = packed.indexOf(key, at + 1)) {
    const before = spaced.slice(0, places[at]);
    const after = spaced.slice((places[at + key.length - 1] ?? 0) + 1);
    if (!areOne(before.slice(-4), key) && !areOne(key.slice(-4), after.slice(0, 4))) yield { before, after };
  }
}

/** "15" is not in "150", nor "sent" in "absent". */
export function contains(text: string, wanted: string): boolean {
  return !around(text, wanted).next().done;
}

/** As `contains`, but "sent" is not in "not sent" either. */
export function affirms(text: string, wanted: string): boolean {
  const [whole = "", ...lines] = linesOf(text);
  const has = (words: string): boolean =>
    [...around(words, wanted)].some(({ before }) => !negates(before, wanted));
  return has(whole) || lines.some(has);
}

/** Without the icons, arrows and required-field stars that decorate a control's name. */
export function undecorated(text: string): string {
  return textKey(text.replace(/[\p{Extended_Pictographic}\p{So}*＊›‹»«←→]/gu, " "));
}

export function quote(text: string, longest?: number): string {
  return `"${excerpt(text, longest)}"`;
}
