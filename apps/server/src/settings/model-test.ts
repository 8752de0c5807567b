import { type ModelTrial, modelPurposeSchema } from "@tapproof/api/models";
import { ModelError, type Models } from "@tapproof/engine";
import { reasonOf, say } from "@tapproof/messages";
import { runModelTrial } from "@tapproof/runner";

/** Both purposes are tried even where one model has both: a provider may take one request and refuse the other. */
export async function testModels(models: Models, signal: AbortSignal): Promise<ModelTrial[]> {
  const meantToSee = { agent: Boolean(models.agent.vision), verifier: Boolean(models.verifier.vision) };
  const trials: Omit<ModelTrial, "messages">[] = [];
  for (const purpose of modelPurposeSchema.options) {
    try {
      const { causes, model, withImage, ms } = await runModelTrial(
        models,
        purpose,
        meantToSee[purpose],
        signal,
      );
      trials.push({ purpose, model, withImage, ms, status: causes.length > 0 ? "note" : "ok", causes });
    } catch (error) {
      trials.push({ purpose, model: models[purpose].name, status: "fault", causes: [reasonOf(error)] });
      // The same fault would only be waited for a second time.
      if (error instanceof ModelError && models.agent === models.verifier) break;
    }
  }
  return trials.map((trial) => ({ ...trial, messages: trial.causes.map((cause) => say(cause, "en")) }));
}
