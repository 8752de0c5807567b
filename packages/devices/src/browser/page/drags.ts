import { centre, type Direction, intersect, type Point, type Rect } from "@tapproof/protocol";
import type { Drag } from "../report.ts";
import { overflowRoot, slack, toScreen, viewport } from "./clipping.ts";
import { boxOf, holds, innermostAt, lineage, native, stackAt } from "./dom.ts";
import { type Axis, axes, beyond, roundingPx } from "./dragged-lists.ts";
import type { PageNode } from "./page-node.ts";

/* Where a finger must go to move a list that a script moves. */

/** A script may take a shorter drag for a tap. */
const shortestDrag = 40;
/** Scripts let go of a finger that comes nearer to the display's edge. */
const edgeMargin = 20;

function dragOn(box: Element, axis: Axis, by: number): Drag | undefined {
  const { size } = axes[axis];
  const view = viewport();
  const lane = intersect(boxOf(box), view);
  const sign = Math.sign(by);
  // A bar may lie over the end of the box.
  const from = [0.35, 0.15, -0.1]
    .map((share): Point => ({ ...centre(lane), [axis]: centre(lane)[axis] + sign * share * lane[size] }))
    .find((point) => stackAt(box, point).some((top, depth) => depth === 0 && holds(box, top)));
  if (!from) return undefined;
  const end = from[axis] - sign * Math.max(shortestDrag, Math.abs(by));
  const to = Math.min(view[axis] + view[size] - edgeMargin, Math.max(view[axis] + edgeMargin, end));
  const onScreen = (point: Point): Point => centre(toScreen({ ...point, width: 0, height: 0 }));
  return { from: onScreen(from), to: onScreen({ ...from, [axis]: to }) };
}

/** The drag that moves a list by most of its view: the innermost that has more that way, at the node or else mid-view. */
export function dragAlong(from: Element | undefined, direction: Direction): Drag | undefined {
  const axis = direction === "up" || direction === "down" ? "y" : "x";
  const start = from ?? innermostAt(centre(viewport())) ?? overflowRoot();
  const box = [...lineage(start)].find((at) => slack(at, getComputedStyle(at))[axis] > 1);
  if (!box) return undefined;
  const [back = 0, on = 0] = beyond(box, axis) ?? [];
  const step = 0.7 * intersect(boxOf(box), viewport())[axes[axis].size];
  // A pull past the end may bring more rows. One past the start would refresh the list.
  if (direction === "down" || direction === "right")
    return on > roundingPx ? dragOn(box, axis, step) : undefined;
  return back > roundingPx ? dragOn(box, axis, -Math.min(step, back + shortestDrag / 2)) : undefined;
}

/** The boxes around an element, as far as it moves with them. A dialog that is pinned to the display moves with none. */
function carriersOf(element: Element): Element[] {
  const line = [...lineage(element)];
  const pinned = line.findIndex(
    (at) =>
      at instanceof HTMLElement && getComputedStyle(at).position === "fixed" && !native(at).offsetParent,
  );
  return line.slice(1, pinned < 0 ? undefined : pinned + 1);
}

/** The outermost of the lists around a node that has it out of view is dragged first. */
export function dragTowards({ element }: PageNode): Drag | undefined {
  let wanted: Rect | undefined;
  let drag: Drag | undefined;
  for (const box of carriersOf(element)) {
    let around = false;
    for (const axis of ["x", "y"] as const) {
      const reach = beyond(box, axis);
      if (!reach) continue;
      wanted ??= boxOf(element);
      const room = intersect(boxOf(box), viewport());
      const off = centre(wanted)[axis] - centre(room)[axis];
      const by = Math.max(-reach[0] - shortestDrag / 2, Math.min(reach[1] + shortestDrag / 2, off));
      const canGo = (off < 0 ? reach[0] : reach[1]) > roundingPx;
      // Near an edge, a bar may be lying over it.
      const away = Math.abs(off) > 0.35 * room[axes[axis].size];
      if (away && canGo) drag = dragOn(box, axis, by) ?? drag;
      around = true;
    }
    if (around) wanted = boxOf(box);
  }
  return drag;
}

/** The browser would scroll a script's list too, behind the script's back and as no finger could. */
export function withListsHeld({ element }: PageNode, scroll: () => void): void {
  const held = [...lineage(element)]
    .filter((box) => beyond(box, "x") ?? beyond(box, "y"))
    .map((box) => ({ box, left: native(box).scrollLeft, top: native(box).scrollTop }));
  scroll();
  for (const { box, ...offset } of held) native(box).scrollTo({ ...offset, behavior: "instant" });
}
