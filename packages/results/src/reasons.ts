import { type Language, type Message, say, verbatim } from "@tapproof/messages";

/** Anything that says why it did not pass: a step, a case, a run or an exploration. */
export interface Reasoned {
  reason?: string | null;
  cause?: Message | null;
}

/** The two fields in which a result says why. */
export function because(cause: Message): { reason: string; cause: Message } {
  return { reason: say(cause, "en"), cause };
}

/** The two fields in which a result says anything else: `twinFields("miss", …)` gives `miss` and `missMessage`. */
export function twinFields<Name extends string>(name: Name, said: Message) {
  return { [name]: say(said, "en"), [`${name}Message`]: said } as Record<Name, string> &
    Record<`${Name}Message`, Message>;
}

/** For use in another message. A result from before causes were stored has only its English. */
export function causeOf({ reason, cause }: Reasoned): Message {
  return cause ?? verbatim(reason ?? "");
}

/** A stored text in the reader's language, given its English and the message beside it. */
export function textIn(
  language: Language,
  english: string | null | undefined,
  message: Message | null | undefined,
): string {
  return language === "en" || !message ? (english ?? "") : say(message, language);
}

export function reasonIn({ reason, cause }: Reasoned, language: Language): string {
  return textIn(language, reason, cause);
}
