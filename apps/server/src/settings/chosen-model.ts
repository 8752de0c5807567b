import type { ModelChoice, ModelChoices } from "@tapproof/api/models";
import { type Model, ModelError, type Models, type Vision } from "@tapproof/engine";
import { modelsFromEnv, providerNames, providers } from "@tapproof/models";

const keyVariables = providerNames.flatMap((name) => providers[name].keyVariables);
const variables = new RegExp(
  `\\b(TAPPROOF_MODEL(_URL|_KEY|_OPTIONS)?|${keyVariables.join("|")})\\b(=)?`,
  "g",
);
const fields: Record<string, string> = {
  TAPPROOF_MODEL: "Model",
  TAPPROOF_MODEL_URL: "URL",
  TAPPROOF_MODEL_OPTIONS: "Options",
};

/** A remedy names variables, which a model that was chosen in the settings does not read. */
function inWordsOfThePage(error: unknown): unknown {
  if (error instanceof ModelError) {
    error.message = error.message.replace(
      variables,
      (_, variable: string, __, equals) =>
        `"${fields[variable] ?? "Key"}" in Settings${equals ? " to " : ""}`,
    );
  }
  return error;
}

/** It is read as the variables are, but with none of the server's own, so no key of theirs can reach its URL. */
function chosenModel({ provider, model, url, key, options }: ModelChoice): Model {
  let inner: Model;
  try {
    const models = modelsFromEnv({
      TAPPROOF_MODEL: `${provider}/${model}`,
      TAPPROOF_MODEL_URL: url,
      TAPPROOF_MODEL_KEY: key ?? undefined,
      TAPPROOF_MODEL_OPTIONS: options,
    });
    if (!models) throw new ModelError("Choose a provider and a model.");
    inner = models.agent;
  } catch (error) {
    throw inWordsOfThePage(error);
  }
  return {
    name: inner.name,
    get vision(): Vision | undefined {
      return inner.vision;
    },
    ask: (request, signal) =>
      inner.ask(request, signal).catch((error) => Promise.reject(inWordsOfThePage(error))),
  };
}

export function eachChoice(
  { agent, verifier }: ModelChoices,
  change: (choice: ModelChoice, purpose: keyof ModelChoices) => ModelChoice,
): ModelChoices {
  return { agent: change(agent, "agent"), verifier: verifier && change(verifier, "verifier") };
}

export function goToOnePlace(one: ModelChoice, other: ModelChoice): boolean {
  return one.provider === other.provider && (one.url || "") === (other.url || "");
}

/** A verifier with no key of its own borrows the agent's, if they go to one place. */
export function modelsOf({ agent, verifier }: ModelChoices): Models {
  const model = chosenModel(agent);
  if (!verifier) return { agent: model, verifier: model };
  const key = verifier.key || (goToOnePlace(verifier, agent) ? agent.key : null);
  return { agent: model, verifier: chosenModel({ ...verifier, key }) };
}

/** Stands for a setting that cannot work, so that only the steps which need a model meet the problem. */
export function unusableModel(problem: string): Model {
  return { name: "none", vision: undefined, ask: () => Promise.reject(new ModelError(problem)) };
}
