import { type Message, message, reword } from "@tapproof/messages";

/** The runner's remedies name the command's flags. This words them for a front end that has none. */
export function withoutFlags(said: Message): Message {
  return reword(said, {
    "address.of-flag": (params) => message("address.of-run", params),
    "address.link-flag": () => message("address.link-setting"),
    "address.package-flag": () => message("address.package-setting"),
    verbatim: ({ text }) =>
      message("verbatim", {
        text: String(text)
          .replace(/^(.*?):\d+:\d+ {2}/gm, "$1: ")
          .replace(
            /Set it under "variables" or "data", pass --var \S+,/g,
            "Give it one in the suite's settings, a data row or an environment,",
          ),
      }),
  });
}
