import { Readable, type Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { ReadableStream } from "node:stream/web";
import { problemSchema } from "@tapproof/api/basics";
import { type ApiUrl, createClient } from "@tapproof/api/client";
import { InputError, messageOf } from "@tapproof/runner";
import { z } from "zod";
import { readServerUrl } from "../phone/flags.ts";

const answerMs = 120_000;

/** The server, or its database, is away. It may be back soon. */
export class Unreachable extends InputError {}

export class Gone extends InputError {}

/** Somebody else has changed the suite, and `code` says how that matters. */
export class Overtaken extends InputError {
  constructor(
    message: string,
    readonly code: string,
  ) {
    super(message);
  }
}

/** A Tapproof server's API. What goes wrong is an `InputError`. */
export class ServerClient {
  readonly api = createClient(async (url, init, schema = z.looseObject({})) => {
    const response = await this.send(url, { ...init, signal: init.signal ?? AbortSignal.timeout(answerMs) });
    const answer = schema.safeParse(parseJson(String(await this.bodyOf(response))));
    if (answer.success) return answer.data;
    throw this.unexpectedAnswer(response);
  });

  constructor(
    readonly url: string,
    private readonly token: string,
  ) {}

  /** From `--server` and `TAPPROOF_TOKEN`. The address of any page of the web app will do. */
  static at(given: string, env: NodeJS.ProcessEnv): ServerClient {
    const url = new URL(readServerUrl("--server", given).replace(/^ws/, "http"));
    const token = env.TAPPROOF_TOKEN?.trim().replace(/^Bearer +/i, "");
    if (!token || !/^[\x21-\x7e]+$/.test(token)) {
      throw new InputError(
        `--server needs an API token in TAPPROOF_TOKEN${token ? ", with no spaces or accents" : ""}.\n  Make one under Settings in the web app.`,
      );
    }
    return new ServerClient(url.origin, token);
  }

  async cancel(id: string): Promise<void> {
    await this.api.post("/api/runs/{id}/cancel", { id });
  }

  async bytes(path: ApiUrl): Promise<Buffer> {
    return this.bodyOf(await this.send(path, { signal: AbortSignal.timeout(answerMs) }));
  }

  async download(path: ApiUrl, destination: Writable, signal?: AbortSignal): Promise<void> {
    const source = await this.stream(path, signal);
    await pipeline(source, destination).catch((error: NodeJS.ErrnoException) => {
      throw error.syscall === "write" ? error : this.unreachable(error);
    });
  }

  async stream(path: ApiUrl, signal?: AbortSignal): Promise<Readable> {
    return Readable.fromWeb((await this.send(path, { signal })).body as ReadableStream);
  }

  private async send(path: ApiUrl, init: RequestInit): Promise<Response> {
    const response = await fetch(this.url + path, {
      ...init,
      // A redirect would drop the token, or turn a POST into a GET.
      redirect: "manual",
      headers: { ...init.headers, Authorization: `Bearer ${this.token}` },
    }).catch((error: Error) => {
      throw this.unreachable(error);
    });
    if (response.ok) return response;
    const problem = problemSchema.safeParse(parseJson(String(await this.bodyOf(response)))).data;
    const { status } = response;
    if (status >= 500 || status === 429)
      throw new Unreachable(`${this.url} answered ${status}. ${problem?.message ?? ""}`.trim());
    if (!problem) throw this.unexpectedAnswer(response);
    if (status === 404) throw new Gone(problem.message);
    if (status === 409 && problem.code) throw new Overtaken(problem.message, problem.code);
    if (status !== 401) throw new InputError(problem.message);
    throw new InputError(
      `${this.url} does not accept the token in TAPPROOF_TOKEN.\n  It may have been revoked. Make a new one under Settings in the web app.`,
    );
  }

  private bodyOf(response: Response): Promise<Buffer> {
    return response.arrayBuffer().then(
      (body) => Buffer.from(body),
      (error: Error) => {
        throw this.unreachable(error);
      },
    );
  }

  private unreachable(error: Error): Unreachable {
    const cause = (error.cause ?? error) as NodeJS.ErrnoException;
    const remedy = /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/.test(cause.code ?? "")
      ? "If its certificate is from your own authority, name that one's PEM file in NODE_EXTRA_CA_CERTS."
      : "Check the address, and that the server is running.";
    return new Unreachable(
      `The connection to ${this.url} failed: ${messageOf(cause) || cause.code}.\n  ${remedy}`,
    );
  }

  private unexpectedAnswer({ status, headers }: Response): InputError {
    if (status === 413) {
      return new InputError(
        `A proxy in front of ${this.url} refused this as too large (HTTP 413).\n  Raise its limit, which in nginx is client_max_body_size.`,
      );
    }
    const moved = URL.parse(headers.get("Location") ?? "")?.origin;
    return new InputError(
      moved
        ? `${this.url} sends its callers on to ${moved}.\n  If that is the server, give that address.`
        : `${this.url} did not answer as this release of Tapproof does (HTTP ${status}).\n  Check the address, and any proxy before it.`,
    );
  }
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
