/**
 * One line of the step reference: what it is for, in Markdown, and its wordings in each language. The first wording
 * is the usual one. A single letter in quotes, such as "X" or "v", stands for any text.
 */
export type Row = [purpose: string, english: string[], chinese: string[], table?: VerbTable];

export type VerbTable = "actions" | "phone" | "gestures" | "control";
