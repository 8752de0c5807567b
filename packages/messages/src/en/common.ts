export const common = {
  verbatim: ({ text }: { text: string }) => text,
  /** Text that a front end has worded itself, in each language. */
  translated: ({ en }: { en: string; zh: string }) => en,
  /** Whole sentences, one after another. */
  sentences: ({ parts }: { parts: string[] }) => parts.join(" "),
  lines: ({ parts }: { parts: string[] }) => parts.join("\n"),
  /** What happened, without the hints that follow it. */
  "first-line": ({ cause }: { cause: string }) => cause.split("\n", 1).join(),
};
