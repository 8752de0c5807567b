import { defaultHoldMs } from "@tapproof/cases";
import type { ScreenNode } from "@tapproof/protocol";
import type { GestureForm } from "@tapproof/results";
import { carryOut } from "../../act/commands.ts";
import { performGesture } from "../../act/gestures/perform.ts";
import type { Aim } from "../../act/reach/aim.ts";
import { fillIn } from "../../core/fill-in.ts";
import type { StepContext } from "../../step/context.ts";
import { BadAnswer } from "../ask/ask.ts";
import type { ChosenGesture } from "./performed-action.ts";

type Kind = [fewestNodes: number, mostNodes: number, formOf: (value: string) => GestureForm];

const kinds = {
  quick_taps: [2, 16, () => ({ how: "taps" })],
  zoom_in: [0, 1, () => ({ how: "pinch", scale: 2 })],
  zoom_out: [0, 1, () => ({ how: "pinch", scale: 0.5 })],
  rotate: [0, 1, (value) => ({ how: "twist", degrees: Number.parseInt(value, 10) })],
  drag: [2, 2, () => ({ how: "drag" })],
  hold_drag: [2, 2, () => ({ how: "drag", holdMs: defaultHoldMs })],
  path: [2, 16, () => ({ how: "path" })],
  pattern: [0, 1, (value) => ({ how: "pattern", value })],
  slider: [1, 1, (value) => ({ how: "set", value })],
  wheels: [0, 0, (value) => ({ how: "wheel", values: value.split("|").map((one) => one.trim()) })],
  pull_to_refresh: [0, 0, () => ({ how: "pull" })],
} satisfies Record<string, Kind>;

export type GestureKind = keyof typeof kinds;
export const gestureKinds = Object.keys(kinds) as [GestureKind, ...GestureKind[]];

export function chooseGesture(kind: GestureKind, given: ScreenNode[], value = ""): ChosenGesture {
  const [fewest, most, formOf]: Kind = kinds[kind];
  const nodes = most === 0 ? [] : given;
  if (nodes.length < fewest || nodes.length > most)
    throw new BadAnswer(`${kind} takes ${fewest === most ? most : `${fewest} to ${most}`} nodes.`);
  const form = formOf(value);
  if (("value" in form || "values" in form) && !value.trim()) throw new BadAnswer(`${kind} needs a value.`);
  if (form.how === "twist" && !(form.degrees && Math.abs(form.degrees) <= 360))
    throw new BadAnswer("rotate needs a value from -360 to 360.");
  return { kind: "chosenGesture", form, nodes };
}

export function makeGesture(ctx: StepContext, { form, nodes }: ChosenGesture): Promise<unknown> {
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
  return performGesture(
    ctx,
    fillIn({ kind: "gesture", ...form, targets: [] }, ctx.variables),
    aims,
    carryOut,
  );
}
