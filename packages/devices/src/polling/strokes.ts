import { message } from "@tapproof/messages";
import {
  area,
  centre,
  type Direction,
  intersect,
  opposite,
  type Point,
  type Rect,
  type Screen,
  type ScreenNode,
  type Stroke,
  treeOf,
} from "@tapproof/protocol";
import { unsupported } from "./driver.ts";

const tapMs = 40;
/** From one of several taps to the next, where there is time. */
const tapPeriodMs = 160;
const mostTaps = 200;

export const displayOf = ({ width, height }: Screen): Rect => ({ x: 0, y: 0, width, height });

export function press(point: Point, holdMs = tapMs, atMs = 0): Stroke {
  return [
    { ...point, atMs },
    { ...point, atMs: atMs + holdMs },
  ];
}

export function taps(point: Point, count: number, withinMs = Number.POSITIVE_INFINITY): Stroke[] {
  // A fifth of the time is left for the app to receive them.
  const periodMs = Math.floor(Math.min(tapPeriodMs, (0.8 * withinMs) / count));
  if (count > mostTaps || periodMs < 4) throw unsupported(message("phone.too-many-taps", { most: mostTaps }));
  const holdMs = Math.min(tapMs, Math.floor(periodMs / 2));
  return Array.from({ length: count }, (_, index) => press(point, holdMs, index * periodMs));
}

const within = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

/** Across most of the lane, or further if that is small, and clear of the edges where the system's gestures begin. */
function ends(screen: Screen, lane: Rect, direction: Direction, leastShare: number): [Point, Point] {
  const sign = direction === "down" || direction === "right" ? 1 : -1;
  const [axis, side] =
    direction === "left" || direction === "right" ? (["x", "width"] as const) : (["y", "height"] as const);
  const [middle, length, whole] = [centre(lane), lane[side], screen[side]];
  const inner = within(middle[axis] - sign * 0.3 * length, 0.1 * whole, 0.9 * whole);
  const from = within(inner, middle[axis] - 0.45 * length, middle[axis] + 0.45 * length);
  const to = within(from + sign * Math.max(0.6 * length, leastShare * whole), 0, whole - 1);
  return [
    { ...middle, [axis]: from },
    { ...middle, [axis]: to },
  ];
}

/** Clear of the bars at the top and bottom, and of a keyboard. */
function middleOf({ width, height, keyboard }: Screen): Rect {
  return { x: 0, y: 0.15 * height, width, height: (keyboard ? 0.35 : 0.7) * height };
}

/** A swipe on a short text is meant for the row or the slide that holds it. */
export function swipe(screen: Screen, direction: Direction, node?: ScreenNode): Stroke {
  const row =
    node &&
    treeOf(screen)
      .lineage(node)
      .find(({ bounds }) => bounds.width >= screen.width / 2);
  const lane = node
    ? intersect({ ...(row ?? node).bounds, y: node.bounds.y, height: node.bounds.height }, displayOf(screen))
    : middleOf(screen);
  const [from, to] = ends(screen, lane, direction, 0.35);
  return [
    { ...from, atMs: 0 },
    { ...to, atMs: 250 },
  ];
}

/** The list around `node`, or else the largest. */
function listOf(screen: Screen, node?: ScreenNode): ScreenNode | undefined {
  const scrolls = ({ visibility, state, role }: ScreenNode): boolean =>
    visibility === "visible" && (state.scrollable === true || role === "surface");
  const around = node && treeOf(screen).lineage(node).find(scrolls);
  return around ?? screen.nodes.filter(scrolls).sort((a, b) => area(b.bounds) - area(a.bounds))[0];
}

/** A drag that rests before it lifts, so that it does not fling and skip rows. `direction` is where the view goes. */
export function scroll(screen: Screen, direction: Direction, node?: ScreenNode): Stroke[] {
  const list = listOf(screen, node);
  // A drag down on a page that has nothing to scroll would only refresh it.
  if (!list && direction === "up") return [];
  const clear = list && intersect(list.bounds, middleOf(screen));
  const lane =
    clear && area(clear) > 0 ? clear : list ? intersect(list.bounds, displayOf(screen)) : middleOf(screen);
  const [from, to] = ends(screen, lane, opposite[direction], 0);
  return [
    [
      { ...from, atMs: 0 },
      { ...to, atMs: 400 },
      { ...to, atMs: 600 },
    ],
  ];
}

/** Which way the view must go to show a node. A WebView gives one that is scrolled away only the edge it lies beyond. */
export function towards(screen: Screen, node: ScreenNode): Direction {
  const view = listOf(screen, node)?.bounds ?? displayOf(screen);
  const { x, y, width, height } = node.bounds;
  if (height > 0 && x >= view.x + view.width) return "right";
  if (height > 0 && x + width <= view.x) return "left";
  if (x + y + width + height > 0) return centre(node.bounds).y < centre(view).y ? "up" : "down";
  const shown = screen.nodes.findLastIndex(
    ({ visibility, parent }) => visibility === "visible" && parent === node.parent,
  );
  return screen.nodes.indexOf(node) < shown ? "up" : "down";
}
