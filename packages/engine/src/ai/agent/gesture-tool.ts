import { type GestureCommand, verbs } from "@tapproof/cases";
import type { ScreenNode } from "@tapproof/protocol";
import { carryOut } from "../../act/commands.ts";
import { performGesture } from "../../act/gestures/perform.ts";
import type { Aim } from "../../act/reach/aim.ts";
import { fillIn } from "../../core/fill-in.ts";
import type { StepContext } from "../../step/context.ts";
import { BadAnswer } from "../ask/ask.ts";
import type { ChosenAction } from "./performed-action.ts";

const gestures = verbs.flatMap((verb) =>
  Object.entries(verb.gestures ?? {}).map(([name, gesture]) => ({ name, verb, ...gesture })),
);

export const gestureNames = gestures.map(({ name }) => name);

export function chooseGesture(name: string, given: ScreenNode[], value = ""): Omit<ChosenAction, "words"> {
  const gesture = gestures.find((one) => one.name === name);
  if (!gesture) throw new BadAnswer("there is no such gesture.");
  const [fewest, most] = gesture.nodes;
  const nodes = most === 0 ? [] : given;
  if (nodes.length < fewest || nodes.length > most)
    throw new BadAnswer(`${name} takes ${fewest === most ? most : `${fewest} to ${most}`} nodes.`);
  const targets = nodes.map(() => ({}));
  const command = { kind: gesture.verb.kind, ...gesture.fields(value), targets } as GestureCommand;
  if (("value" in command || "values" in command) && !value.trim())
    throw new BadAnswer(`${name} needs a value.`);
  if (command.kind === "twist" && gesture.verb.flaw?.(command))
    throw new BadAnswer("rotate needs a value from -360 to 360.");
  return { command, nodes };
}

export function makeGesture(
  ctx: StepContext,
  command: GestureCommand,
  nodes: ScreenNode[],
): Promise<unknown> {
  const aims = nodes.map(
    ({ ref, text, label, role }): Aim => ({
      target: { text: text ?? label, role },
      seek(screen) {
        const node = screen.nodes.find((one) => one.ref === ref);
        return node && node.visibility !== "covered"
          ? { kind: "one", node }
          : { kind: "none", covered: !!node };
      },
    }),
  );
  return performGesture(ctx, fillIn(command, ctx.variables), aims, carryOut);
}
