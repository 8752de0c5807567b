import { setTimeout as sleep } from "node:timers/promises";
import {
  ImagesRefused,
  type Model,
  type ModelAnswer,
  ModelError,
  type ModelRequest,
  type Vision,
} from "@tapproof/engine";
import { readAnswer } from "./answers/read-answer.ts";
import { type Endpoint, endpointOf, type ModelConfig } from "./config.ts";
import { ContextGuard } from "./context.ts";
import { type Dialect, fallBack, firstDialect, withoutTools } from "./dialect.ts";
import { classify, explain } from "./failures/diagnose.ts";
import { ConnectionFailure, HttpFailure } from "./failures/failure.ts";
import { defaultRetries, retryDelay } from "./failures/retry.ts";
import { providers } from "./providers.ts";
import type { Reply, Send } from "./wire/reply.ts";
import { toolListing } from "./wire/tools.ts";

/** More fallbacks than any real server needs. The limit ends a loop with one that refuses two options in turn. */
const maxFallbacks = 8;

/** The SDKs are slow to load, and many runs never ask a model. */
async function loadWire({ provider }: Endpoint): Promise<Send> {
  const wire = provider === "anthropic" ? import("./wire/messages.ts") : import("./wire/chat-completions.ts");
  return (await wire).send;
}

class ProviderModel implements Model {
  readonly name: string;
  vision: Vision | undefined;
  readonly #endpoint: Endpoint;
  readonly #context: ContextGuard;
  #dialect: Dialect;
  /** The server may be dropping the tools without a word, as one does whose chat template has no place for them. */
  #toolsInDoubt: boolean;

  constructor(endpoint: Endpoint) {
    const { provider, model, url, rules, options } = endpoint;
    this.name = `${provider}/${model}`;
    this.vision = rules.vision;
    this.#endpoint = endpoint;
    this.#context = new ContextGuard(endpoint);
    this.#dialect = firstDialect(endpoint);
    const anyServer = provider === "compatible" || (provider === "openai" && url !== providers.openai.url);
    this.#toolsInDoubt = anyServer && options.calls === undefined;
  }

  async ask(request: ModelRequest, signal: AbortSignal): Promise<ModelAnswer> {
    await this.#context.checkRequest(request, signal);
    const { reply, dialect } = await this.#send(request, this.#dialect, signal);
    this.#dialect = dialect;
    await this.#context.checkCount(request, reply.tokens.input, signal);

    const answer = readAnswer(reply, request);
    if (reply.calls.length > 0 || dialect.calls !== "tools") this.#toolsInDoubt = false;
    return this.#toolsInDoubt && !answer.call ? this.#askWithListedTools(request, answer, signal) : answer;
  }

  /** If listing the tools in the prompt makes it longer than sending them did, they were never in it. */
  async #askWithListedTools(
    request: ModelRequest,
    first: ModelAnswer,
    signal: AbortSignal,
  ): Promise<ModelAnswer> {
    const { reply, dialect } = await this.#send(request, withoutTools(this.#dialect), signal);
    const answer = readAnswer(reply, request);
    const growth = reply.tokens.input - first.tokens.input;
    const uncounted = reply.tokens.input === 0;
    // The listing takes a token for about four characters, so this asks for half of it.
    if (uncounted ? answer.call : growth > toolListing(request.tools).length / 8) this.#dialect = dialect;
    this.#toolsInDoubt = false;
    const { input, output } = first.tokens;
    return { ...answer, tokens: { input: input + reply.tokens.input, output: output + reply.tokens.output } };
  }

  async #send(
    request: ModelRequest,
    first: Dialect,
    signal: AbortSignal,
  ): Promise<{ reply: Reply; dialect: Dialect }> {
    const endpoint = this.#endpoint;
    const send = await loadWire(endpoint);
    let dialect = first;
    let fallbacks = 0;
    let attempts = 1;
    for (;;) {
      signal.throwIfAborted();
      try {
        return { reply: await send(endpoint, dialect, request, signal), dialect };
      } catch (failure) {
        if (!(failure instanceof HttpFailure || failure instanceof ConnectionFailure)) throw failure;
        const kind = classify(failure, endpoint, request.images.length > 0);
        if (kind === "images") {
          this.vision = undefined;
          throw new ImagesRefused(explain(failure, kind, attempts, endpoint));
        }
        if (failure instanceof HttpFailure) {
          if (kind === "malformed-call") {
            const text = failure.generation ?? "";
            return { reply: { text, calls: [], cutShort: true, tokens: { input: 0, output: 0 } }, dialect };
          }
          const next = fallBack(dialect, failure);
          if (next && ++fallbacks <= maxFallbacks) {
            dialect = next;
            continue;
          }
        }
        const delay = retryDelay(failure, kind, attempts, endpoint.options.retries ?? defaultRetries);
        if (delay === undefined) throw new ModelError(explain(failure, kind, attempts, endpoint));
        // An abort ends the wait, and is thrown with its own reason at the top of the loop.
        await sleep(delay, undefined, { signal }).catch(() => undefined);
        attempts++;
      }
    }
  }
}

export function createModel(config: ModelConfig): Model {
  return new ProviderModel(endpointOf(config));
}
