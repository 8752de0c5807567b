import type { Target } from "@tapproof/results";
import { conditional, repeat, sequence } from "./control.ts";
import { plainVerbs } from "./plain.ts";
import { targetsOf, type WithTargets } from "./targets.ts";
import { type AnyVerb, type CommandOf, verbAmong } from "./verb.ts";

const all = [...plainVerbs, conditional, repeat, sequence];

/** What an action means, whether a step, a recording, the agent or a person's touch asks for it. */
export type Command<T = Target> = WithTargets<CommandOf<(typeof all)[number]>, T>;

export type GestureCommand<T = Target> = Extract<Command<T>, { targets: unknown }>;

export const verbs: readonly AnyVerb[] = all;

export function verbOf({ kind }: Pick<Command, "kind">): AnyVerb {
  return verbAmong(verbs, kind);
}

/** A command, and every command inside it. */
export function commandsIn(command: Command): Command[] {
  const inner: Command[] = [
    "commands" in command ? command.commands : [],
    "command" in command ? command.command : [],
    "otherwise" in command ? (command.otherwise ?? []) : [],
  ].flat();
  return [command, ...inner.flatMap(commandsIn)];
}

/** The first target that a command must find on screen, with the role that its verb implies. */
export function targetOf(command: Command): Target | undefined {
  const [target] = targetsOf(command);
  return target && { ...target, role: target.role ?? verbOf(command).role };
}
