import type { common as english } from "../en/common.ts";
import type { Translation } from "../translation.ts";

export const common: Translation<typeof english> = {
  verbatim: ({ text }) => text,
  translated: ({ zh }) => zh,
  sentences: ({ parts }) => parts.join(""),
  lines: ({ parts }) => parts.join("\n"),
  "first-line": ({ cause }) => cause.split("\n", 1).join(),
};
