import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import type { ProviderName } from "@tapproof/models";
import { z } from "zod";
import { type Answer, countTokens, type Failure, type Quirks, type Received } from "./exchange.ts";
import { chatCompletions, errorBody, messages } from "./formats.ts";
import { brokenRule } from "./rules.ts";

export interface StandInOptions extends Quirks {
  provider: ProviderName;
  /** The one model that is served. */
  model?: string;
  /** Plays the model, for each request that keeps the provider's rules. */
  answer(request: Received): Answer | Promise<Answer>;
}

export interface StandIn {
  url: string;
  /** All that `modelsFromEnv` needs to use this server. */
  env: Record<string, string>;
  /** The requests that reached `answer`. */
  requests: Received[];
  /** The messages with which the others were refused. */
  refusals: string[];
  close(): Promise<void>;
}

const sites: Record<ProviderName, [base: string, model: string, keyVariable?: string]> = {
  openai: ["/v1", "gpt-4.1", "OPENAI_API_KEY"],
  anthropic: ["", "claude-sonnet-4-6", "ANTHROPIC_API_KEY"],
  gemini: ["/v1beta/openai", "gemini-2.5-flash", "GEMINI_API_KEY"],
  zhipu: ["/api/paas/v4", "glm-4.6v", "ZHIPUAI_API_KEY"],
  zai: ["/api/paas/v4", "glm-4.6v", "ZAI_API_KEY"],
  groq: ["/openai/v1", "meta-llama/llama-4-scout-17b-16e-instruct", "GROQ_API_KEY"],
  ollama: ["/v1", "qwen2.5vl:7b"],
  qwen: ["/compatible-mode/v1", "qwen3-vl-plus", "DASHSCOPE_API_KEY"],
  "qwen-intl": ["/compatible-mode/v1", "qwen3-vl-plus", "DASHSCOPE_API_KEY"],
  compatible: ["/v1", "local-model"],
};

/** Starts a loopback server that speaks a provider's wire format and enforces its rules. */
export async function startProvider(options: StandInOptions): Promise<StandIn> {
  const { provider } = options;
  const [base, usualModel, keyVariable] = sites[provider];
  const model = options.model ?? usualModel;
  const key = keyVariable && `key-for-${provider}-0123456789`;
  const format = provider === "anthropic" ? messages : chatCompletions;
  const path = provider === "anthropic" ? "/v1/messages" : `${base}/chat/completions`;
  const ollamaContext = options.context ?? 4096;
  const requests: Received[] = [];
  const refusals: string[] = [];
  let loaded = false;

  function refuse(failure: Failure): Failure {
    refusals.push(failure.message ?? "");
    return failure;
  }

  async function respond(incoming: IncomingMessage): Promise<Failure | undefined> {
    if (provider === "ollama" && incoming.url === "/api/generate") {
      loaded = true;
      return { status: 200, body: { model, done: true, done_reason: "load" } };
    }
    if (provider === "ollama" && incoming.url === "/api/ps") {
      return {
        status: 200,
        body: { models: loaded ? [{ name: model, context_length: ollamaContext }] : [] },
      };
    }
    if (incoming.url !== path) return refuse({ status: 404, message: "Not Found" });

    const body = z.record(z.string(), z.unknown()).parse(await json(incoming));
    const request: Received = { ...format.read(body), headers: incoming.headers, body };
    if (options.tools === "ignored") request.tools = [];
    const broken = brokenRule(provider, request, { model, key, quirks: options });
    if (broken) return refuse(broken);

    let input = countTokens(request);
    if (provider === "ollama" && input > ollamaContext) {
      // Ollama keeps the end of the prompt, and says nothing.
      input = ollamaContext / 2 + 2;
      Object.assign(request, { system: "", text: request.text.slice(-input * 4) });
    }
    requests.push(request);
    const given = await options.answer(request);
    const answer = typeof given === "string" ? { text: given } : given;
    if ("drop" in answer) return undefined;
    if ("status" in answer) return answer;

    // A model that was given no tools can only write its call out.
    const { call, ...rest } = answer;
    const completion = call && request.tools.length === 0 ? { ...rest, text: JSON.stringify(call) } : answer;
    const tokens = answer.tokens ?? { input, output: Math.ceil(JSON.stringify(answer).length / 4) };
    return { status: 200, body: format.write(completion, tokens, provider) };
  }

  const server = createServer(async (incoming, response) => {
    const reply = await respond(incoming).catch((error: unknown) =>
      refuse({ status: 400, message: error instanceof z.ZodError ? z.prettifyError(error) : String(error) }),
    );
    if (reply === undefined) return void response.destroy();
    const body = reply.body ?? errorBody(provider, reply);
    response.writeHead(reply.status, { "content-type": "application/json", ...reply.headers });
    response.end(typeof body === "string" ? body : JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`;
  return {
    url,
    env: {
      TAPPROOF_MODEL: `${provider}/${model}`,
      TAPPROOF_MODEL_URL: url,
      ...(keyVariable && key ? { [keyVariable]: key } : {}),
    },
    requests,
    refusals,
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
