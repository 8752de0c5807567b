import type { Screen, ScreenNode, Stroke } from "@tapproof/protocol";
import type { Target } from "@tapproof/results";
import { Stop } from "../../core/stop.ts";
import { describeTarget, sentence } from "../../locate/explain.ts";
import { locate, type Match } from "../../locate/locate.ts";
import type { StepContext } from "../../step/context.ts";
import { awaitTarget, handleOf } from "../reach/targets.ts";

/** One of a gesture's targets. A recording, or the agent, has its own way to find it. */
export interface Aim {
  target: Target;
  seek?: (screen: Screen) => Match;
}

export const find = (screen: Screen, { target, seek }: Aim): Match =>
  seek?.(screen) ?? locate(screen, target);

export const nameOf = ({ target }: Aim): string => sentence(describeTarget(target));

export const awaitAim = (run: StepContext, { target, seek }: Aim): Promise<ScreenNode> =>
  awaitTarget({ ...run, seek }, target);

/** A gesture is sent whole, so all that it touches must be in view at once. */
async function awaitAll(run: StepContext, aims: Aim[]): Promise<ScreenNode[]> {
  for (let round = 1; ; round++) {
    await run.clearInterrupts();
    for (const aim of aims.toReversed()) await awaitAim(run, aim);
    const nodes = aims.map((aim) => {
      const match = find(run.session.screen, aim);
      return match.kind === "one" && match.node.visibility === "visible" ? match.node : undefined;
    });
    if (nodes.every((node) => node !== undefined)) return nodes;
    const apart = aims[nodes.indexOf(undefined)];
    if (round > 1 && apart)
      throw new Stop(
        "error",
        `${nameOf(apart)} is not in view together with the gesture's other targets.\nScroll until they all are, or go in several steps.`,
      );
  }
}

export interface Touch {
  strokes: Stroke[];
  withinMs?: number;
}

/** Answers false if one of the nodes had moved or gone, and so nothing was done. */
export async function play(
  run: StepContext,
  touch: Touch,
  nodes: ScreenNode[],
  reactionDue: boolean,
): Promise<boolean> {
  const outcome = await run.session.act(
    { kind: "gesture", ...touch, nodes: [...new Set(nodes)].map(handleOf) },
    { reactionDue, aside: run.aside },
  );
  return outcome.kind === "done";
}

/** Makes a gesture on its targets, and finds them again if they have moved or been redrawn meanwhile. */
export async function touchAll(
  run: StepContext,
  aims: Aim[],
  touchFor: (nodes: ScreenNode[], screen: Screen) => Touch,
): Promise<void> {
  for (let tries = 1; ; tries++) {
    const nodes = await awaitAll(run, aims);
    if (await play(run, touchFor(nodes, run.session.screen), nodes, !run.noEffectDue)) return;
    if (tries >= 3 && run.services.now() >= run.deadline)
      throw new Stop(
        "error",
        "The gesture's targets had moved or were covered each time it was about to begin.",
      );
  }
}
