import type { Command } from "@tapproof/cases";
import type { Message } from "@tapproof/messages";
import type { Screen, ScreenNode } from "@tapproof/protocol";
import type { Target } from "@tapproof/results";
import { describeTarget } from "../../locate/explain.ts";
import { locate, type Match } from "../../locate/locate.ts";
import type { StepContext } from "../../step/context.ts";

/** A target, and how to find it. */
export interface Aim {
  target: Target;
  /** A recording, or the agent, knows more of a target than its words. */
  seek?: (screen: Screen) => Match;
}

export interface CommandOptions extends Pick<Aim, "seek"> {
  /** The recording says that the action has no effect, so none is waited for. */
  noEffectDue?: boolean;
  /** The next step checks this field's value, so the app may well refuse some of what is typed. */
  valueCheckedNext?: boolean;
}

/** `carryOut`, as it is handed to the commands that are made of others. */
export type CarryOut = (ctx: StepContext, command: Command, options?: CommandOptions) => Promise<unknown>;

export const find = (screen: Screen, { target, seek }: Aim): Match =>
  seek?.(screen) ?? locate(screen, target);

/** The node that an aim finds, if it finds exactly one. */
export function nodeFor(screen: Screen, aim: Aim): ScreenNode | undefined {
  const match = find(screen, aim);
  return match.kind === "one" ? match.node : undefined;
}

export const nameOf = ({ target }: Aim): Message => describeTarget(target);
