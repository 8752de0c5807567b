import { readNumber } from "@tapproof/cases";
import { patternOf } from "@tapproof/cases/vocabulary";
import { message } from "@tapproof/messages";
import { centre, type Screen, type ScreenNode, sameRow, treeOf } from "@tapproof/protocol";
import { Stop } from "../../core/stop.ts";
import { isInView, type Match, matchOf } from "../../locate/locate.ts";
import { nextTo } from "../../locate/neighbours.ts";
import type { StepContext } from "../../step/context.ts";
import { awaitCalm } from "../../verify/expect.ts";
import { type Aim, type CommandOptions, nameOf, nodeFor } from "../reach/aim.ts";
import { actOn, tapOn } from "../reach/targets.ts";

/** A figure between a minus and a plus. */
export interface Stepper {
  figure: ScreenNode;
  value: number;
  less: ScreenNode;
  more: ScreenNode;
}

export const mostPresses = 30;

function steppersOn({ nodes }: Screen): Stepper[] {
  const usable = nodes.filter(isInView);
  const signed = (sign: RegExp): ScreenNode[] =>
    usable.filter(({ text = "", label = "" }) => sign.test(text) || sign.test(label));
  const [minuses, pluses] = [signed(patternOf("decreaseControl")), signed(patternOf("increaseControl"))];
  return usable.flatMap((figure) => {
    const reading = readNumber(figure.value ?? figure.text ?? "");
    if (reading.kind !== "one" || figure.role === "slider") return [];
    const { bounds } = figure;
    const away = (node: ScreenNode): number => centre(node.bounds).x - centre(bounds).x;
    const beside = (among: ScreenNode[], side: number): ScreenNode | undefined =>
      among.find(
        (node) =>
          sameRow(node.bounds, bounds) &&
          away(node) * side > 0 &&
          away(node) * side < (bounds.width + node.bounds.width) / 2 + 2 * node.bounds.height,
      );
    const [less, more] = [beside(minuses, -1), beside(pluses, 1)];
    return less && more ? { figure, value: reading.value, less, more } : [];
  });
}

/** The stepper that a target is the field, the box or the caption of. */
export function stepperAt(screen: Screen, aim: Aim): Stepper | undefined {
  const node = nodeFor(screen, aim);
  if (!node) return undefined;
  const steppers = steppersOn(screen).filter(({ figure }) => figure.window === node.window);
  const own = steppers.filter(({ figure }) => treeOf(screen).lineage(figure).includes(node));
  const leads = steppers.map(({ less }) => less);
  const near = own.length > 0 || node.role === "textbox" ? [] : nextTo(screen, [node], leads, 0.06);
  const found = [...own, ...steppers.filter(({ less }) => near.includes(less))];
  return found.length === 1 ? found[0] : undefined;
}

/** Presses its buttons, and reads it back, until it has the value. */
export async function stepTo(
  ctx: StepContext,
  aim: Aim,
  first: Stepper,
  wanted: number,
  { noEffectDue }: CommandOptions,
): Promise<void> {
  const { session } = ctx;
  const name = nameOf(aim);
  const side = wanted > first.value ? "more" : "less";
  const seek = (screen: Screen): Match => matchOf(stepperAt(screen, aim)?.[side]);
  const now = (): number | undefined => stepperAt(session.screen, aim)?.value;
  for (let value = first.value, presses = 0; value !== wanted; presses++) {
    if (value < wanted !== (side === "more")) throw Stop.error("stepper.skips", { name, wanted, value });
    if (presses === mostPresses) throw Stop.error("stepper.too-far", { name, value, taps: mostPresses });
    const stuck = Stop.failed("gesture.at-limit", { name, upper: side === "more", value });
    if (stepperAt(session.screen, aim)?.[side].state.disabled) throw stuck;
    await actOn(ctx, aim.target, tapOn, { seek, noEffectDue });
    ctx.deadline.renew();
    await awaitCalm(ctx);
    await ctx.deadline.waitFor(() => (now() ?? value) !== value);
    const next = now();
    // At nought, many a stepper gives way to a single button.
    if (next === undefined && wanted === 0 && value === 1) return;
    if (next === undefined) throw Stop.error("stepper.unreadable", { name });
    if (next === value) throw stuck;
    value = next;
  }
  ctx.note(message("note.stepper", { value: wanted }));
}
