import type { ModelChoice, ModelChoices } from "@tapproof/api/models";
import { ImagesRefused, type Model, ModelError, type Models, type Vision } from "@tapproof/engine";
import { type Message, message } from "@tapproof/messages";
import { modelsFromEnv, providerNames, providers } from "@tapproof/models";

const keyVariables = providerNames.flatMap((name) => providers[name].keyVariables);

/** A model's remedies name environment variables. One that was chosen in the settings has the page's fields instead. */
function withPageRemedy(error: unknown): unknown {
  if (!(error instanceof ModelError)) return error;
  const reason = message("model-settings.on-page", { problem: error.reason, keyVariables });
  return error instanceof ImagesRefused ? new ImagesRefused(reason) : new ModelError(reason);
}

/** A choice is read like environment variables, but without the server's own, so that their keys cannot reach its URL. */
function chosenModel({ provider, model, url, key, options }: ModelChoice): Model {
  let inner: Model;
  try {
    const models = modelsFromEnv({
      TAPPROOF_MODEL: `${provider}/${model}`,
      TAPPROOF_MODEL_URL: url,
      TAPPROOF_MODEL_KEY: key ?? undefined,
      TAPPROOF_MODEL_OPTIONS: options,
    });
    if (!models) throw new ModelError(message("model-settings.incomplete"));
    inner = models.agent;
  } catch (error) {
    throw withPageRemedy(error);
  }
  return {
    name: inner.name,
    get vision(): Vision | undefined {
      return inner.vision;
    },
    ask: (request, signal) =>
      inner.ask(request, signal).catch((error) => Promise.reject(withPageRemedy(error))),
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
export function unusableModel(problem: Message): Model {
  return { name: "none", vision: undefined, ask: () => Promise.reject(new ModelError(problem)) };
}
