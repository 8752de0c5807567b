import { languageOf, literalAction, printCommand, type Step, variablesIn } from "@tapproof/cases";
import { type Language, type Message, MessageError, message } from "@tapproof/messages";
import { because, causeOf, type RecordedPart, type StepRecording } from "@tapproof/results";
import { withoutShape } from "../core/secrets/shape.ts";
import { hiddenCharacter } from "./recording/align.ts";
import { literalCommandOf, printRecorded, targetIn } from "./recording/stored-action.ts";

export type LiteralSteps =
  { kind: "steps"; steps: Step[] } | { kind: "impossible"; reason: string; cause: Message };

class Impossible extends MessageError {}

function actionsOf({ actions, heal }: RecordedPart, language: Language): Step[] {
  if (!actions) throw new Impossible(message("literal.no-actions"));
  if (heal) throw new Impossible(message("literal.pending-heal"));
  if (actions.length === 0 || actions.some((action) => action.given || "turn" in action))
    throw new Impossible(message("literal.depends-on-screen"));
  return actions.flatMap((action) => {
    const line = targetIn(action)?.patch ? undefined : literalAction(literalCommandOf(action), language);
    if (line === undefined)
      throw new Impossible(message("literal.no-form", { step: printRecorded(action, language) }));
    const sought = "scrolled" in action && action.scrolled && action.target;
    const lines = sought ? [printCommand({ kind: "scrollTo", target: sought.find }, language), line] : [line];
    return lines.map((text): Step => ({ kind: "action", text }));
  });
}

function checksOf({ checks, irreducible: reason, irreducibleMessage: cause }: RecordedPart): Step[] {
  if (!checks) throw new Impossible(reason ? causeOf({ reason, cause }) : message("literal.no-checks"));
  return checks.map((text) => ({ kind: "expectation", text }));
}

/** The literal steps that do what a recorded free-form step does, in the step's own language. */
export function literalStepsOf({ step, kind, takes = [] }: StepRecording): LiteralSteps {
  const [take] = takes;
  const language = languageOf(step);
  try {
    if (!take) throw new Impossible(message("literal.no-recording"));
    if (step.includes(hiddenCharacter)) throw new Impossible(message("literal.password"));
    if (variablesIn(JSON.stringify(take)).some((name) => withoutShape(name) !== name))
      throw new Impossible(message("literal.secret-spelling"));
    if (take.values)
      throw new Impossible(message("literal.depends-on-value", { variables: Object.keys(take.values) }));
    const planned = take.plan?.flatMap((part) => [
      ...(part.goal ? actionsOf(part, language) : []),
      ...(part.checkpoint ? checksOf(part) : []),
    ]);
    return {
      kind: "steps",
      steps: planned ?? (kind === "action" ? actionsOf(take, language) : checksOf(take)),
    };
  } catch (error) {
    if (error instanceof Impossible) return { kind: "impossible", ...because(error.reason) };
    throw error;
  }
}
