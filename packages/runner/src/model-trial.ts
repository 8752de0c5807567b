import { type Models, type Trial, tryModel } from "@tapproof/engine";
import { type Message, message } from "@tapproof/messages";
import { createServices } from "./services.ts";
import { trialQuestions, trialScreen } from "./trial-screen.ts";

export interface ModelTrial {
  model: string;
  withImage: boolean;
  ms: number;
  /** What will go less well with this model, each with its remedy. */
  causes: Message[];
}

/**
 * Makes one request as a step would, and throws what a step would meet. `meantToSee` is read before any trial,
 * since a model forgets its vision once an image has been refused.
 */
export async function runModelTrial(
  models: Models,
  purpose: Trial["purpose"],
  meantToSee: boolean,
  signal: AbortSignal,
): Promise<ModelTrial> {
  const services = createServices({ device: await trialScreen(), models, signal });
  const { now } = services;
  const startedAt = now();
  const exchanges = await tryModel({ purpose, app: "trial", text: trialQuestions[purpose] }, services);

  const { name, vision } = models[purpose];
  const causes = [
    meantToSee && !vision && message("trial.image-refused"),
    exchanges.length > 1 && message("trial.several-tries", { tries: exchanges.length }),
  ].filter((doubt) => doubt !== false);
  return {
    model: name,
    withImage: vision !== undefined,
    ms: now() - startedAt,
    causes,
  };
}
