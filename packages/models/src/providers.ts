import type { Vision } from "@tapproof/engine";

/** What a request may hold at first. `dialect.ts` falls back further when a server refuses something. */
export interface Rules {
  /** Absent for a text-only model. */
  vision: Vision | undefined;
  /** The model can be made to call a tool. */
  force: boolean;
  outputField: "max_tokens" | "max_completion_tokens";
  /** Reasoning counts towards it. */
  maxOutput: number;
  /** Optional request fields. */
  extras: Record<string, unknown>;
}

export interface Provider extends Rules {
  url?: string;
  /** The variable by which the provider's own SDK is pointed elsewhere. */
  urlVariable?: string;
  keyVariables: string[];
  /** Rules that differ by model. Every match applies, in order. */
  models?: [name: RegExp, rules: Partial<Rules>][];
}

// A phone screen stays readable at this size, and no provider here rescales it.
export const pixels: Vision = { maxImages: 4, maxLongSide: 1024, sideMultiple: 1, coordinates: "pixels" };
const thousandths: Vision = { ...pixels, coordinates: "thousandths" };

const usual: Rules = {
  vision: pixels,
  force: true,
  outputField: "max_tokens",
  maxOutput: 4096,
  extras: { temperature: 0 },
};

/** The vision settings of open models, which are the same at every provider. */
const families: NonNullable<Provider["models"]> = [
  [/qwen-?[3-9]/i, { vision: { ...thousandths, sideMultiple: 32 } }],
  [/qwen-?2[._]5-?vl/i, { vision: { ...pixels, sideMultiple: 28 } }],
  [/glm-[\d.]+v|gemini/i, { vision: thousandths }],
  [/llama-?3\.2.*vision/i, { vision: { ...pixels, maxImages: 1 } }],
];

const glm: Omit<Provider, "keyVariables"> = {
  ...usual,
  vision: thousandths,
  force: false,
  models: [
    // These think unless told not to.
    [/^glm-(4\.[5-9]|[5-9])/i, { maxOutput: 8192 }],
    // Text models, whose refusal of an image may name no cause. Of those without a "v", 5.3 Flash is the first that sees.
    [/^glm-(4(\.\d)?(-|$)|5(\.[12])?(-|$)|5\.3$)/i, { vision: undefined }],
    // It takes images only by URL.
    [/^glm-4v-flash/i, { vision: undefined, maxOutput: 1024 }],
  ],
};

const qwen: Provider = {
  ...usual,
  keyVariables: ["DASHSCOPE_API_KEY", "QWEN_API_KEY"],
  vision: { ...pixels, sideMultiple: 28 },
  // Thinking rules out both a forced tool and an answer that is not streamed.
  extras: { temperature: 0, enable_thinking: false },
  models: [[/thinking|^qwq|^qvq/i, { force: false, extras: {} }]],
};

const table = {
  openai: {
    ...usual,
    url: "https://api.openai.com/v1",
    urlVariable: "OPENAI_BASE_URL",
    keyVariables: ["OPENAI_API_KEY"],
    outputField: "max_completion_tokens",
    extras: { temperature: 0, parallel_tool_calls: false },
    models: [[/^(o\d|gpt-[5-9])/, { extras: {}, maxOutput: 8192 }]],
  },
  anthropic: {
    ...usual,
    url: "https://api.anthropic.com",
    urlVariable: "ANTHROPIC_BASE_URL",
    keyVariables: ["ANTHROPIC_API_KEY"],
    // Set on each image: one that was rescaled in silence would put every point in the wrong place.
    extras: { transformations: { oversized_image: "error" } },
    models: [
      // Thinking counts towards the limit.
      [/(opus|sonnet)-5|fable|mythos/, { maxOutput: 8192 }],
      // These refuse a forced tool.
      [/(opus|sonnet)-5-[5-9]|(fable|mythos)-5-[1-9]\b/, { force: false }],
    ],
  },
  gemini: {
    ...usual,
    url: "https://generativelanguage.googleapis.com/v1beta/openai",
    keyVariables: ["GEMINI_API_KEY", "GOOGLE_API_KEY"],
    vision: thousandths,
    maxOutput: 8192,
    extras: {},
  },
  zhipu: {
    ...glm,
    url: "https://open.bigmodel.cn/api/paas/v4",
    keyVariables: ["ZHIPUAI_API_KEY", "ZHIPU_API_KEY", "ZAI_API_KEY"],
  },
  zai: { ...glm, url: "https://api.z.ai/api/paas/v4", keyVariables: ["ZAI_API_KEY"] },
  groq: {
    ...usual,
    url: "https://api.groq.com/openai/v1",
    keyVariables: ["GROQ_API_KEY"],
    vision: { ...pixels, maxImages: 3 },
    outputField: "max_completion_tokens",
    maxOutput: 2048,
  },
  ollama: {
    ...usual,
    url: "http://localhost:11434/v1",
    keyVariables: ["OLLAMA_API_KEY"],
    force: false,
    maxOutput: 2048,
  },
  qwen: { ...qwen, url: "https://dashscope.aliyuncs.com/compatible-mode/v1" },
  "qwen-intl": { ...qwen, url: "https://dashscope-intl.aliyuncs.com/compatible-mode/v1" },
  compatible: { ...usual, keyVariables: [], maxOutput: 2048 },
} satisfies Record<string, Provider>;

export type ProviderName = keyof typeof table;
export const providers: Record<ProviderName, Provider> = table;
export const providerNames = Object.keys(table) as ProviderName[];

export function rulesFor(provider: ProviderName, model: string): Rules {
  const rules: Rules = { ...providers[provider] };
  for (const [name, differences] of [...families, ...(providers[provider].models ?? [])]) {
    if (name.test(model)) Object.assign(rules, differences);
  }
  return rules;
}
