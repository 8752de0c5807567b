import type { ModelRequest } from "@tapproof/engine";
import type { Tokens } from "@tapproof/results";
import type { Endpoint } from "../config.ts";
import type { Dialect } from "../dialect.ts";

/** A completion, in either wire format. */
export interface Reply {
  text: string;
  calls: { name: string; arguments?: unknown }[];
  /** It was stopped by a limit or a filter, so even what parses may be only a part. */
  cutShort: boolean;
  /** Zero where the server does not count. */
  tokens: Tokens;
}

/** One attempt. Throws a `HttpFailure` or a `ConnectionFailure`, or the signal's reason. */
export type Send = (
  endpoint: Endpoint,
  dialect: Dialect,
  request: ModelRequest,
  signal: AbortSignal,
) => Promise<Reply>;
