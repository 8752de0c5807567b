import { type Message, message } from "./message.ts";

type Parts = (Message | false | undefined)[];

function joined(code: "lines" | "sentences", first: Message, rest: Parts): Message {
  const more = rest.filter((part) => typeof part === "object");
  return more.length === 0 ? first : message(code, { parts: [first, ...more] });
}

/** What happened, and then each hint that there is on a line of its own. */
export function lines(first: Message, ...hints: Parts): Message {
  return joined("lines", first, hints);
}

export function sentences(first: Message, ...rest: Parts): Message {
  return joined("sentences", first, rest);
}

export function firstLine(cause: Message): Message {
  return message("first-line", { cause });
}

/** A text that is not ours, on one line and short enough to be quoted in a sentence. */
export function excerpt(text: string, longest = 80): string {
  const line = text.replace(/\s+/g, " ");
  return line.length > longest ? `${line.slice(0, longest - 1)}…` : line;
}

export function distinctMessages(all: readonly Message[]): Message[] {
  return [...new Map(all.map((one) => [JSON.stringify(one), one])).values()];
}
