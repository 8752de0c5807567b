import type { ProviderName } from "@tapproof/models";
import { countTokens, type Failure, type Quirks, type Received } from "./exchange.ts";

const isObject = (value: unknown): value is Record<string, unknown> => value?.constructor === Object;

// These rules are written out apart from providers.ts, so that a mistake there is refused here.

type Broken = [when: unknown, message: string, status?: number, code?: string];

interface Facts extends Received, Omit<Quirks, "tools"> {
  forced: boolean;
  format: unknown;
  badKey: boolean;
  unknownModel: boolean;
  /** Images were sent to a model that takes none. */
  blind: boolean;
  overflows: boolean;
  bytes: number;
}

const openai = (r: Facts): Broken[] => {
  const reasons = /^(o\d|gpt-[5-9])/.test(r.model);
  const shown = String(r.headers.authorization).slice("Bearer ".length);
  return [
    [
      r.badKey,
      `Incorrect API key provided: ${shown.slice(0, 8)}*****${shown.slice(-4)}.`,
      401,
      "invalid_api_key",
    ],
    [r.unknownModel, `The model \`${r.model}\` does not exist.`, 404, "model_not_found"],
    [
      reasons && "max_tokens" in r.body,
      "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.",
    ],
    [
      reasons && (r.body.temperature ?? 1) !== 1,
      "Unsupported value: 'temperature'. Only the default (1) is supported.",
    ],
    [
      /^gpt-(5\.[6-9]|6)/.test(r.model) && r.body.tools && r.body.reasoning_effort !== "none",
      `Function tools with reasoning_effort are not supported for ${r.model} in /v1/chat/completions. To use function tools, use /v1/responses or set reasoning_effort to 'none'.`,
    ],
    [
      !r.body.tools && "parallel_tool_calls" in r.body,
      "'parallel_tool_calls' is only allowed when 'tools' are specified.",
    ],
    [r.blind, "Invalid content type. image_url is only supported by certain models."],
    [
      r.overflows,
      `This model's maximum context length is ${r.context} tokens.`,
      400,
      "context_length_exceeded",
    ],
  ];
};

const anthropic = (r: Facts): Broken[] => [
  [r.badKey, "Invalid API key", 401],
  [!r.headers["anthropic-version"], "anthropic-version: header is required"],
  [r.unknownModel, `model: ${r.model}`, 404],
  [r.bytes > 32e6, "Request exceeds the maximum size", 413],
  [
    r.forced && (r.thinks || /(opus|sonnet)-5-5|(fable|mythos)-5-1/.test(r.model)),
    'tool_choice: type "tool" and "any" are not supported for this model.',
  ],
  [r.blind, `'${r.model}' does not support image input.`],
  [r.overflows, `prompt is too long: ${countTokens(r)} tokens > ${r.context} maximum`],
];

const gemini = (r: Facts): Broken[] => {
  const keyword = /"(\$schema|additionalProperties)"/.exec(JSON.stringify(r.tools))?.[1];
  return [
    [r.badKey, "API key not valid. Please pass a valid API key."],
    [r.unknownModel, `models/${r.model} is not found for API version v1main.`, 404],
    [r.bytes > 20e6, "Request payload size exceeds the limit: 20971520 bytes."],
    [keyword, `Invalid JSON payload received. Unknown name "${keyword}": Cannot find field.`],
    [
      JSON.stringify(r.tools).includes('"properties":{}'),
      "parameters.properties: should be non-empty for OBJECT type",
    ],
    [
      r.body.tools && r.format,
      "Function calling with a response mime type: 'application/json' is unsupported",
    ],
    [r.blind, `Image input modality is not enabled for models/${r.model}`],
    [r.overflows, `The input token count exceeds the maximum number of tokens allowed (${r.context}).`],
  ];
};

const zhipu = (r: Facts): Broken[] => [
  [r.badKey, "Authentication Failed", 401, "1000"],
  [r.unknownModel, "Model does not exist, please check the model code", 400, "1211"],
  [
    r.forced ||
      "max_completion_tokens" in r.body ||
      Number(r.body.temperature) > 1 ||
      r.images.some((image) => image.length > 5e6) ||
      (r.model === "glm-4v-flash" && r.images.length > 0),
    "Incorrect API call parameters, please check the documentation",
    400,
    "1210",
  ],
  [
    r.format === "json_schema",
    "Invalid response_format parameter. Please check the documentation",
    400,
    "1214",
  ],
  [r.blind, "messages.content.type 参数非法，取值范围 ['text']", 400, "1210"],
  [r.overflows, "Prompt exceeds max length", 400, "1261"],
];

