import { type Message, message, reword } from "@tapproof/messages";
import { withoutFlags } from "@tapproof/runner/without-flags";

/** The runner speaks of files and flags, and a server has neither. */
export function inServerTerms(said: Message): Message {
  return reword(withoutFlags(said), {
    "address.not-web": (params) => message("address.not-http", params),
    "suite.problem-at": ({ file, text, remedy }) =>
      message("planning.problem-in", { suite: file, text, remedy }),
  });
}
