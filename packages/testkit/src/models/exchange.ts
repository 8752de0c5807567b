import type { IncomingHttpHeaders } from "node:http";
import type { Tool } from "@tapproof/engine";
import type { Tokens } from "@tapproof/results";

/** A request, as the model behind the server would see it. */
export interface Received {
  model: string;
  system: string;
  /** The user's text, and then each image's caption, on lines of their own. */
  text: string;
  images: Uint8Array[];
  /** Empty when the tools are listed in the prompt instead. */
  tools: Tool[];
  headers: IncomingHttpHeaders;
  body: Record<string, unknown>;
}

export interface Completion {
  /** Arguments given as a string are sent as they are, so they can be broken. */
  call?: { name: string; arguments?: unknown };
  text?: string;
  reasoning?: string;
  /** The output limit was reached. */
  truncated?: boolean;
  /** By default a token is four characters, and an image 500 tokens. */
  tokens?: Tokens;
  /** How many of the input tokens came from the cache. */
  cached?: number;
}

export interface Failure {
  status: number;
  /** Sent in the provider's own error shape. */
  message?: string;
  code?: string;
  /** Sent instead of that shape. A string is sent as it is. */
  body?: unknown;
  headers?: Record<string, string>;
}

/** A string is plain text. `drop` cuts the connection. To hang, give a promise that never settles. */
export type Answer = string | Completion | Failure | { drop: true };

/** What sets the served model apart from the provider's usual one. */
export interface Quirks {
  textOnly?: boolean;
  /** `ignored`: the chat template has no place for them. */
  tools?: "refused" | "ignored";
  /** Response formats that are refused. */
  refusesFormats?: ("json_schema" | "json_object")[];
  /** It always thinks, so it cannot be forced to call a tool. */
  thinks?: boolean;
  /** In tokens. Ollama's is 4,096 unless set. */
  context?: number;
}

export function countTokens({ system, text, tools, images }: Received): number {
  const listed = tools.length > 0 ? JSON.stringify(tools) : "";
  return Math.ceil((system + text + listed).length / 4) + images.length * 500;
}
