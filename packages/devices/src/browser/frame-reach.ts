import {
  centre,
  type Direction,
  intersect,
  type NodeHandle,
  type Point,
  type Rect,
} from "@tapproof/protocol";
import type { FrameTree } from "./frame-tree.ts";
import type { PageFrame } from "./page-frame.ts";
import type { Aim, Drag } from "./report.ts";
import { isClear, pointOut, rectIn, rectOut } from "./stitch.ts";

/* Aiming and scrolling on a page that has frames. */

const gone: Aim = { kind: "refused", reason: "gone" };

/** The frame, then the one around it, and so on, short of the tab's own page. */
function outwards(frame: PageFrame): PageFrame[] {
  return frame.parent ? [frame, ...outwards(frame.parent)] : [];
}

export async function aimThrough(tree: FrameTree, handle: NodeHandle, guarded = false): Promise<Aim> {
  const frame = tree.holding(handle.ref);
  if (!frame) return gone;
  const path = outwards(frame);
  await Promise.all(path.map(({ parent }) => parent?.call("look")));
  const embeds = path.flatMap(({ embed }) => embed ?? []);
  if (embeds.length < path.length) return gone;
  const bounds = embeds.reduceRight((rect, embed) => rectIn(embed, rect), handle.bounds);
  const aim = (await frame.call("aim", { ...handle, bounds }, guarded)) ?? gone;
  if (aim.kind === "refused") return aim;

  let { point, lane } = aim;
  let box = frame.report?.nodes.find(({ ref }) => ref === handle.ref)?.bounds ?? bounds;
  for (const embed of embeds) {
    box = intersect(rectOut(embed, box), embed.view);
    lane = intersect(rectOut(embed, lane), embed.view);
    const clear = [pointOut(embed, point), centre(box)].find((at) => isClear(embed, at));
    if (!clear) return { kind: "refused", reason: "covered" };
    point = clear;
  }
  if (guarded && !aim.options && !aim.picker)
    await Promise.all(path.map(({ parent }) => parent?.call("guardEmbed")));
  return { ...aim, point, lane };
}

/** The innermost frame under the middle of the display. */
function inMiddle(tree: FrameTree, frame: PageFrame, display: Rect): PageFrame {
  for (const child of tree.shown) {
    const { parent, embed } = child;
    if (parent === frame && embed && isClear(embed, centre(display)))
      return inMiddle(tree, child, rectIn(embed, display));
  }
  return frame;
}

/** The drag that moves a list on, or with no direction the one that brings a node nearer. A frame stands for its page. */
export async function dragThrough(
  tree: FrameTree,
  ref: number | undefined,
  direction?: Direction,
): Promise<Drag | undefined> {
  const named = direction && tree.shown.find(({ owner }) => owner === ref);
  const frame = named ?? tree.holding(ref ?? 0);
  if (!frame) return undefined;
  // Where the frame lies may have changed with the scroll that came before.
  await Promise.all(outwards(frame).map(({ parent }) => parent?.call("look")));
  const drag = await frame.call("drag", named ? undefined : ref, direction);
  const embeds = outwards(frame).flatMap(({ embed }) => embed ?? []);
  const out = (point: Point): Point => embeds.reduce((at, embed) => pointOut(embed, at), point);
  return drag && { from: out(drag.from), to: out(drag.to) };
}

/** As under a finger, a frame that can go no further passes the scroll on to the page around it. */
export async function scrollThrough(
  tree: FrameTree,
  display: Rect,
  direction: Direction,
  ref: number | undefined,
): Promise<boolean> {
  const named = tree.shown.find(({ owner }) => owner === ref);
  let frame = ref === undefined ? inMiddle(tree, tree.main, display) : (named ?? tree.holding(ref));
  for (let from = named ? undefined : ref; frame; from = frame.owner, frame = frame.parent) {
    if (await frame.call("scroll", direction, from)) return true;
  }
  return false;
}
