import { type Message, verbatim } from "./message.ts";
import { say } from "./say.ts";

/** An error that a person will read. Its `message` is the English, for logs. */
export class MessageError extends Error {
  override readonly name: string = "MessageError";

  constructor(
    readonly reason: Message,
    options?: ErrorOptions,
  ) {
    super(say(reason, "en"), options);
  }
}

export function reasonOf(error: unknown): Message {
  if (error instanceof MessageError) return error.reason;
  return verbatim(error instanceof Error ? error.message : String(error));
}
