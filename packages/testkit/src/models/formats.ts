import type { ProviderName } from "@tapproof/models";
import type { Tokens } from "@tapproof/results";
import { z } from "zod";
import type { Completion, Failure, Received } from "./exchange.ts";

export interface Format {
  /** Throws a ZodError for a body that the API would not take. */
  read(body: unknown): Omit<Received, "headers" | "body">;
  write(completion: Completion, tokens: Tokens, provider: ProviderName): unknown;
}

const name = z.string().regex(/^[\w-]{1,64}$/);
const schema = z.looseObject({ type: z.literal("object") });
const textPart = z.object({ type: z.literal("text"), text: z.string().min(1) });
const jpegPrefix = "data:image/jpeg;base64,";

const chatSchema = z.object({
  model: z.string(),
  messages: z.tuple([
    z.object({ role: z.literal("system"), content: z.string() }),
    z.object({
      role: z.literal("user"),
      content: z.union([
        z.string().transform((text) => [{ type: "text" as const, text }]),
        z.array(
          z.union([
            textPart,
            z.object({
              type: z.literal("image_url"),
              image_url: z.object({ url: z.string().startsWith(jpegPrefix) }),
            }),
          ]),
        ),
      ]),
    }),
  ]),
  tools: z
    .array(
      z.object({
        type: z.literal("function"),
        function: z.object({ name, description: z.string(), parameters: schema.default({ type: "object" }) }),
      }),
    )
    .min(1)
    .optional(),
});

export const chatCompletions: Format = {
  read(body) {
    const { model, messages, tools = [] } = chatSchema.parse(body);
    const parts = messages[1].content;
    return {
      model,
      system: messages[0].content,
      text: parts.flatMap((part) => (part.type === "text" ? [part.text] : [])).join("\n"),
      images: parts.flatMap((part) =>
        part.type === "image_url" ? [Buffer.from(part.image_url.url.slice(jpegPrefix.length), "base64")] : [],
      ),
      tools: tools.map((tool) => tool.function),
    };
  },

  write({ call, text, reasoning, truncated, cached = 0 }, { input, output }, provider) {
    const message: Record<string, unknown> = { role: "assistant", content: text ?? null };
    if (reasoning && provider === "gemini") message.content = `<thought>${reasoning}</thought>${text ?? ""}`;
    else if (reasoning && provider === "groq") message.content = `<think>${reasoning}</think>${text ?? ""}`;
    else if (reasoning) message[provider === "ollama" ? "reasoning" : "reasoning_content"] = reasoning;
    if (call) {
      const given =
        typeof call.arguments === "string" ? call.arguments : JSON.stringify(call.arguments ?? {});
      message.tool_calls = [
        { id: "call_1", type: "function", function: { name: call.name, arguments: given } },
      ];
    }
    const finished = call ? "tool_calls" : "stop";
    return {
      id: "chatcmpl-1",
      object: "chat.completion",
      choices: [{ index: 0, message, finish_reason: truncated ? "length" : finished }],
      usage: {
        prompt_tokens: input,
        completion_tokens: output,
        total_tokens: input + output,
        prompt_tokens_details: { cached_tokens: cached },
      },
    };
  },
};

const messagesSchema = z.strictObject({
  model: z.string(),
  max_tokens: z.number().int().positive(),
  system: z.array(textPart),
  messages: z.tuple([
    z.object({
      role: z.literal("user"),
      content: z.array(
        z.union([
          textPart,
          z.object({
            type: z.literal("image"),
            source: z.object({
              type: z.literal("base64"),
              media_type: z.literal("image/jpeg"),
              data: z.base64(),
            }),
          }),
        ]),
      ),
    }),
  ]),
  tools: z.array(z.object({ name, description: z.string(), input_schema: schema })).optional(),
  tool_choice: z.object({ type: z.enum(["auto", "any", "tool", "none"]) }).optional(),
});

export const messages: Format = {
  read(body) {
    const { model, system, messages, tools = [] } = messagesSchema.parse(body);
    const parts = messages[0].content;
    return {
      model,
      system: system.map((part) => part.text).join("\n"),
      text: parts.flatMap((part) => (part.type === "text" ? [part.text] : [])).join("\n"),
      images: parts.flatMap((part) =>
        part.type === "image" ? [Buffer.from(part.source.data, "base64")] : [],
      ),
      tools: tools.map(({ input_schema, ...tool }) => ({ ...tool, parameters: input_schema })),
    };
  },

  write({ call, text, reasoning, truncated, cached = 0 }, { input, output }) {
    const finished = call ? "tool_use" : "end_turn";
    return {
      id: "msg_1",
      type: "message",
      role: "assistant",
      content: [
        reasoning && { type: "thinking", thinking: reasoning, signature: "signed" },
        text && { type: "text", text },
        call && { type: "tool_use", id: "toolu_1", name: call.name, input: call.arguments ?? {} },
      ].filter(Boolean),
      stop_reason: truncated ? "max_tokens" : finished,
      usage: {
        input_tokens: input - cached,
        cache_read_input_tokens: cached,
        cache_creation_input_tokens: null,
        output_tokens: output,
      },
    };
  },
};

const errorTypes: Record<number, [anthropic: string, gemini: string]> = {
  400: ["invalid_request_error", "INVALID_ARGUMENT"],
  401: ["authentication_error", "UNAUTHENTICATED"],
  403: ["permission_error", "PERMISSION_DENIED"],
  404: ["not_found_error", "NOT_FOUND"],
  413: ["request_too_large", "INVALID_ARGUMENT"],
  429: ["rate_limit_error", "RESOURCE_EXHAUSTED"],
  529: ["overloaded_error", "UNAVAILABLE"],
};

export function errorBody(provider: ProviderName, { status, message = "Error", code }: Failure): unknown {
  const [type, googleStatus] = errorTypes[status] ?? ["api_error", "INTERNAL"];
  switch (provider) {
    case "anthropic":
      return { type: "error", error: { type, message } };
    case "gemini":
      return [{ error: { code: status, message, status: googleStatus } }];
    case "zhipu":
    case "zai":
      return { error: { code: code ?? String(status), message } };
    case "compatible":
      return { error: { code: status, message, type: code ?? type } };
    default:
      return { error: { message, type, param: null, code: code ?? null } };
  }
}
