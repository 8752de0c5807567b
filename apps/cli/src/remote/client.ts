import { Readable, type Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { ReadableStream } from "node:stream/web";
import { problemSchema } from "@tapproof/api/basics";
import { type ApiUrl, createClient } from "@tapproof/api/client";
import { type Message, verbatim } from "@tapproof/messages";
import { parseJson } from "@tapproof/protocol";
import { InputError, messageOf } from "@tapproof/runner";
import { z } from "zod";
import { readServerUrl } from "../phone/flags.ts";
import { t } from "./strings.ts";

const answerMs = 120_000;

/** The server, or its database, is away. It may be back soon. */
export class Unreachable extends InputError {}

export class Gone extends InputError {}

/** Somebody else has changed the suite, and `code` says how that matters. */
export class Overtaken extends InputError {
  constructor(
    reason: Message,
    readonly code: string,
  ) {
    super(reason);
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
      throw new InputError(t.noToken(Boolean(token)));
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
    const cause = problem?.cause ?? verbatim(problem?.message ?? "");
    if (status >= 500 || status === 429) throw new Unreachable(t.answered(this.url, status, cause));
    if (!problem) throw this.unexpectedAnswer(response);
    if (status === 404) throw new Gone(cause);
    if (status === 409 && problem.code) throw new Overtaken(cause, problem.code);
    if (status !== 401) throw new InputError(cause);
    throw new InputError(t.tokenRefused(this.url));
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
      ? t.trustCertificate
      : t.checkAddress;
    return new Unreachable(t.connectionFailed(this.url, messageOf(cause) || String(cause.code), remedy));
  }

  private unexpectedAnswer({ status, headers }: Response): InputError {
    if (status === 413) {
      return new InputError(t.tooLarge(this.url));
    }
    const moved = URL.parse(headers.get("Location") ?? "")?.origin;
    return new InputError(moved ? t.moved(this.url, moved) : t.unexpectedAnswer(this.url, status));
  }
}
