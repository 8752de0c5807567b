import { type ModelTrial, modelPurposeSchema } from "@tapproof/api/models";
import { ModelError, type Models } from "@tapproof/engine";
import { messageOf, runModelTrial } from "@tapproof/runner";

/** Both purposes are tried even where one model has both: a provider may take one request and refuse the other. */
export async function testModels(models: Models, signal: AbortSignal): Promise<ModelTrial[]> {
  const meantToSee = { agent: Boolean(models.agent.vision), verifier: Boolean(models.verifier.vision) };
  const trials: ModelTrial[] = [];
  for (const purpose of modelPurposeSchema.options) {
    try {
      const { doubts, ...trial } = await runModelTrial(models, purpose, meantToSee[purpose], signal);
      trials.push({ ...trial, purpose, status: doubts.length > 0 ? "note" : "ok", messages: doubts });
    } catch (error) {
      trials.push({ purpose, model: models[purpose].name, status: "fault", messages: [messageOf(error)] });
      // The same fault would only be waited for a second time.
      if (error instanceof ModelError && models.agent === models.verifier) break;
    }
  }
  return trials;
}
