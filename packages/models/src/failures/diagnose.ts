import { type Message, message } from "@tapproof/messages";
import type { Endpoint } from "../config.ts";
import { ConnectionFailure, type Failure, type HttpFailure } from "./failure.ts";

type Wording = [problem: Message, remedy: Message];

export type FailureKind =
  | ConnectionFailure["kind"]
  | "key"
  | "credit"
  | "allowance"
  | "filtered"
  | "forbidden"
  | "redirect"
  | "not-found"
  | "context"
  | "too-large"
  | "images"
  | "malformed-call"
  | "rate"
  | "server"
  | "not-a-completion"
  | "rejected";

const overflow =
  /context.?(length|size|window)|prompt (is )?too long|reduce the length|input token count|range of input length|^1261 /;
/** Groq, Ollama and llama.cpp report a call that they could not parse as an HTTP error. */
const unreadableCall =
  /^(tool_use_failed|json_validate_failed) |error parsing tool call|failed to parse (tool call|input at pos)/;
const noCredit = /credit balance|arrearage|billoverdue|^1113 /;
/** Zhipu's daily, weekly and plan limits, and the end of Qwen's free tier. They come as 429, but outlast any retry. */
const noAllowance = /^13(04|08|09|10) |free allocated quota/;
const filtered = /^1301 |data_?inspection_?failed/;
// Narrow on purpose: a bad image, one too many, or "vision" in a model's name must not blind the model.
const imagesRefused = [
  /(not|n['’]t) (support|accept) ['"`]?(image|vision|multi-?modal)/,
  /(images?|image_url|image inputs?|vision)['"`]? (modality )?(is |are )?(not supported|unsupported|not enabled|only supported)/,
  /not a (multi-?modal|vision)|required for image input|support image input|unknown variant .image_url/,
  /content must be a string|content\.type|only 'text'|unexpected item type in content|不支持(图片|图像)/,
];

/** To OpenAI, `insufficient_quota` is an empty account. Alibaba uses the same code and words for tokens per minute. */
function isOutOfCredit({ status, words }: HttpFailure, { provider, url }: Endpoint): boolean {
  const alibaba = provider.startsWith("qwen") || url.includes(".aliyuncs.com/");
  return status === 402 || noCredit.test(words) || (!alibaba && words.includes("insufficient_quota"));
}

export function classify(failure: Failure, endpoint: Endpoint, sentImages: boolean): FailureKind {
  if (failure instanceof ConnectionFailure) return failure.kind;
  const { status, words, code } = failure;
  if (unreadableCall.test(words)) return "malformed-call";
  // Gemini refuses a bad key with 400.
  if (status === 401 || (status === 400 && /api key not valid|valid api key/.test(words))) return "key";
  if (isOutOfCredit(failure, endpoint)) return "credit";
  if (noAllowance.test(words)) return "allowance";
  if (filtered.test(words)) return "filtered";
  if (status === 403) return "forbidden";
  if (status === 429) return "rate";
  if (status === 413) return "too-large";
  if (overflow.test(words)) return "context";
  if (status === 404 && /model.*(not.found|not exist)/.test(words)) return "not-found";
  if (sentImages && imagesRefused.some((wording) => wording.test(words))) return "images";
  if (status === 404 || code === "1211") return "not-found";
  if (status >= 500 || status === 408 || status === 409) return "server";
  if (status >= 400) return "rejected";
  return status >= 300 ? "redirect" : "not-a-completion";
}

export function contextRemedy({ provider, variable }: Endpoint): Message {
  return message(provider === "ollama" ? "provider.ollama-context-fix" : "provider.context-fix", {
    variable,
  });
}

function wordings(endpoint: Endpoint): Record<FailureKind, Wording> {
  const { provider, model, url, key, keyVariable, variable, timeoutMs } = endpoint;
  const isOllama = provider === "ollama";
  const keyed = { variable: keyVariable };
  const rejected: Wording = [message("provider.rejected"), message("provider.rejected-fix", { variable })];
  return {
    unreachable: [
      message("provider.unreachable", { url }),
      message(isOllama ? "provider.ollama-unreachable-fix" : "provider.unreachable-fix", { variable }),
    ],
    dropped: [message("provider.dropped", { url }), message("provider.dropped-fix")],
    timeout: [
      message("provider.timeout", { seconds: timeoutMs / 1000 }),
      message("provider.timeout-fix", { variable }),
    ],
    key: key
      ? [message("provider.key-refused"), message("provider.key-refused-fix", keyed)]
      : [message("provider.key-needed"), message("provider.key-needed-fix", keyed)],
    credit: [message("provider.no-credit"), message("provider.no-credit-fix", keyed)],
    allowance: [message("provider.no-allowance"), message("provider.no-allowance-fix")],
    filtered: [message("provider.filtered"), message("provider.filtered-fix")],
    forbidden: [message("provider.forbidden"), message("provider.forbidden-fix", keyed)],
    redirect: [message("provider.redirected", { url }), message("provider.redirected-fix", { variable })],
    "not-found": [
      message("provider.not-found", { url }),
      isOllama
        ? message("provider.ollama-not-found-fix", { model })
        : message("provider.not-found-fix", { variable }),
    ],
    context: [message("provider.small-context"), contextRemedy(endpoint)],
    "too-large": [message("provider.too-large"), message("provider.too-large-fix", { variable })],
    images: [message("provider.no-images"), message("provider.no-images-fix", { variable })],
    rate: [message("provider.rate-limit"), message("provider.rate-limit-fix")],
    server: [message("provider.server-error"), message("provider.server-error-fix")],
    "not-a-completion": [
      message("provider.not-an-answer", { url }),
      message("provider.not-an-answer-fix", { variable }),
    ],
    "malformed-call": rejected,
    rejected,
  };
}

/** A server's words as one short line of plain text, with no key in it. */
function quote(said: string, key: string | undefined): string {
  const line = (key ? said.replaceAll(key, "[key]") : said)
    .slice(0, 300)
    // OpenAI repeats both ends of a bad key around a run of stars.
    .replace(/[\w-]*\*{3,}[\w-]*/g, "[key]")
    .replace(/[\p{C}\s]+/gu, " ")
    .trim();
  return said.length > 300 ? `${line}…` : line;
}

export function explain(failure: Failure, kind: FailureKind, attempts: number, endpoint: Endpoint): Message {
  const [problem, remedy] = wordings(endpoint)[kind];
  const details = [
    failure instanceof ConnectionFailure ? "" : `HTTP ${failure.status}`,
    quote(failure.message, endpoint.key),
  ].filter(Boolean);
  const model = `${endpoint.provider}/${endpoint.model}`;
  return message("provider.failed", { model, problem, attempts, detail: details.join(": "), remedy });
}
