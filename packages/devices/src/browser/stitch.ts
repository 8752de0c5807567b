import { centre, holdsPoint, intersect, type Point, type Rect, type ScreenNode } from "@tapproof/protocol";
import { mostlyInside } from "./legible.ts";
import type { Embed, PageReport } from "./report.ts";

/* Puts the nodes of a frame into those of the page that holds it. */

export function pointOut({ box, scale }: Embed, { x, y }: Point): Point {
  return { x: Math.round(box.x + x * scale), y: Math.round(box.y + y * scale) };
}

export function rectOut(embed: Embed, rect: Rect): Rect {
  const [width, height] = [Math.round(rect.width * embed.scale), Math.round(rect.height * embed.scale)];
  return { ...pointOut(embed, rect), width, height };
}

export function rectIn({ box, scale }: Embed, { x, y, width, height }: Rect): Rect {
  return { x: (x - box.x) / scale, y: (y - box.y) / scale, width: width / scale, height: height / scale };
}

/** A finger at this point of the outer page lands in the frame. */
export function isClear({ view, covers }: Embed, point: Point): boolean {
  return holdsPoint(view, point) && !covers.some(({ box }) => holdsPoint(box, point));
}

/** Undefined for what the outer page has cut off for good. */
function visibilityOf(
  leaf: ScreenNode,
  embed: Embed,
  owner: ScreenNode,
): ScreenNode["visibility"] | undefined {
  if (leaf.visibility === "covered") return "covered";
  if (leaf.visibility === "offscreen") return owner.visibility === "covered" ? "covered" : "offscreen";
  if (!mostlyInside(leaf.bounds, embed.reach)) return undefined;
  if (!mostlyInside(leaf.bounds, embed.view)) return owner.visibility === "covered" ? "covered" : "offscreen";
  const middle = centre(intersect(leaf.bounds, embed.view));
  const covers = embed.covers.filter(({ box }) => holdsPoint(box, middle));
  return covers.length === 0 ? "visible" : covers.every(({ passing }) => passing) ? "offscreen" : "covered";
}

/** The frame's own node, and then all that is in it. */
function placed(owner: ScreenNode, embed: Embed, { nodes: inner, scrolls }: PageReport): ScreenNode[] {
  // A recycled list has no row out of view.
  const scrollable = scrolls || inner.some(({ visibility }) => visibility === "offscreen") || undefined;
  const nodes = [
    { ...owner, role: "group" as const, state: { ...owner.state, scrollable } },
    ...inner.map((node) => ({
      ...node,
      parent: node.parent ?? owner.ref,
      window: node.window || owner.window,
      bounds: rectOut(embed, node.bounds),
      state: owner.state.live ? { ...node.state, live: true } : node.state,
    })),
  ];
  const parents = new Set(nodes.map(({ parent }) => parent));
  const inside = new Map<number | undefined, Set<string>>();
  const kept: ScreenNode[] = [];
  for (const node of nodes.toReversed()) {
    const seen = inside.get(node.ref);
    const ofGroup = seen && (["visible", "covered", "offscreen"] as const).find((one) => seen.has(one));
    const visibility =
      node.ref === owner.ref
        ? (ofGroup ?? owner.visibility)
        : parents.has(node.ref)
          ? ofGroup
          : visibilityOf(node, embed, owner);
    if (!visibility) continue;
    inside.set(node.parent, (inside.get(node.parent) ?? new Set()).add(visibility));
    kept.push({ ...node, visibility });
  }
  return kept.reverse();
}

/**
 * A frame that has no entry in `inner` stays a surface, a disabled one, which proves no text absent. One that has
 * `stalled` is unsure too: it still shows what it last drew.
 */
export function stitch(
  outer: PageReport,
  inner: ReadonlyMap<number, PageReport>,
  stalled: ReadonlySet<number>,
): PageReport {
  const embeds = new Map(outer.embeds?.map((embed) => [embed.ref, embed]));
  const nodes = outer.nodes.flatMap((node) => {
    const [embed, page] = [embeds.get(node.ref), inner.get(node.ref)];
    if (!embed) return node;
    if (page) return placed(node, embed, page);
    return { ...node, state: { ...node.state, disabled: true, unsure: stalled.has(node.ref) || undefined } };
  });
  const pages = [outer, ...inner.values()];
  // The browser draws no frames for one that is out of view, so what moved in it is never seen to stop.
  const moving = [...inner].some(([ref, page]) => page.moving && (embeds.get(ref)?.view.height ?? 0) > 0);
  return {
    ...outer,
    nodes,
    floating: pages.flatMap(({ floating }) => floating),
    sliding: pages.flatMap(({ sliding }) => sliding),
    animated: pages.flatMap(({ animated }) => animated),
    moving: outer.moving || moving,
  };
}
