import type { Models, Trial } from "@tapproof/engine";
import { lines, type Message } from "@tapproof/messages";
import { howToSetModel, modelsFromEnv } from "@tapproof/models";
import { runModelTrial } from "@tapproof/runner";
import { duration } from "../report/terminal.ts";
import type { Check, CheckResult } from "./check.ts";
import { t } from "./strings.ts";

/** One for each role, even where one model has both: a provider may take one request and refuse the other. */
export function modelChecks(env: NodeJS.ProcessEnv, signal: AbortSignal): Check[] {
  let models: Models | undefined;
  try {
    models = modelsFromEnv(env);
  } catch (error) {
    return [{ name: t.model, examine: () => Promise.reject(error) }];
  }
  if (!models) {
    const message = lines(t.noModel, howToSetModel);
    return [{ name: t.model, examine: async () => ({ status: "note", message }) }];
  }
  const check = (name: Message, purpose: Trial["purpose"]): Check => {
    const meantToSee = models[purpose].vision !== undefined;
    const examine = async (): Promise<CheckResult> => {
      const { model, withImage, ms, causes } = await runModelTrial(models, purpose, meantToSee, signal);
      const answered = t.answered(model, withImage, duration(ms));
      return { status: causes.length > 0 ? "note" : "ok", message: lines(answered, ...causes) };
    };
    return { name, examine };
  };
  return [check(t.agent, "agent"), check(t.verifier, "verifier")];
}
