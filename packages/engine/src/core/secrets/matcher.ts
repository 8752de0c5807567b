import { isSecretName } from "@tapproof/cases";
import { base64RunsIn, bytesOf } from "./base64.ts";
import { type KeyPlaces, keyOf, keyPlaces, readingsOf } from "./spelling.ts";

/** Where a text holds a secret, in whatever spelling. */
export interface Span {
  start: number;
  end: number;
  value: string;
}

/** Stands for a secret that has no name. */
export const dots = "••••";

export function replaceSpans<Found extends Span>(
  text: string,
  spans: readonly Found[],
  by: (span: Found) => string,
): string {
  const pieces = spans.map((span, at) => text.slice(spans[at - 1]?.end ?? 0, span.start) + by(span));
  return pieces.join("") + text.slice(spans.at(-1)?.end ?? 0);
}

/** A shorter value turns up inside words and numbers by chance, so it counts only as a whole word. */
const shortestInWord = 4;
/** A shorter one turns up by chance where two words meet: "test" is in "a late start". */
const shortestAcrossWords = 8;
/** Of a value that a message has cut short, this much is enough to know it by. */
const shortestCut = 6;

export const isShort = (value: string): boolean => value.trim().length < shortestInWord;

/** Whether a secret's value is also an ordinary word or number, which an app may show by chance. */
export const isEveryday = (value: string): boolean => isShort(value) || /^[a-z]{1,11}$/i.test(value);

/** A letter of a script that spaces its words, which Chinese and Japanese do not. */
const letter = "(?![\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}])[\\p{L}\\p{N}]";
/** 737 is not in 737.50, but 737.00 is the same number, and a model must see the two masked alike. */
const insideWord = new RegExp(
  `(?<=${letter})(?=${letter})|(?<=\\d)(?=\\.0{0,9}[1-9])|(?<=\\d\\.)(?=\\d)`,
  "uy",
);
const amountOrTime = /^\d+[.,:]\d\d?$/;

function isWholeWord(text: string, start: number, end: number): boolean {
  return [start, end].every((at) => {
    insideWord.lastIndex = at;
    return !insideWord.test(text);
  });
}

/** Each place of `part` that `fits`, from left to right and with no overlap. */
function* placesOf(part: string, text: string, fits: (at: number) => boolean): Generator<number> {
  for (let at = text.indexOf(part); at >= 0; ) {
    const taken = fits(at);
    if (taken) yield at;
    at = text.indexOf(part, at + (taken ? part.length : 1));
  }
}

/** Where the text ends in the beginning of `whole`, or -1. */
function cutAt(text: string, whole: string): number {
  const at = text.indexOf(whole.slice(0, shortestCut), text.length - whole.length);
  return at >= 0 && whole.startsWith(text.slice(at)) ? at : -1;
}

interface Sought {
  value: string;
  /** A header, like a screen, drops the spaces and the line break around a pasted value. */
  trimmed: string;
  keys: string[];
  bytes: string[];
}

/** Finds secrets in text. Its cost grows with the text's length times the number of secrets. */
export class Matcher {
  private readonly sought: Sought[] = [];
  private fewestBytes = Number.POSITIVE_INFINITY;

  add(value: string): void {
    const trimmed = value.trim();
    if (isShort(value) && keyOf(value) === "") return;
    // A password that is "password" must not hide every label that says "Password".
    const isLabel = isSecretName(trimmed);
    const keys = isLabel ? [] : [...new Set(readingsOf(trimmed).map(({ text }) => keyOf(text)))];
    // What is put in base64 is often JSON, as in a JWT, or has been percent-encoded first.
    const wellFormed = trimmed.replace(/\p{Cs}/gu, "\uFFFD");
    const spellings = [trimmed, JSON.stringify(trimmed).slice(1, -1), encodeURIComponent(wellFormed)];
    const bytes = [...new Set(spellings.flatMap(bytesOf))].filter(Boolean);
    this.sought.push({ value, trimmed, keys: keys.filter(Boolean), bytes });
    this.fewestBytes = Math.min(this.fewestBytes, trimmed.length);
  }

