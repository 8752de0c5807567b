import type { Action } from "@tapproof/protocol";
import type { Step } from "../suite.ts";
import { type Command, commandsIn, verbOf } from "../verbs/command.ts";
import { parseAction } from "./parse.ts";

function literalCommands({ kind, text }: Step): Command[] {
  const parsed = kind === "action" ? parseAction(text) : undefined;
  return parsed?.kind === "literal" ? commandsIn(parsed.form) : [];
}

/** Each kind of action that a device must offer for these steps, with the first step that needs it. */
export function actionsNeeded(steps: readonly Step[]): Map<Action["kind"], Step> {
  const needed = new Map<Action["kind"], Step>();
  for (const step of steps)
    for (const kind of literalCommands(step).flatMap((command) => verbOf(command).needs))
      if (!needed.has(kind)) needed.set(kind, step);
  return needed;
}