const groq = (r: Facts): Broken[] => [
  [r.badKey, "Invalid API Key", 401, "invalid_api_key"],
  [r.unknownModel, `The model \`${r.model}\` does not exist.`, 404, "model_not_found"],
  [r.bytes > 4e6, "Request Entity Too Large", 413, "request_too_large"],
  [(r.body.n ?? 1) !== 1, "'n' : number must be at most 1"],
  [r.blind, "messages[1].content must be a string"],
  [r.images.length > 3, "Too many images provided. This model supports up to 3 images"],
  [r.overflows, "Please reduce the length of the messages or completion.", 400, "context_length_exceeded"],
];

const ollama = (r: Facts): Broken[] => [
  [r.unknownModel, `model "${r.model}" not found, try pulling it first`, 404],
  [r.blind, "this model is missing data required for image input", 500],
  [
    r.model.includes("llama3.2-vision") && r.images.length > 1,
    "vision model only supports a single image per message",
    500,
  ],
];

const qwen = (r: Facts): Broken[] => {
  const thinking = r.thinks || r.body.enable_thinking !== false;
  return [
    [r.badKey, "Incorrect API key provided.", 401, "invalid_api_key"],
    [r.unknownModel, `The model \`${r.model}\` does not exist.`, 404, "model_not_found"],
    [
      r.thinks && r.body.enable_thinking === false,
      "The value of the enable_thinking parameter is restricted to True.",
    ],
    [
      thinking && r.forced,
      "The tool_choice parameter does not support being set to required or object in thinking mode",
    ],
    [
      r.blind,
      "The provided messages input is invalid. The error info is [Unexpected item type in content].",
      400,
      "invalid_parameter_error",
    ],
    [r.overflows, `Range of input length should be [1, ${r.context}]`],
  ];
};

/** As llama.cpp words them. */
const compatible = (r: Facts): Broken[] => [
  [r.badKey, "Invalid API Key", 401],
  [
    r.blind,
    "image input is not supported - hint: if this is unexpected, you may need to provide the mmproj",
    500,
    "server_error",
  ],
  [
    r.overflows,
    `request (${countTokens(r)} tokens) exceeds the available context size (${r.context} tokens), try increasing it`,
    400,
    "exceed_context_size_error",
  ],
];

const rules = {
  openai,
  anthropic,
  gemini,
  zhipu,
  zai: zhipu,
  groq,
  ollama,
  qwen,
  "qwen-intl": qwen,
  compatible,
};

/** The error with which the provider would refuse this request, if it would. */
export function brokenRule(
  provider: ProviderName,
  request: Received,
  served: { model: string; key: string | undefined; quirks: Quirks },
): Failure | undefined {
  const { body, headers, model, system, text, images } = request;
  const { key, quirks } = served;
  const choice = isObject(body.tool_choice) ? body.tool_choice.type : body.tool_choice;
  const format = isObject(body.response_format) ? body.response_format.type : undefined;
  const sentKey = headers.authorization?.replace("Bearer ", "");
  const facts = {
    ...quirks,
    ...request,
    forced: choice !== undefined && choice !== "auto",
    format,
    badKey: key !== undefined && sentKey !== key,
    unknownModel: model !== served.model,
    blind: quirks.textOnly === true && images.length > 0,
    overflows: countTokens(request) > (quirks.context ?? Number.POSITIVE_INFINITY),
    bytes: Number(headers["content-length"]),
  };
  const everywhere: Broken[] = [
    [quirks.tools === "refused" && body.tools, `${model} does not support tools`],
    [choice && !body.tools, "'tool_choice' is only allowed when 'tools' are specified."],
    [
      quirks.refusesFormats?.some((type) => type === format),
      `response_format ${String(format)} is not supported`,
    ],
    [
      format === "json_object" && !/json/i.test(system + text),
      "'messages' must contain the word 'json' in some form, to use 'response_format' of type 'json_object'.",
    ],
  ];
  const broken = [...rules[provider](facts), ...everywhere].find(([when]) => when);
  return broken && { message: broken[1], status: broken[2] ?? 400, code: broken[3] };
}
