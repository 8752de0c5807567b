import { unescape as decoded } from "node:querystring";
import { MessageError, message, reasonOf } from "@tapproof/messages";
import { DeviceError, parseJson } from "@tapproof/protocol";
import { z } from "zod";

export type Fetch = (
  url: string,
  init: {
    method: string;
    headers: Record<string, string>;
    body?: string;
    signal: AbortSignal;
    redirect: "manual";
  },
) => Promise<{ status: number; body: AsyncIterable<Uint8Array> | null }>;

/** A command that the server refused. `error` is one of the W3C's codes. */
export class WebDriverError extends DeviceError {
  constructor(
    readonly error: string,
    ...rest: ConstructorParameters<typeof DeviceError>
  ) {
    super(...rest);
  }
}

const commandMs = 60_000;
const mostBytes = 48 * 1024 * 1024;
const answerSchema = z.object({ value: z.unknown() });
const failureSchema = z.object({ error: z.string(), message: z.string().default("") });
/** The session is still listed, but what it drives has died. */
const deadAgent =
  /instrumentation process is not running|could not proxy command|session is either terminated/i;

async function textOf(body: AsyncIterable<Uint8Array> | null): Promise<string> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body ?? []) {
    bytes += chunk.length;
    if (bytes > mostBytes) throw new MessageError(message("appium.answer-too-large", { most: mostBytes }));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

/** Sends W3C WebDriver commands to one server. */
export class WebDriverClient {
  private readonly base: string;
  /** All that messages tell of the address, whose path may hold a key. */
  private readonly host: string;
  private readonly headers: Record<string, string> = { "Content-Type": "application/json; charset=utf-8" };
  private readonly secrets: string[];

  /** `secrets` are kept out of messages, in which a server may repeat the capabilities. */
  constructor(
    url: URL,
    secrets: string[] = [],
    private readonly send: Fetch = fetch as Fetch,
  ) {
    this.base = url.origin + url.pathname.replace(/\/+$/, "");
    this.host = url.host;
    const [user, password] = [url.username, url.password].map((part) => decoded(part));
    if (user || password)
      this.headers.Authorization = `Basic ${Buffer.from(`${user}:${password}`).toString("base64")}`;
    this.secrets = [...secrets, password ?? ""].filter((secret) => secret.length >= 4);
  }

  /** A command with a body is a POST. None is sent twice. */
  async command(
    path: string,
    body: object | "delete" | undefined,
    signal: AbortSignal,
    limitMs = commandMs,
  ): Promise<unknown> {
    const late = AbortSignal.timeout(limitMs);
    const { status, text } = await this.send(this.base + path, {
      method: body === "delete" ? "DELETE" : body ? "POST" : "GET",
      headers: this.headers,
      body: typeof body === "object" ? JSON.stringify(body) : undefined,
      signal: AbortSignal.any([signal, late]),
      redirect: "manual",
    })
      .then(async (response) => ({ status: response.status, text: await textOf(response.body) }))
      .catch((error: Error & { cause?: NodeJS.ErrnoException }) => {
        signal.throwIfAborted();
        const why = late.aborted
          ? message("phone.no-answer-in", { seconds: limitMs / 1000 })
          : (error.cause?.code ?? reasonOf(error));
        throw new DeviceError("unreachable", message("appium.unreachable", { host: this.host, why }));
      });
    const answer = answerSchema.safeParse(parseJson(text)).data;
    if (answer && status === 200) return answer.value;
    const failure = failureSchema.safeParse(answer?.value).data;
    if (failure) throw this.refusal(failure.error, failure.message, path);
    throw new DeviceError("unavailable", message("appium.not-webdriver", { host: this.host, status }));
  }

  private refusal(error: string, text: string, path: string): WebDriverError {
    const masked = this.secrets.reduce((rest, secret) => rest.replaceAll(secret, "•••"), text);
    const said = masked
      .replace(/^An unknown server-side error.*?Original error: /, "")
      .replace(/\s+/g, " ")
      .slice(0, 400);
    if (path === "/session") {
      const wrongPath = error === "unknown command";
      return new WebDriverError(
        error,
        "unavailable",
        message("appium.no-session-started", { said, wrongPath }),
      );
    }
    if (error === "invalid session id" || deadAgent.test(text)) {
      return new WebDriverError("invalid session id", "lost", message("appium.session-lost", { said }));
    }
    const unknown = ["unknown command", "unknown method", "unsupported operation"].includes(error);
    return new WebDriverError(
      error,
      unknown ? "unsupported" : "unavailable",
      message("appium.refused", { error, said, unknown }),
    );
  }
}
