import { type Model, ModelError, type Models } from "@tapproof/engine";
import { message } from "@tapproof/messages";
import type { Db } from "../database/connection.ts";

/**
 * Counts each answer to the run as it comes, so that a case that is cut off has still paid. Once the budget is
 * spent no more is asked; calls already under way may overshoot it.
 */
export function metered(models: Models, db: Db, runId: string, budget: number | undefined): Models {
  const where = { id: runId };
  const refuseIfSpent = async (): Promise<void> => {
    if (budget === undefined) return;
    const run = await db.run.findUniqueOrThrow({ where, select: { inputTokens: true, outputTokens: true } });
    if (run.inputTokens + run.outputTokens < budget) return;
    throw new ModelError(message("budget.spent", { tokens: budget }));
  };
  const meter = (model: Model): Model => ({
    name: model.name,
    get vision() {
      return model.vision;
    },
    async ask(request, signal) {
      await refuseIfSpent();
      const answer = await model.ask(request, signal);
      const data = {
        modelCalls: { increment: 1 },
        inputTokens: { increment: answer.tokens.input },
        outputTokens: { increment: answer.tokens.output },
      };
      await db.run.updateMany({ where, data });
      return answer;
    },
  });
  return { agent: meter(models.agent), verifier: meter(models.verifier) };
}
