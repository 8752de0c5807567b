import { area, holdsPoint, intersect, type Point, type Rect, type ScreenNode } from "@tapproof/protocol";
import type { View } from "./view.ts";

/** A view with what it takes from the views around it. */
export interface Placed {
  view: View;
  parent?: Placed;
  /** Its way down from the window, which is all that a page source has for an identity. */
  path: string;
  depth: number;
  children: Placed[];
  /** The nearest box around it that scrolls. */
  scroller?: Placed;
  holdsText: boolean;
  /** Absent if the view is hidden. */
  visibility?: ScreenNode["visibility"];
  /** Where a finger can reach it, best first. */
  points: Point[];
}

/** Only this many of the largest views are tested as covers, which keeps the cost linear. */
const mostOccluders = 64;
const probeShares = [
  [0.5, 0.5],
  [0.5, 0.15],
  [0.5, 0.85],
  [0.15, 0.5],
  [0.85, 0.5],
] as const;

function add(view: View, path: string, parent: Placed | undefined, all: Placed[], short: Shorten): Placed {
  const node: Placed = {
    view,
    parent,
    path: short(path),
    depth: (parent?.depth ?? 0) + 1,
    children: [],
    scroller: parent?.view.scrollable ? parent : parent?.scroller,
    holdsText: view.text !== undefined,
    points: [],
  };
  all.push(node);
  const twins = new Map<string, number>();
  for (const child of view.children) {
    // A pager keeps the pages on either side laid out, but nobody thinks of them as part of this one.
    if (view.type.includes("ViewPager") && !child.shown) continue;
    const name = `${child.type}#${child.id ?? ""}`;
    twins.set(name, (twins.get(name) ?? 0) + 1);
    node.children.push(add(child, `${node.path}/${name}[${twins.get(name)}]`, node, all, short));
  }
  node.holdsText ||= node.children.some((child) => child.holdsText);
  return node;
}

function lineage(node: Placed): Placed[] {
  const line: Placed[] = [];
  for (let at: Placed | undefined = node; at; at = at.parent) line.push(at);
  return line;
}

/** A source does not say what is painted. A box that takes touches and has words of its own very likely is. */
function isOpaque({ view, holdsText }: Placed): boolean {
  return view.shown && holdsText && (view.web ? view.role === "dialog" : view.clickable && view.order > 0);
}

function isDrawnOver(upper: Placed, lower: Placed): boolean {
  if (upper.view.role === "dialog") {
    const apart =
      !lineage(lower).some(({ view }) => view.role === "dialog") && !lineage(upper).includes(lower);
    return lower.view.web && apart;
  }
  let [a, b] = [upper, lower];
  while (a.parent && a.depth > b.depth) a = a.parent;
  while (b.parent && b.depth > a.depth) b = b.parent;
  while (a.parent && b.parent && a.parent !== b.parent) [a, b] = [a.parent, b.parent];
  return a.view.order > b.view.order;
}

/** The largest child of a `DrawerLayout` is the page, and any other that shows is an open drawer. */
function isBehindDrawer(node: Placed): boolean {
  const siblings = node.parent?.view.type.endsWith("DrawerLayout") ? node.parent.children : [];
  const others = siblings.filter((other) => other !== node);
  return (
    others.every(({ view }) => area(view.bounds) < area(node.view.bounds)) &&
    others.some(({ view, holdsText }) => view.shown && holdsText && area(view.bounds) > 0)
  );
}

function isScrolledAway({ view, scroller }: Placed): boolean {
  if (view.web) return true;
  if (!scroller) return false;
  const [box, around] = [view.bounds, scroller.view.bounds];
  // A box of no size in the midst of the list is collapsed.
  const midHeight = box.y > around.y && box.y < around.y + around.height;
  const midWidth = box.x > around.x && box.x < around.x + around.width;
  return area(box) > 0 || !(midHeight && (box.width > 0 || midWidth));
}

/** Gives a short name for a long path. */
type Shorten = (path: string) => string;

/** Judges what shows of one window. `covers` are the boxes of the windows over it. */
export function place(root: View, name: string, display: Rect, covers: Rect[], short: Shorten): Placed {
  const all: Placed[] = [];
  const top = add(root, name, undefined, all, short);
  const occluders = all
    .filter(isOpaque)
    .sort((a, b) => area(b.view.bounds) - area(a.view.bounds))
    .slice(0, mostOccluders);
  const behindDrawer = new Set<Placed | undefined>();
  for (const node of all) {
    if (behindDrawer.has(node.parent) || isBehindDrawer(node)) behindDrawer.add(node);
    const { view, scroller } = node;
    const onDisplay = intersect(view.bounds, display);
    const box = scroller ? intersect(onDisplay, scroller.view.bounds) : onDisplay;
    // A WebView squeezes what is scrolled away into a line at its edge.
    if (area(box) === 0 || (view.web && Math.min(box.width, box.height) <= 2)) {
      if (isScrolledAway(node)) node.visibility = "offscreen";
      continue;
    }
    const uncovered = probeShares
      .map(([across, down]) => ({ x: box.x + box.width * across, y: box.y + box.height * down }))
      .filter((point) => !covers.some((cover) => holdsPoint(cover, point)));
    if (!view.shown) {
      // Both platforms also call a view invisible when something lies over it, such as a bar over a list's end.
      if (uncovered.length < probeShares.length) node.visibility = "covered";
      else if (scroller?.view.shown && isNearEnd(box, scroller.view.bounds)) node.visibility = "offscreen";
      continue;
    }
    const over = occluders
      .filter((upper) => area(intersect(upper.view.bounds, box)) > 0 && isDrawnOver(upper, node))
      .map((upper) => upper.view.bounds);
    node.points = uncovered.filter((point) => !over.some((cover) => holdsPoint(cover, point)));
    node.visibility = node.points.length === 0 || behindDrawer.has(node) ? "covered" : "visible";
  }
  return top;
}

function isNearEnd(box: Rect, list: Rect): boolean {
  const share = (box.y + box.height / 2 - list.y) / list.height;
  return share < 0.12 || share > 0.88;
}
