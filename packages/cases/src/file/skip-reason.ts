import { type Message, message, verbatim } from "@tapproof/messages";

/** What a case holds for a bare `skip: true` or `manual: true`. Saved suites have these very words. */
const noReason = "No reason is given.";

export function readSkipReason(text: string): string | undefined {
  if (/^(?:no|false|off|否)$/i.test(text)) return undefined;
  return /^(?:yes|true|on|是)$/i.test(text) ? noReason : text;
}

/** Why a case is skipped or manual, to be worded in the reader's language. */
export function skipMessage(why: string): Message {
  return why === noReason ? message("case.no-reason") : verbatim(why);
}
