import { linesOf, negates, soundsLike } from "@tapproof/cases/vocabulary";
import { fold, textKey } from "@tapproof/protocol";
import { around } from "./wording.ts";

/**
 * How a wanted text stands in another. `whole`: as all of it, or as a line, a sentence or a clause of it. `part`: in
 * any other way, which may or may not mean the same. `none`: not at all, negated, or cut out of a word or a number.
 */
export type ClauseMatch = "whole" | "part" | "none";

/** Icons, bullets and quotation marks, which say nothing. */
const ornaments = String.raw`[\s\p{Extended_Pictographic}\p{So}"'*«»‹›「」『』]*`;
const marks = "[.,:;!?~·•|،؛؟।]";
const opening = new RegExp(`(?:^|${marks}|(?:^| )-+ )${ornaments}$`, "u");
const closing = new RegExp(`^${ornaments}(?:$|${marks}| -+ )`, "u");
/** The mark in "a.pdf", "12:30" or "9 - 17" ends nothing. */
const markWithin = /^[a-z\d]\.[a-z\d]|^\p{Nd}(?::| - )\p{Nd}|^.:\/\//u;
const markWithinBefore = /[a-z\d]\.[a-z\d]$|\p{Nd}(?::| - )\p{Nd}$/u;
/** Enough of each side to hold a mark and the ornaments beside it. */
const reach = 24;

function standingBetween(before: string, key: string, after: string): ClauseMatch {
  const [left, right] = [before.slice(-reach), after.slice(0, reach)];
  const [first, last] = [key.charAt(0), key.slice(-1)];
  const lostSign = /^\p{Sc}?\p{Nd}/u.test(key) && /(?<![a-z\p{Nd}])-\p{Sc}?$/u.test(left);
  const cutsCode = /[a-z]\d|\d[a-z]/.test(`${left.slice(-1)}${first} ${last}${right.charAt(0)}`);
  if (lostSign || cutsCode || negates(before, key)) return "none";
  if (/^ ?[([【]$/.test(left) && /^[)\]】][.!]?$/.test(right)) return /^\p{L}/u.test(key) ? "whole" : "part";
  const opens = opening.test(left) && !markWithinBefore.test(left + first);
  const closes = closing.test(right) && !markWithin.test(last + right);
  // "Not packed, shipped, or delivered" is one clause.
  const inAlternatives = before !== "" && /^, ?n?or\b/.test(right);
  return opens && closes && !soundsLike("answeredNo", right) && !inAlternatives ? "whole" : "part";
}

/** "1." beside "20" is not "1.20", though spacing makes no other difference. */
function makesUpNumber(text: string, wanted: string): boolean {
  const apart = fold(text).match(/\d+(?:\. \d+|, \d{1,3}\b| [.,]\d+)/g) ?? [];
  return apart.some((pieces) => fold(wanted.replaceAll("，", "， ")).includes(pieces.replace(" ", "")));
}

export function standingIn(text: string, wanted: string): ClauseMatch {
  const key = textKey(wanted);
  if (makesUpNumber(text, wanted)) return "none";
  let best: ClauseMatch = "none";
  for (const line of linesOf(text)) {
    if (textKey(line) === key) return "whole";
    for (const { before, after } of around(line, wanted)) {
      const standing = standingBetween(before, key, after);
      if (standing === "whole") return standing;
      if (standing === "part") best = standing;
    }
  }
  return best;
}
