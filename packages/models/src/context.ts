import { ModelError, type ModelRequest } from "@tapproof/engine";
import { type Message, message } from "@tapproof/messages";
import { z } from "zod";
import type { Endpoint } from "./config.ts";
import { contextRemedy } from "./failures/diagnose.ts";
import { exchange } from "./wire/exchange.ts";

const ollamaDefault = 4096;
const roomForAnswer = 200;
const phoneAspect = 0.45;
const pixelsPerToken = 28 * 28;

/** Rough, as the tokenizer is unknown: a Chinese character, or three to four Latin ones, make a token. */
function estimateTokens({ system, text, images, tools }: ModelRequest, { rules }: Endpoint): number {
  const side = rules.vision?.maxLongSide ?? 0;
  const perImage = (side * side * phoneAspect) / pixelsPerToken;
  return Math.ceil(Buffer.byteLength(system + text + JSON.stringify(tools)) / 3.3 + images.length * perImage);
}

const runningSchema = z.object({
  models: z.array(z.object({ name: z.string(), context_length: z.number() })),
});

/** Ollama tells a model's context only on its own API, and only while the model is loaded. */
async function askOllama(endpoint: Endpoint, signal: AbortSignal): Promise<number | undefined> {
  const { url, model, key, timeoutMs } = endpoint;
  const headers: HeadersInit = key ? { authorization: `Bearer ${key}` } : {};
  const api = (path: string): string => `${url.replace(/\/v1$/, "")}/api/${path}`;
  try {
    await exchange(z.object({}), timeoutMs, signal, (fetcher) =>
      fetcher(api("generate"), { method: "POST", headers, body: JSON.stringify({ model, stream: false }) }),
    );
    const { models } = await exchange(runningSchema, timeoutMs, signal, (fetcher) =>
      fetcher(api("ps"), { headers }),
    );
    return models.find(({ name }) => name === model || name === `${model}:latest`)?.context_length;
  } catch {
    // An older Ollama, or a proxy in front of one, does not say.
    signal.throwIfAborted();
    return undefined;
  }
}

/** Ollama cuts a prompt that is too long and answers as if it had read it all. Such an answer must not be used. */
export class ContextGuard {
  readonly #endpoint: Endpoint;
  #size: number | undefined;

  constructor(endpoint: Endpoint) {
    this.#endpoint = endpoint;
    this.#size = endpoint.options.context;
  }

  async checkRequest(request: ModelRequest, signal: AbortSignal): Promise<void> {
    const needed = estimateTokens(request, this.#endpoint) + roomForAnswer;
    await this.#refuse((size) => needed > size, message("provider.needs-tokens", { tokens: needed }), signal);
  }

  /** Catches what the estimate missed: a prompt that was cut is counted as the whole context, or as half of it. */
  async checkCount(request: ModelRequest, counted: number, signal: AbortSignal): Promise<void> {
    if (this.#endpoint.provider !== "ollama") return;
    const estimate = estimateTokens(request, this.#endpoint);
    const wasCut = (size: number): boolean =>
      Math.abs(counted - size) <= 4 || (Math.abs(counted - size / 2) <= 4 && estimate > counted * 1.4);
    await this.#refuse(wasCut, message("provider.prompt-cut"), signal);
  }

  async #refuse(isOver: (size: number) => boolean, problem: Message, signal: AbortSignal): Promise<void> {
    const { provider, model } = this.#endpoint;
    if (this.#size === undefined && provider === "ollama" && isOver(ollamaDefault)) {
      this.#size = await askOllama(this.#endpoint, signal);
    }
    const size = this.#size ?? (provider === "ollama" ? ollamaDefault : Number.POSITIVE_INFINITY);
    if (!isOver(size)) return;
    throw new ModelError(
      message("provider.over-context", {
        model: `${provider}/${model}`,
        problem,
        size,
        remedy: contextRemedy(this.#endpoint),
      }),
    );
  }
}
