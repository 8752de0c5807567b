import { fold } from "./text.ts";

const english =
  /(?:\b(?:not|never|no longer|no|cannot|without|(?:unable|failed) to)|n't)(?: (?:yet|be|been|being|currently|fully|successfully))*\s*$|\b(?:non|un)[- ]$/;
const chinese = /[尚暂并还从永仍毫]?(?:未能?|没[有能]?|不[能可会再是]?|无法?|非)[被曾]?\s*$/;
/** These are answers and values too, as in "Gift wrap: No", so they do not reach past the end of their line. */
const standsAlone = /(?:\b(?:no|never)|无|没有)$/;
/** Longer than any negation. */
const reach = 40;

let words: Intl.Segmenter | undefined;

/** Whether `before` ends in words that turn `text` into its opposite. The 非 of 南非 does not, nor the "No" of "No 12". */
export function negates(before: string, text: string): boolean {
  const [tail, head] = [fold(`${before.slice(-reach)}_`).slice(0, -1), fold(text.slice(0, reach))];
  if (english.test(tail)) return !(/\bno\s*$/.test(tail) && /^\d/.test(head));
  const start = chinese.exec(tail)?.index;
  if (start === undefined) return false;
  words ??= new Intl.Segmenter("zh", { granularity: "word" });
  return words.segment(tail + head).containing(start)?.index === start;
}

/** Whether a line breaks off after a negation, so that the next one means the opposite on its own. */
export function runsOn(line: string, next: string): boolean {
  const end = line.trimEnd().slice(-reach).toLowerCase().replaceAll("’", "'");
  // This is asked of every text on a screen, and hardly any ends so.
  if (!english.test(end) && !chinese.test(end)) return false;
  return negates(end, next) && (!standsAlone.test(end) || /^\s*\p{Ll}/u.test(next));
}
