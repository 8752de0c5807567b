import { parseJson } from "@tapproof/protocol";
import type { z } from "zod";
import { ConnectionFailure, type Failure, HttpFailure } from "../failures/failure.ts";

const maxAnswerBytes = 4_000_000;
const passingFaults = /^(ECONNRESET|EPIPE|ETIMEDOUT|EAI_AGAIN|UND_ERR_SOCKET|UND_ERR_CLOSED)$/;

async function readBody(response: Response): Promise<string> {
  let bytes = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      bytes += chunk.length;
      if (bytes > maxAnswerBytes) throw new HttpFailure(200, response.headers, "The answer is over 4 MB");
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(limit)).text();
}

function connectionFailureOf(error: unknown): ConnectionFailure {
  const cause: NodeJS.ErrnoException | undefined =
    error instanceof Error && error.cause instanceof Error ? error.cause : undefined;
  const code = cause?.code ?? cause?.message ?? String(error);
  if (code === "UND_ERR_HEADERS_TIMEOUT") return new ConnectionFailure("timeout", "");
  return new ConnectionFailure(passingFaults.test(code) ? "dropped" : "unreachable", code);
}

/**
 * Lets an SDK make one request through the given fetch, and returns the answer's body.
 * The body is read here because the SDKs' timeouts end at the headers, they drop error bodies
 * of shapes other than their own, and they check nothing in a successful one.
 */
export async function exchange<Body>(
  schema: z.ZodType<Body>,
  timeoutMs: number,
  signal: AbortSignal,
  call: (fetcher: typeof fetch) => Promise<unknown>,
): Promise<Body> {
  const deadline = AbortSignal.timeout(timeoutMs);
  let outcome: { body: Body } | { failure: Failure } | undefined;

  const fetcher: typeof fetch = async (url, init) => {
    try {
      // Screens and keys go only to the address that was set.
      const options: RequestInit = {
        ...init,
        redirect: "manual",
        signal: AbortSignal.any([signal, deadline]),
      };
      const response = await fetch(url, options);
      const text = await readBody(response);
      const parsed = schema.safeParse(response.ok ? parseJson(text) : undefined);
      if (!parsed.success) throw new HttpFailure(response.status, response.headers, text);
      outcome = { body: parsed.data };
      return new Response(text, { headers: { "content-type": "application/json" } });
    } catch (error) {
      const lost = deadline.aborted ? new ConnectionFailure("timeout", "") : connectionFailureOf(error);
      outcome = { failure: error instanceof HttpFailure ? error : lost };
      throw error;
    }
  };

  await call(fetcher).catch((error: unknown) => {
    if (outcome === undefined) throw error;
  });
  signal.throwIfAborted();
  if (outcome === undefined) throw new Error("The SDK made no request");
  if ("failure" in outcome) throw outcome.failure;
  return outcome.body;
}
