import type { ModelExchange } from "@tapproof/results";
import { nextTurn } from "../ai/agent/turn.ts";
import { askVerifier } from "../ai/verifier/ask-verifier.ts";
import { Secrets } from "../core/secrets/secrets.ts";
import type { Services } from "../ports/services.ts";
import { DeviceSession } from "../screen/device-session.ts";
import type { StepContext } from "../step/context.ts";

export interface Trial {
  purpose: "agent" | "verifier";
  app: string;
  /** The agent's goal, or the statement for the verifier. */
  text: string;
}

/**
 * Asks a model one question about the app's first screen, by the very code that a step asks with, and acts on
 * nothing. Throws a `ModelError` unless a usable answer comes.
 */
export async function tryModel({ purpose, app, text }: Trial, services: Services): Promise<ModelExchange[]> {
  const run: StepContext = {
    services,
    session: await DeviceSession.start(services, app, false, new Secrets({})),
    variables: {},
    secrets: new Secrets({}),
    deadline: services.now() + services.settings.timeoutMs,
    via: "model",
    exchanges: [],
    facts: {},
    note: (note) => services.onEvent({ type: "step-note", index: 0, note }),
    clearInterrupts: async () => false,
  };
  if (purpose === "agent") await nextTurn(run, { goal: text, caseSoFar: [], history: [] });
  else await askVerifier(run, text);
  return run.exchanges;
}
