import { quotedTexts, readNumber } from "@tapproof/cases";
import { fold } from "@tapproof/protocol";

/* What code can make of a free-form sentence: what it says of each text that it quotes, and of each amount. */

const negative =
  /\b(not|no|never|none|without|gone|disappears?|disappeared|hidden|removed|deleted|absent|missing|closes|closed)\b|n't|[不没无未非]|消失|隐藏|删除|移除|关闭/;
const contrasted = /\b(instead|rather|from|such as|like|if|unless)\b|从|由|例如|类似|如果/;
const alternatives = /\b(or|either)\b|或/;
const plainlyGone =
  /\b(no longer|not|n't) (be )?(on the (page|screen)|shown|visible|displayed)\.?$|\b(is gone|disappears|has disappeared)\.?$|消失了?\.?$|不再?显示/;
const plainlyThere =
  /\b(shown|shows?|displayed|displays?|visible|appears?|pops up|says?|reads?)\b|显示|出现|提示|弹出/;
const relative =
  /\b(more|less|fewer|than|by|off|between|under|over|above|below|least|most|plus|minus|about|cheaper|from)\b|[多少增减低高超约从]|之间|以[上下内]/;
const clauseEnd = /[,;](?!\d)|\b(?:and|but|with|while|then)\b|[而并且]/;
/** Stands for a quotation, whose own words say nothing about the sentence. */
const placeholder = "\u{e000}";
const shows = "(?:shows?|displays?|says?|reads?|显示|出现|提示|弹出)";
/** The verb stands by the quotation, with room for "a green" before it and "message" after. */
const saysShown = new RegExp(
  String.raw`${shows}[了:]? ?(?:(?:an?|the) (?:\w+ ){0,2})?.${placeholder}|${placeholder}. ?(?:\w+ ){0,2}(?:(?:is|are) (?:shown|displayed|visible)|appears?|pops up)|${placeholder}.\p{sc=Han}{0,3}(?:显示|出现|弹出)`,
  "u",
);
const excepting = /\b(except|lacks?|free of|only when|until)\b|除/;

export interface Quotation {
  text: string;
  /** `open`: the sentence may be true whether or not the text is on screen. */
  claim: "there" | "gone" | "open";
  /** It may be about the screen before the action, as in `"Pay" turns into a tick`. */
  mayBeEarlier: boolean;
  /** Its clause says in so many words that it is shown. Any other claim that it is there is a guess. */
  outright: boolean;
}

function frameOf(statement: string): string {
  return fold(
    quotedTexts(statement).reduce((rest, text) => (text ? rest.replace(text, placeholder) : rest), statement),
  );
}

/** The parts of a sentence, folded, without the words that they quote. */
export function clausesOf(statement: string): string[] {
  return frameOf(statement).split(clauseEnd);
}

export function quotationsIn(statement: string): Quotation[] {
  const clauses = clausesOf(statement).flatMap((clause) =>
    [...clause.matchAll(new RegExp(placeholder, "gu"))].map(() => clause.trim()),
  );
  return quotedTexts(statement)
    .filter(Boolean)
    .map((text, index): Quotation => {
      const clause = clauses[index] ?? "";
      const open = [negative, contrasted, alternatives].some((words) => words.test(clause));
      const acted = /\b(after|tap\w*|click\w*|press\w*|was|before|replaced)\b|点击|之?[前后]|变/.test(clause);
      const alone = clause.split(placeholder).length === 2;
      return {
        text,
        claim: alone && plainlyGone.test(clause) ? "gone" : open ? "open" : "there",
        mayBeEarlier: acted || !plainlyThere.test(clause),
        outright: saysShown.test(clause) && !excepting.test(clause),
      };
    })
    .filter(({ text }) => text.trim());
}

export function deniesSomething(statement: string): boolean {
  return negative.test(frameOf(statement));
}

/** Text that came and went counts only for a sentence about something appearing. */
export function isAboutAppearing(statement: string): boolean {
  return /\b(appears?|appeared|flash\w*|brief\w*|moment\w*)\b|出现|闪|短暂/.test(frameOf(statement));
}

export function numbersIn(text: string, pattern = /\d[\d,]*(\.\d+)?/g): number[] {
  return (fold(text).match(pattern) ?? []).flatMap((written) => {
    const number = readNumber(written);
    return number.kind === "one" ? [number.value] : [];
  });
}

/** The prices that the sentence says are on screen. A count need not be printed, nor a difference. */
export function statedAmounts(statement: string): number[] {
  return clausesOf(statement)
    .filter((clause) => ![negative, relative, alternatives].some((words) => words.test(clause)))
    .flatMap((clause) => numbersIn(clause, /\p{Sc}\s?\d[\d,]*(\.\d+)?|\d[\d,]*\.\d+|\d+(?= ?元)/gu));
}
