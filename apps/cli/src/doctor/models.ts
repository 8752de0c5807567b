import type { Models, Trial } from "@tapproof/engine";
import { say } from "@tapproof/messages";
import { howToSetModel, modelsFromEnv } from "@tapproof/models";
import { runModelTrial } from "@tapproof/runner";
import { duration } from "../report/terminal.ts";
import type { Check, Finding } from "./finding.ts";

async function examineModel(
  models: Models,
  purpose: Trial["purpose"],
  meantToSee: boolean,
  signal: AbortSignal,
): Promise<Finding> {
  const { model, withImage, ms, doubts } = await runModelTrial(models, purpose, meantToSee, signal);
  const request = `a step's request ${withImage ? "with an image" : "as text only"}`;
  const answered = `${model} answered ${request} in ${duration(ms)}.`;
  return { status: doubts.length > 0 ? "note" : "ok", message: [answered, ...doubts].join("\n") };
}

/** One for each role, even where one model has both: a provider may take one request and refuse the other. */
export function modelChecks(env: NodeJS.ProcessEnv, signal: AbortSignal): Check[] {
  let models: Models | undefined;
  try {
    models = modelsFromEnv(env);
  } catch (error) {
    return [{ name: "Model", examine: () => Promise.reject(error) }];
  }
  if (!models) {
    const message = `None is set, so only literal steps can run.\n${say(howToSetModel, "en")}`;
    return [{ name: "Model", examine: async () => ({ status: "note", message }) }];
  }
  const check = (name: string, purpose: Trial["purpose"]): Check => {
    const meantToSee = models[purpose].vision !== undefined;
    return { name, examine: () => examineModel(models, purpose, meantToSee, signal) };
  };
  return [check("Agent model", "agent"), check("Verifier model", "verifier")];
}
