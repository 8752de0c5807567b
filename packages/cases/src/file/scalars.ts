import { message } from "@tapproof/messages";
import { scanQuotes } from "../grammar/quotes.ts";
import type { Report } from "../problems.ts";
import { parseAction } from "../steps/parse.ts";
import type { Position } from "../suite.ts";
import { quoteFrom, yamlQuoted } from "./source.ts";

/* What YAML makes of the text after a key or a dash, and where that is not what its writer meant. */

const quotedScalar = /^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'(?!'))/;

/** The text within the YAML quotes that open `text`, and what follows them. */
export function splitQuoted(text: string): { inside: string; after: string } | undefined {
  const scalar = quotedScalar.exec(text)?.[0];
  return scalar === undefined ? undefined : { inside: scalar.slice(1, -1), after: text.slice(scalar.length) };
}

export function holdsValue(text: string): boolean {
  return !/^(?:&\S+(?!\S))?\s*(?:#.*)?$/.test(text);
}

export function opensQuote(text: string): boolean {
  return /^["']/.test(text) && !quotedScalar.test(text);
}

/** In `"C:\" is shown`, YAML takes the closing quote for an escaped one. */
export function closesQuoteAsTyped(text: string): boolean {
  return scanQuotes(text).quoted[0]?.start === 0;
}

/** Whether YAML's own syntax may carry the value on to later lines. */
export function staysOpen(text: string): boolean {
  const value = text.replace(/^&\S+\s+/, "");
  // `[Save] is shown`, as against the list `[Save]`.
  const startsWithName = /^\[[^[\]"']*\]\s*[^\s#,\]]/.test(value);
  return opensQuote(value) || (/^(?:[|>][-+\d]*\s*(?:#.*)?$|[[{])/.test(value) && !startsWithName);
}

/** The value, quoted if YAML would otherwise refuse it or cut it short. */
export function repairValue(text: string, onDoubtfulHash: () => void): string {
  const after = splitQuoted(text)?.after;
  if (after !== undefined && /^(?:\s+#.*|\s*)$/.test(after)) return text;
  if (!holdsValue(text) || staysOpen(text) || /^[&*!]/.test(text)) return text;

  const { quoted } = scanQuotes(text);
  let piece = 0;
  const comment = [...text.matchAll(/[ \t]#/g)].find(({ index }) => {
    while ((quoted[piece]?.end ?? text.length) <= index) piece++;
    return index < (quoted[piece]?.start ?? text.length);
  })?.index;
  const body = text.slice(0, comment).trimEnd();
  if (!/^["'`@%[]|:(?:[ \t]|$)|[ \t]#/.test(body)) return text;
  if (comment !== undefined && hashMayBeText(body, text.slice(comment + 1))) onDoubtfulHash();
  return yamlQuoted(body);
}

/** `Open order #12`, as against `Open the order # the newest` and `Tap "Pay" #slow`. */
export function hashMayBeText(before: string, comment: string): boolean {
  if (/^#\d/.test(comment) || cutsQuote(before, comment)) return true;
  if (!/^#[^\s#]/.test(comment)) return false;
  return scanQuotes(before).quoted.at(-1)?.end !== before.length && parseAction(before).kind !== "literal";
}

function cutsQuote(before: string, comment: string): boolean {
  return scanQuotes(before).unclosed !== undefined && scanQuotes(before + comment).unclosed === undefined;
}

export function refuseHash(lines: string[], position: Position, report: Report): void {
  report(position, message("yaml.hash"), message("yaml.hash-fix", { quoting: quoteFrom(lines, position) }));
}
