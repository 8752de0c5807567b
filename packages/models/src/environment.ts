import { ModelError, type Models } from "@tapproof/engine";
import { message } from "@tapproof/messages";
import { closest } from "fastest-levenshtein";
import { type ModelConfig, type ModelOptions, optionsSchema } from "./config.ts";
import { createModel } from "./model.ts";
import { type ProviderName, providerNames, providers } from "./providers.ts";

type Environment = Record<string, string | undefined>;
type Read = (variable: string) => string | undefined;

export const howToSetModel = message("provider.how-to-set");

const aliases = new Map<string, ProviderName>([
  ["z.ai", "zai"],
  ["glm", "zhipu"],
  ["zhipuai", "zhipu"],
  ["google", "gemini"],
  ["dashscope", "qwen"],
  ["openai-compatible", "compatible"],
]);

function readName(variable: string, value: string): { provider: ProviderName; model: string } {
  const slash = value.indexOf("/");
  const model = value.slice(slash + 1).trim();
  // The value is not repeated: it may be a key that was put in the wrong variable.
  if (slash < 1 || model === "") {
    throw new ModelError(message("provider.bad-name", { variable, providers: providerNames }));
  }
  const given = value.slice(0, slash).trim().toLowerCase();
  const provider = providerNames.find((name) => name === given) ?? aliases.get(given);
  if (provider) return { provider, model };
  throw new ModelError(
    message("provider.unknown", {
      variable,
      given: JSON.stringify(given),
      meant: closest(given, providerNames),
      providers: providerNames,
    }),
  );
}

function readUrl(variable: string, value: string, provider: ProviderName): string {
  const url = URL.parse(value);
  if (url?.protocol !== "http:" && url?.protocol !== "https:") {
    throw new ModelError(message("provider.bad-url", { variable }));
  }
  if (url.username || url.password || url.search) {
    throw new ModelError(message("provider.secret-in-url", { variable }));
  }
  // People paste the address of the endpoint as often as its base.
  const endpoint = provider === "anthropic" ? /\/v1(\/messages)?$/ : /\/chat\/completions$/;
  const path = url.pathname.replace(/\/$/, "").replace(endpoint, "");
  return url.origin + (path === "" && provider === "ollama" ? "/v1" : path);
}

function readOptions(variable: string, value: string): ModelOptions {
  const entries = value
    .toLowerCase()
    .split("=")
    .map((part) => part.trim())
    .join("=")
    .split(/[\s,;，]+/)
    .filter((entry) => entry !== "")
    .map((entry) => (entry === "text-only" ? "images=0" : entry))
    .map((entry) => {
      const [name = "", ...rest] = entry.split("=");
      return [name, rest.join("=") || Number.NaN];
    });
  const parsed = optionsSchema.safeParse(Object.fromEntries(entries));
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map((issue) => [...issue.path, issue.message].join(": "));
  throw new ModelError(
    message("provider.bad-options", { variable, problems, options: Object.keys(optionsSchema.shape) }),
  );
}

function ownerOf(url: string): ProviderName | undefined {
  const { hostname } = new URL(url);
  // Ollama's usual host is this machine, where any server may be.
  const hosted = providerNames.filter((name) => name !== "ollama");
  return hosted.find((name) => URL.parse(providers[name].url ?? "")?.hostname === hostname);
}

function readKey(read: Read, config: ModelConfig, shared: ModelConfig | undefined): Partial<ModelConfig> {
  const { provider, model, variable, url } = config;
  const { keyVariables } = providers[provider];
  const own = `${variable}_KEY`;
  const keyVariable = [own, shared?.keyVariable, ...keyVariables].find((name) => name && read(name));
  const owner = url === undefined ? provider : ownerOf(url);

  if (keyVariable === undefined) {
    if (owner === undefined || owner === "ollama" || owner === "compatible") return {};
    throw new ModelError(
      message("provider.no-key", { model: `${provider}/${model}`, variable: keyVariables[0] ?? own }),
    );
  }
  const isForeign = owner && !providers[owner].keyVariables.some((name) => keyVariables.includes(name));
  if (isForeign && keyVariables.includes(keyVariable)) {
    throw new ModelError(
      message("provider.foreign-address", {
        provider,
        model,
        owner,
        keyVariable,
        variable: variable ?? "",
        ownKey: own,
      }),
    );
  }
  const key = read(keyVariable) ?? "";
  // Left to fetch, a bad header would be refused in a message that quotes it.
  if (!/^[!-~]+$/.test(key)) {
    throw new ModelError(message("provider.bad-key", { variable: keyVariable }));
  }
  return { key, keyVariable };
}

function readConfig(read: Read, variable: string, agent?: ModelConfig): ModelConfig {
  const name = read(variable);
  const { provider, model } = name === undefined && agent ? agent : readName(variable, name ?? "");
  const sameProvider = agent?.provider === provider ? agent : undefined;

  const urlFrom = (from: string | undefined): string | undefined => {
    const value = from && read(from);
    return from && value ? readUrl(from, value, provider) : undefined;
  };
  const url = urlFrom(`${variable}_URL`) ?? sameProvider?.url ?? urlFrom(providers[provider].urlVariable);

  const given = read(`${variable}_OPTIONS`);
  const inherited = sameProvider?.model === model ? sameProvider.options : undefined;
  const options = given === undefined ? inherited : readOptions(`${variable}_OPTIONS`, given);

  const config: ModelConfig = { provider, model, url, options, variable };
  return { ...config, ...readKey(read, config, sameProvider?.url === url ? sameProvider : undefined) };
}

/** Undefined when no model is set. Throws a `ModelError` for a setting that cannot work. */
export function modelsFromEnv(env: Environment): Models | undefined {
  // Files of variables often leave a value's quotes, or a carriage return, in place.
  const read: Read = (variable) => env[variable]?.trim().replace(/^(["'])(.*)\1$/, "$2") || undefined;
  const verifier = "TAPPROOF_VERIFIER_MODEL";

  if (read("TAPPROOF_MODEL") === undefined) {
    if (read(verifier) === undefined) return undefined;
    throw new ModelError(message("provider.only-verifier", { variable: verifier, remedy: howToSetModel }));
  }
  const config = readConfig(read, "TAPPROOF_MODEL");
  const agent = createModel(config);
  const differs = ["", "_URL", "_KEY", "_OPTIONS"].some((suffix) => read(verifier + suffix));
  return { agent, verifier: differs ? createModel(readConfig(read, verifier, config)) : agent };
}
