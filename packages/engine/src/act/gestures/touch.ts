import type { Screen, ScreenNode, Stroke } from "@tapproof/protocol";
import { Stop } from "../../core/stop.ts";
import type { StepContext } from "../../step/context.ts";
import { type Aim, type CommandOptions, nameOf, nodeFor } from "../reach/aim.ts";
import { awaitTarget, handleOf } from "../reach/targets.ts";

/** A gesture is sent whole, so all that it touches must be in view at once. */
async function awaitAll(ctx: StepContext, aims: Aim[]): Promise<ScreenNode[]> {
  for (let round = 1; ; round++) {
    await ctx.clearInterrupts();
    for (const aim of aims.toReversed()) await awaitTarget(ctx, aim);
    const nodes = aims
      .map((aim) => nodeFor(ctx.session.screen, aim))
      .map((node) => (node?.visibility === "visible" ? node : undefined));
    if (nodes.every((node) => node !== undefined)) return nodes;
    const apart = aims[nodes.indexOf(undefined)];
    if (round > 1 && apart) throw Stop.error("gesture.targets-apart", { name: nameOf(apart) });
  }
}

export interface Touch {
  strokes: Stroke[];
  withinMs?: number;
}

/** Answers false if one of the nodes had moved or gone, and so nothing was done. */
export async function play(
  ctx: StepContext,
  touch: Touch,
  nodes: ScreenNode[],
  reactionDue: boolean,
): Promise<boolean> {
  const outcome = await ctx.session.act(
    { kind: "gesture", ...touch, nodes: [...new Set(nodes)].map(handleOf) },
    { reactionDue },
  );
  return outcome.kind === "done";
}

/** Makes a gesture on its targets, and finds them again if they have moved or been redrawn meanwhile. */
export async function touchAll(
  ctx: StepContext,
  aims: Aim[],
  { noEffectDue }: CommandOptions,
  touchFor: (nodes: ScreenNode[], screen: Screen) => Touch,
): Promise<void> {
  for (let tries = 1; ; tries++) {
    const nodes = await awaitAll(ctx, aims);
    if (await play(ctx, touchFor(nodes, ctx.session.screen), nodes, !noEffectDue)) return;
    if (tries >= 3 && ctx.deadline.passed) throw Stop.error("gesture.targets-moved");
  }
}
