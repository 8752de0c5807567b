/* The ways in which an app or a browser respells a text, and how each is undone. */

/** What an app puts between the characters of a value, or takes out. Accents count too. */
export const separator = /[\s\p{Pd}\p{M}\p{Cc}\p{Default_Ignorable_Code_Point}_.,:;/\\+|()·・、。−]/u;
const separators = new RegExp(separator, "gu");

/** The same for two texts that differ only in case, width, accents and separators. */
export function keyOf(text: string): string {
  return text
    .normalize("NFKD")
    .replace(separators, "")
    .toLowerCase()
    .toUpperCase()
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"');
}

/** Where in a text each unit of its key comes from. */
export interface KeyPlaces {
  starts: number[];
  ends: number[];
  /** The places in the key at which the text has an ellipsis. */
  cuts: number[];
}

export function keyPlaces(text: string): KeyPlaces {
  const places: KeyPlaces = { starts: [], ends: [], cuts: [] };
  const lengths = new Map<string, number>();
  let at = 0;
  for (const character of text) {
    const length = lengths.get(character) ?? keyOf(character).length;
    lengths.set(character, length);
    if (character === "…") places.cuts.push(places.starts.length);
    for (let unit = 0; unit < length; unit++) {
      places.starts.push(at);
      places.ends.push(at + character.length);
    }
    at += character.length;
  }
  return places;
}

/** A text with some layers of escapes undone. */
export interface Reading {
  text: string;
  /** The place in the original text of a place in this one. */
  origin(at: number): number;
}

/** Layers of escapes. An address within an address within JSON has three. */
const mostLayers = 3;

const more = "(?:%[89ab][\\da-f])";
const escapes = new RegExp(
  [
    `%[cd][\\da-f]${more}|%e[\\da-f]${more}{2}|%f[0-4]${more}{3}|%[\\da-f]{2}`,
    "[%\\\\]u[\\da-f]{4}|\\\\x[\\da-f]{2}|\\\\[\\\\\"'nrt]",
    "&(?:#\\d{1,6}|#x[\\da-f]{1,5}|amp|lt|gt|quot|apos|nbsp);",
  ].join("|"),
  "gi",
);
const byName: Record<string, string> = {
  ...{ "\\n": "\n", "\\r": "\r", "\\t": "\t", "\\\\": "\\", '\\"': '"', "\\'": "'" },
  ...{ "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&apos;": "'", "&nbsp;": " " },
};
const utf8 = new TextDecoder();

function unescaped(escaped: string): string {
  if (escaped.startsWith("&#")) return String.fromCodePoint(Number(`0${escaped.slice(2, -1)}`));
  if (/^[%\\][ux]/i.test(escaped)) return String.fromCharCode(Number.parseInt(escaped.slice(2), 16));
  if (!escaped.startsWith("%")) return byName[escaped] ?? escaped;
  const bytes = Uint8Array.from(escaped.slice(1).split("%"), (hex) => Number.parseInt(hex, 16));
  // A byte that stands alone is ASCII or Latin-1.
  return bytes.length === 1 ? String.fromCharCode(...bytes) : utf8.decode(bytes);
}

function withoutLayer(outer: Reading): Reading | undefined {
  const places: number[] = [];
  let from = 0;
  const text = outer.text.replace(escapes, (escaped: string, at: number) => {
    const plain = unescaped(escaped);
    while (from < at) places.push(from++);
    for (let unit = 0; unit < plain.length; unit++) places.push(at);
    from = at + escaped.length;
    return plain;
  });
  if (text === outer.text) return undefined;
  return { text, origin: (at) => outer.origin(places[at] ?? from + at - places.length) };
}

/**
 * The text as it stands, then with one layer after another of percent-encoding, JSON escapes and HTML entities
 * undone. Each is searched, since what looks like an escape may be part of a secret.
 */
export function readingsOf(text: string): Reading[] {
  const readings: Reading[] = [];
  let next: Reading | undefined = { text, origin: (at) => at };
  while (next && readings.push(next) <= mostLayers) next = withoutLayer(next);
  return readings;
}
