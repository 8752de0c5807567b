import type { Message } from "@tapproof/messages";
import { type ModelExchange, twinFields } from "@tapproof/results";
import { nextTurn } from "../ai/agent/turn.ts";
import { askVerifier } from "../ai/verifier/ask-verifier.ts";
import { Secrets } from "../core/secrets/secrets.ts";
import type { Services } from "../ports/services.ts";
import { DeviceSession } from "../screen/device-session.ts";
import { contextFor } from "./step-context.ts";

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
  const secrets = new Secrets({});
  const session = await DeviceSession.start(services, app, secrets);
  const note = (note: Message): void =>
    services.onEvent({ type: "step-note", index: 0, ...twinFields("note", note) });
  const ctx = contextFor({ services, session, variables: {}, secrets }, { note });
  if (purpose === "agent") await nextTurn(ctx, { goal: text, caseSoFar: [], history: [] });
  else await askVerifier(ctx, text);
  return [...ctx.report.exchanges];
}
