import { type Models, type Trial, tryModel } from "@tapproof/engine";
import { createServices } from "./services.ts";
import { trialQuestions, trialScreen } from "./trial-screen.ts";

export interface ModelTrial {
  model: string;
  withImage: boolean;
  ms: number;
  /** What will go less well with this model, each with its remedy. */
  doubts: string[];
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
  const doubts = [
    meantToSee &&
      !vision &&
      "It refused the image, so it cannot see icons, colours or canvases. Choose a vision model, or set its text-only option.",
    exchanges.length > 1 &&
      `It needed ${exchanges.length} tries to give a usable answer. Expect errors in free-form steps, or choose a stronger model.`,
  ].filter((doubt) => doubt !== false);
  return { model: name, withImage: vision !== undefined, ms: now() - startedAt, doubts };
}
