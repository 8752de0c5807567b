import { quotedTexts, readNumber } from "@tapproof/cases";
import { hasNegation, patternOf, soundsLike } from "@tapproof/cases/vocabulary";
import { fold } from "@tapproof/protocol";

/* What code can make of a free-form sentence: what it says of each text that it quotes, and of each amount. */

/** Stands for a quotation, whose own words say nothing about the sentence. The vocabulary has it too. */
const placeholder = "\u{e000}";

export interface Quotation {
  text: string;
  /** `open`: the sentence may be true whether or not the text is on screen. */
  claim: "there" | "gone" | "open";
  /** It may be about the screen before the action, as in `"Pay" turns into a tick`. */
  mayBeEarlier: boolean;
  /** Its clause says in so many words that it is shown. Any other claim that it is there is a guess. */
  outright: boolean;
}

const denies = (words: string): boolean => hasNegation(words) || soundsLike("absence", words);

function frameOf(statement: string): string {
  return fold(
    quotedTexts(statement).reduce((rest, text) => (text ? rest.replace(text, placeholder) : rest), statement),
  );
}

/** The parts of a sentence, folded, without the words that they quote. */
export function clausesOf(statement: string): string[] {
  return frameOf(statement).split(patternOf("clauseEnd"));
}

export function quotationsIn(statement: string): Quotation[] {
  const clauses = clausesOf(statement).flatMap((clause) =>
    [...clause.matchAll(new RegExp(placeholder, "gu"))].map(() => clause.trim()),
  );
  return quotedTexts(statement)
    .filter(Boolean)
    .map((text, index): Quotation => {
      const clause = clauses[index] ?? "";
      const open = denies(clause) || soundsLike("contrast", clause) || soundsLike("alternative", clause);
      const acted = soundsLike("earlierScreen", clause);
      const alone = clause.split(placeholder).length === 2;
      return {
        text,
        claim: alone && soundsLike("plainlyGone", clause) ? "gone" : open ? "open" : "there",
        mayBeEarlier: acted || !soundsLike("plainlyThere", clause),
        outright: soundsLike("quotationShown", clause) && !soundsLike("exception", clause),
      };
    })
    .filter(({ text }) => text.trim());
}

export function deniesSomething(statement: string): boolean {
  return denies(frameOf(statement));
}

/** Text that came and went counts only for a sentence about something appearing. */
export function isAboutAppearing(statement: string): boolean {
  return soundsLike("briefly", frameOf(statement));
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
    .filter(
      (clause) =>
        !denies(clause) && !soundsLike("relativeAmount", clause) && !soundsLike("alternative", clause),
    )
    .flatMap((clause) => numbersIn(clause, /\p{Sc}\s?\d[\d,]*(\.\d+)?|\d[\d,]*\.\d+|\d+(?= ?元)/gu));
}