  /** From left to right. Secrets that overlap make one span, which goes by the first and longest. */
  find(text: string, wanted: (value: string) => boolean = () => true): Span[] {
    const sought = this.sought.filter(({ value }) => wanted(value));
    if (sought.length === 0) return [];
    const found = readingsOf(text).flatMap(({ text: read, origin }) =>
      [...spelledIn(read, sought), ...respelledIn(read, sought), ...this.encodedIn(read, sought)].map(
        ({ start, end, value }) => ({ start: origin(start), end: origin(end), value }),
      ),
    );
    const spans: Span[] = [];
    // The sort is stable, so of two secrets that differ only in case, the one that is spelled exactly wins.
    for (const span of found.sort((a, b) => a.start - b.start || b.end - a.end)) {
      const last = spans.at(-1);
      if (last && span.start < last.end) last.end = Math.max(last.end, span.end);
      else spans.push(span);
    }
    return spans;
  }

  /** The whole run is taken, since the characters at a secret's edges hold some of its bits. */
  private *encodedIn(text: string, sought: Sought[]): Generator<Span> {
    for (const { start, end, decodings } of base64RunsIn(text, Math.min(this.fewestBytes, shortestCut))) {
      const holds = (decoded: string, bytes: string): boolean => {
        if (bytes.length >= shortestInWord)
          return decoded.includes(bytes) || (text[end] === "…" && cutAt(decoded, bytes) >= 0);
        // Any word decodes to some bytes, so a few prove nothing unless they stand in readable text.
        const stands = (at: number): boolean =>
          /^[ -~]+$/.test(decoded.slice(Math.max(0, at - 4), at + bytes.length + 4).replace(bytes, "x")) &&
          isWholeWord(decoded, at, at + bytes.length) &&
          (decoded.length > 5 || (decoded === bytes && decoded === decodings[0]));
        return !placesOf(bytes, decoded, stands).next().done;
      };
      const held = sought.find(({ bytes }) =>
        bytes.some((some) => decodings.some((decoded) => holds(decoded, some))),
      );
      if (held) yield { start, end, value: held.value };
    }
  }
}

function* spelledIn(text: string, sought: Sought[]): Generator<Span> {
  for (const { value, trimmed } of sought) {
    const fits = (at: number): boolean => !isShort(value) || isWholeWord(text, at, at + trimmed.length);
    for (const start of trimmed ? placesOf(trimmed, text, fits) : [])
      yield { start, end: start + trimmed.length, value };
  }
}

function* respelledIn(text: string, sought: Sought[]): Generator<Span> {
  const whole = keyOf(text);
  let places: KeyPlaces | undefined;
  for (const { value, keys } of sought)
    for (const key of keys) {
      if (!whole.includes(key.slice(0, shortestCut))) continue;
      places ??= keyPlaces(text);
      const { starts, ends, cuts } = places;
      const span = (from: number, to: number): Span => ({
        start: starts[from] ?? 0,
        end: ends[to - 1] ?? text.length,
        value,
      });
      const fits = (at: number): boolean => {
        if (key.length >= shortestAcrossWords) return true;
        const { start, end } = span(at, at + key.length);
        if (end - start <= key.length && key.length >= shortestInWord) return true;
        return isWholeWord(text, start, end) && !amountOrTime.test(text.slice(start, end));
      };
      for (const at of placesOf(key, whole, fits)) yield span(at, at + key.length);
      for (const [nth, cut] of key.length > shortestCut ? cuts.entries() : []) {
        const from = cuts[nth - 1] ?? 0;
        const at = cutAt(whole.slice(from, cut), key);
        if (at >= 0) yield span(from + at, cut);
      }
    }
}
