import type { Command } from "@tapproof/cases";
import type { Action, ScreenNode } from "@tapproof/protocol";
import { handleOf } from "./reach/targets.ts";

/** A command that is one action of the device, with the same name and fields. */
export type DirectCommand = Extract<Command, { kind: Exclude<Action["kind"], "location" | "upload"> }>;

/** `node` is what the command's target was found to be. */
export function deviceAction(command: DirectCommand, node?: ScreenNode): Action {
  if (command.kind === "open") return { kind: "open", target: command.address };
  const { target: _, ...fields } = { target: undefined, ...command };
  return (node ? { ...fields, node: handleOf(node) } : fields) as Action;
}
