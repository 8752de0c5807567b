export const common = {
  verbatim: ({ text }: { text: string }) => text,
  /** Whole sentences, one after another. */
  sentences: ({ parts }: { parts: string[] }) => parts.join(" "),
  lines: ({ parts }: { parts: string[] }) => parts.join("\n"),
};
