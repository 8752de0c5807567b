import { languageOf, literalAction, printCommand, type Step, variablesIn } from "@tapproof/cases";
import type { Language } from "@tapproof/messages";
import type { RecordedPart, StepRecording } from "@tapproof/results";
import { withoutShape } from "../core/secrets/shape.ts";
import { hiddenCharacter } from "./recording/align.ts";
import { literalCommandOf, printRecorded, targetIn } from "./recording/stored-action.ts";

export type LiteralSteps = { kind: "steps"; steps: Step[] } | { kind: "impossible"; reason: string };

class Impossible extends Error {}

function actionsOf({ actions, heal }: RecordedPart, language: Language): Step[] {
  if (!actions) throw new Impossible("Its actions could not be recorded.");
  if (heal) throw new Impossible("It has a heal that waits for review. Accept or reject that first.");
  if (actions.length === 0 || actions.some((action) => action.given || "turn" in action))
    throw new Impossible("What it does depends on what the screen says.");
  return actions.flatMap((action) => {
    const line = targetIn(action)?.patch ? undefined : literalAction(literalCommandOf(action), language);
    if (line === undefined) throw new Impossible(`No literal step says: ${printRecorded(action, language)}`);
    const sought = "scrolled" in action && action.scrolled && action.target;
    const lines = sought ? [printCommand({ kind: "scrollTo", target: sought.find }, language), line] : [line];
    return lines.map((text): Step => ({ kind: "action", text }));
  });
}

function checksOf({ checks, irreducible }: RecordedPart): Step[] {
  if (!checks) throw new Impossible(irreducible ?? "It has not been reduced to literal checks.");
  return checks.map((text) => ({ kind: "expectation", text }));
}

/** The literal steps that do what a recorded free-form step does, in the step's own language. */
export function literalStepsOf({ step, kind, takes = [] }: StepRecording): LiteralSteps {
  const [take] = takes;
  const language = languageOf(step);
  try {
    if (!take) throw new Impossible("It has no recording. Run the case until it passes.");
    if (step.includes(hiddenCharacter))
      throw new Impossible("It writes out a password. Put that in a variable first.");
    if (variablesIn(JSON.stringify(take)).some((name) => withoutShape(name) !== name))
      throw new Impossible("It needs a secret in another spelling, which no literal step can say.");
    if (take.values)
      throw new Impossible(`What it does depends on the value of ${Object.keys(take.values).join(" and ")}.`);
    const planned = take.plan?.flatMap((part) => [
      ...(part.goal ? actionsOf(part, language) : []),
      ...(part.checkpoint ? checksOf(part) : []),
    ]);
    return {
      kind: "steps",
      steps: planned ?? (kind === "action" ? actionsOf(take, language) : checksOf(take)),
    };
  } catch (error) {
    if (error instanceof Impossible) return { kind: "impossible", reason: error.message };
    throw error;
  }
}
