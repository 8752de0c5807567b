import { type Message, message, reword } from "@tapproof/messages";

/** The runner's remedies name the command's flags. This words them for a front end that has none. */
export function withoutFlags(said: Message): Message {
  return reword(said, {
    "address.of-flag": (params) => message("address.of-run", params),
    "address.link-flag": () => message("address.link-setting"),
    "address.package-flag": () => message("address.package-setting"),
    "variable.how-to-define": (params) => message("planning.define-in-settings", params),
  });
}
