import { parseJson } from "@tapproof/protocol";
import { z } from "zod";

const detailSchema = z.object({
  message: z.string(),
  code: z.unknown().optional(),
  type: z.unknown().optional(),
  failed_generation: z.string().optional().catch(undefined),
});

const bodySchema = z.union([
  z.object({ error: detailSchema }).transform(({ error }) => error),
  z.object({ error: z.string() }).transform(({ error }) => ({ message: error })),
  detailSchema,
]);

/** An HTTP answer that holds no completion. It never leaves this package: its text may quote the key. */
export class HttpFailure extends Error {
  readonly status: number;
  readonly code: string;
  /** The code, type and message in lower case, to be searched. */
  readonly words: string;
  readonly retryAfterMs: number | undefined;
  /** What the model wrote, where Groq could not read it as a call. */
  readonly generation: string | undefined;

  constructor(status: number, headers: Headers, body: string) {
    const json = parseJson(body);
    // Gemini wraps its errors in an array.
    const parsed = bodySchema.safeParse(Array.isArray(json) ? json[0] : json);
    const detail: z.infer<typeof detailSchema> = parsed.data ?? { message: body };
    super(detail.message);
    this.status = status;
    this.code = String(detail.code ?? "");
    this.words = `${this.code} ${String(detail.type ?? "")} ${detail.message.slice(0, 2000)}`.toLowerCase();
    this.retryAfterMs = delayAskedFor(headers, body);
    this.generation = detail.failed_generation;
  }
}

function delayAskedFor(headers: Headers, body: string): number | undefined {
  const after = headers.get("retry-after") ?? "";
  const delays = [
    Number.parseFloat(headers.get("retry-after-ms") ?? ""),
    Number.parseFloat(after) * 1000,
    Date.parse(after) - Date.now(),
    Number(/"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1]) * 1000,
  ];
  return delays.find((delay) => delay >= 0);
}

export type Failure = HttpFailure | ConnectionFailure;

/** No HTTP answer came. */
export class ConnectionFailure extends Error {
  constructor(
    readonly kind: "timeout" | "dropped" | "unreachable",
    message: string,
  ) {
    super(message);
  }
}
