import { ModelError, type Vision } from "@tapproof/engine";
import { message } from "@tapproof/messages";
import { z } from "zod";
import { type ProviderName, pixels, providers, type Rules, rulesFor } from "./providers.ts";

/** Ways to get a call, best first: native tools, then tools listed in the prompt with less and less enforced. */
const callStyles = ["tools", "schema", "json", "prompt"] as const;
export type CallStyle = (typeof callStyles)[number];

const whole = (min: number, max: number) => z.coerce.number().int().min(min).max(max);

export const optionsSchema = z
  .strictObject({
    /** 0 makes the model text-only. */
    images: whole(0, 20),
    "image-side": whole(224, 4096),
    "image-multiple": whole(1, 64),
    coordinates: z.enum(["pixels", "thousandths"]),
    context: whole(512, 100_000_000),
    "max-output": whole(16, 128_000),
    /** Seconds for one attempt. Node's fetch waits no longer than 300 for an answer to begin. */
    timeout: z.coerce.number().positive().max(300),
    retries: whole(0, 10),
    calls: z.enum(callStyles),
  })
  .partial();
export type ModelOptions = z.infer<typeof optionsSchema>;

export interface ModelConfig {
  provider: ProviderName;
  model: string;
  url?: string;
  key?: string;
  options?: ModelOptions;
  /** The variable that names this model, for use in remedies. Its `_URL`, `_KEY` and `_OPTIONS` go with it. */
  variable?: string;
  /** The variable that the key came from. */
  keyVariable?: string;
}

/** A configuration with every default filled in. */
export interface Endpoint extends Required<Omit<ModelConfig, "key">> {
  key: string | undefined;
  rules: Rules;
  timeoutMs: number;
}

function visionOf(known: Vision | undefined, options: ModelOptions): Vision | undefined {
  const vision = known ?? { ...pixels, maxImages: 0 };
  const maxImages = options.images ?? vision.maxImages;
  if (maxImages === 0) return undefined;
  return {
    maxImages,
    maxLongSide: options["image-side"] ?? vision.maxLongSide,
    sideMultiple: options["image-multiple"] ?? vision.sideMultiple,
    coordinates: options.coordinates ?? vision.coordinates,
  };
}

export function endpointOf(config: ModelConfig): Endpoint {
  const { provider, model, key, options = {}, variable = "TAPPROOF_MODEL" } = config;
  const url = config.url ?? providers[provider].url;
  if (url === undefined) {
    throw new ModelError(message("provider.no-address", { model: `${provider}/${model}`, variable }));
  }
  const rules = rulesFor(provider, model);
  // A server of one's own may be loading the model, or running it on a CPU.
  const mayBeSlow = provider === "ollama" || url !== providers[provider].url;
  return {
    provider,
    model,
    url,
    key,
    options,
    variable,
    keyVariable: config.keyVariable ?? providers[provider].keyVariables[0] ?? `${variable}_KEY`,
    rules: {
      ...rules,
      vision: visionOf(rules.vision, options),
      maxOutput: options["max-output"] ?? rules.maxOutput,
    },
    timeoutMs: Math.ceil((options.timeout ?? (mayBeSlow ? 240 : 90)) * 1000),
  };
}
