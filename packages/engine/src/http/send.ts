import { type Message, message, reasonOf, verbatim } from "@tapproof/messages";
import { Stop } from "../core/stop.ts";
import type { Http } from "../ports/http.ts";
import type { Outgoing } from "./fill.ts";

export interface Answer {
  status: number;
  text: string;
}

/** Nothing came back, which says nothing of the app. */
export class NoAnswer extends Stop {}

const mostAnswerBytes = 5_000_000;
const mostRedirects = 5;

async function textOf(body: Response["body"]): Promise<string> {
  const reader = body?.getReader();
  const decoder = new TextDecoder();
  let [text, bytes] = ["", 0];
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    bytes += chunk.value.length;
    if (bytes > mostAnswerBytes) {
      await reader?.cancel();
      throw Stop.error("http.answer-too-large", { megabytes: mostAnswerBytes / 1e6 });
    }
    text += decoder.decode(chunk.value, { stream: true });
  }
  return text + decoder.decode();
}

/** Headers and a body are for the origin that the step names, and go to no other. */
function redirected(request: Outgoing, status: number, url: URL): Outgoing {
  const stays = url.origin === request.url.origin;
  const resends = status >= 307 && request.method !== "GET" && request.method !== "HEAD";
  if (!/^https?:$/.test(url.protocol) || (resends && !stays))
    throw Stop.error("http.redirected", { origin: `${url.protocol}//${url.host}` });
  if (resends) return { ...request, url };
  return { method: request.method === "HEAD" ? "HEAD" : "GET", url, headers: stays ? request.headers : {} };
}

function rootCause(error: unknown): Message {
  if (error instanceof Error && error.cause) return rootCause(error.cause);
  if (error instanceof Error && !error.message)
    return verbatim("code" in error ? String(error.code) : error.name);
  return reasonOf(error);
}

export async function send(
  http: Http,
  first: Outgoing,
  { follows, limitMs, signal: outer }: { follows: boolean; limitMs: number; signal: AbortSignal },
): Promise<Answer> {
  const late = AbortSignal.timeout(limitMs);
  const signal = AbortSignal.any([outer, late]);
  let request = first;
  try {
    for (let hops = 0; hops <= mostRedirects; hops++) {
      const { url, ...init } = request;
      const { status, headers, body } = await http(url.href, { ...init, redirect: "manual", signal });
      const location = follows && [301, 302, 303, 307, 308].includes(status) && headers.get("location");
      if (!location) return { status, text: await textOf(body) };
      await body?.cancel();
      request = redirected(request, status, new URL(location, url));
    }
  } catch (error) {
    if (error instanceof Stop) throw error;
    const { origin } = request.url;
    throw new NoAnswer(
      "error",
      late.aborted
        ? message("backend.too-slow", { origin, seconds: limitMs / 1000 })
        : message("backend.no-answer", { origin, error: rootCause(error) }),
    );
  }
  throw Stop.error("http.too-many-redirects", { most: mostRedirects });
}
