import type { Thing } from "./en/server/things.ts";
import { type Message, message } from "./message.ts";
import { MessageError } from "./message-error.ts";

export type RefusalKind =
  | "invalid"
  | "unauthenticated"
  | "forbidden"
  | "not-found"
  | "wrong-method"
  | "conflict"
  | "gone"
  | "too-large"
  | "wrong-media-type"
  | "upgrade-required"
  | "too-many"
  | "internal"
  | "unsupported"
  | "unavailable";

/** A request that cannot be granted. The reason says what is wrong, and how to put it right. */
export class Refusal extends MessageError {
  override readonly name = "Refusal";

  constructor(
    readonly kind: RefusalKind,
    reason: Message,
    /** For a program to act on: the API's `code` and `details`. */
    readonly extra: { code?: string; details?: unknown } = {},
  ) {
    super(reason);
  }
}

/** For a value that the caller gave, and can correct. */
export function refuseInvalid(reason: Message, details?: unknown): never {
  throw new Refusal("invalid", reason, { code: "invalid", details });
}

/** As in `(await find(id)) ?? notFound("run")`. */
export function notFound(thing: Thing): never {
  throw new Refusal("not-found", message("request.no-such", { thing }), { code: "not-found" });
}
