import {
  centre,
  type Direction,
  intersect,
  type NodeHandle,
  type Rect,
  type ScreenNode,
} from "@tapproof/protocol";
import { type Aim, scrolledEvent } from "../report.ts";
import { overflowRoot, slack, toScreen, viewport } from "./clipping.ts";
import { boxOf, holds, innermostAt, lineage, native, stackAt } from "./dom.ts";
import type { PageNode } from "./page-node.ts";
import type { Snapshot } from "./snapshot.ts";
import { takesTouch } from "./touch-target.ts";
import { pointsOn } from "./visibility.ts";

/* Finding where a finger must go, and bringing that place into view. */

function firstInView(pageNode: PageNode): PageNode | undefined {
  if (pageNode.phrase && pointsOn(pageNode).length > 0) return pageNode;
  for (const child of pageNode.children) {
    const found = child.state.clickable ? undefined : firstInView(child);
    if (found) return found;
  }
  return undefined;
}

/** A swipe on a short text is meant for the row or the slide that holds it. */
function laneOf({ rect, element }: PageNode): Rect {
  const row = [...lineage(element)].map((at) => boxOf(at)).find(({ width }) => width >= viewport().width / 2);
  return row && row.width > rect.width
    ? { x: row.x, width: row.width, y: rect.y, height: rect.height }
    : rect;
}

/** A finger on the place where the node was read to be would land on it now. */
export function isUnderFinger(pageNode: PageNode | undefined): boolean {
  const point = pageNode && pointsOn(firstInView(pageNode) ?? pageNode)[0];
  const top = point && stackAt(pageNode.element, point)[0];
  return top !== undefined && pageNode !== undefined && holds(pageNode.element, top);
}

/** The node itself, or the button or row around it. */
function controlOf(node: ScreenNode | undefined, snapshot: Snapshot): PageNode | undefined {
  if (!node || node.state.clickable) return node && snapshot.pageNodes.get(node.ref);
  return controlOf(
    snapshot.nodes.find(({ ref }) => ref === node.parent),
    snapshot,
  );
}

export function aim(snapshot: Snapshot, handle: NodeHandle): Aim {
  const { nodes, pageNodes } = snapshot;
  const node = nodes.find(({ ref }) => ref === handle.ref);
  const pageNode = pageNodes.get(handle.ref);
  if (!node || !pageNode) return { kind: "refused", reason: "gone" };
  if (handle.text !== undefined && node.text !== handle.text) return { kind: "refused", reason: "gone" };
  const [was, is] = [centre(handle.bounds), centre(node.bounds)];
  if (Math.abs(was.x - is.x) > node.bounds.width / 2 || Math.abs(was.y - is.y) > node.bounds.height / 2) {
    return { kind: "refused", reason: "moved" };
  }
  // The middle of a card may be a button of its own, so its words are the safer place.
  const points = pointsOn(firstInView(pageNode) ?? pageNode);
  const { element } = pageNode;
  const control = controlOf(node, snapshot);
  const direct = points.find((at) => holds(element, innermostAt(at) ?? document.documentElement));
  const point = direct ?? points.find((at) => takesTouch(pageNode, control, at));
  if (!point || node.visibility !== "visible") return { kind: "refused", reason: "covered" };
  const { x, y } = toScreen({ ...point, width: 0, height: 0 });
  const options =
    element instanceof HTMLSelectElement && !element.disabled
      ? [...element.options].map((option) => ({
          text: option.hidden ? "" : option.label,
          selected: option.selected,
          disabled: option.matches(":disabled"),
        }))
      : undefined;
  const picker = element instanceof HTMLInputElement && /date|time|month|week|color|range/.test(element.type);
  return {
    kind: "aimed",
    point: { x, y },
    lane: toScreen(intersect(laneOf(pageNode), pageNode.clip.view)),
    oneCharacter: element instanceof HTMLInputElement && element.maxLength === 1,
    picker,
    draggable: [...lineage(element)].some((at) => native(at).getAttribute("draggable") === "true"),
    options,
  };
}

export function reveal(pageNode: PageNode): void {
  const element = pageNode.phrase?.fragments[0].element ?? pageNode.element;
  // A slot has no box of its own to scroll to.
  const boxed = [...lineage(element)].find((at) => getComputedStyle(at).display !== "contents");
  if (boxed) native(boxed).scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
}

export function pageScroller(): Element {
  return document.scrollingElement ?? document.documentElement;
}

export function pageScrolls(): boolean {
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = pageScroller();
  return scrollHeight > clientHeight + 1 || scrollWidth > clientWidth + 1;
}

/** Scrolls by most of what shows of the list, if a person could, and answers whether it moved. */
export function advance(direction: Direction, list: Element | undefined): boolean {
  if (!list) return false;
  const vertical = direction === "up" || direction === "down";
  const isPage = list === pageScroller();
  const style = getComputedStyle(isPage ? overflowRoot() : list);
  if (/hidden|clip/.test(vertical ? style.overflowY : style.overflowX)) return false;
  const shown = isPage ? viewport() : intersect(boxOf(list), viewport());
  const share = direction === "down" || direction === "right" ? 0.7 : -0.7;
  const by = vertical
    ? { top: share * (shown.height || native(list).clientHeight) }
    : { left: share * (shown.width || native(list).clientWidth) };
  const before = native(list).scrollTop + native(list).scrollLeft;
  native(list).scrollBy({ ...by, behavior: "instant" });
  const moved = Math.abs(native(list).scrollTop + native(list).scrollLeft - before) >= 1;
  if (moved) dispatchEvent(new Event(scrolledEvent));
  return moved;
}

/** Scrolls the innermost list that can still go that way, under the node or else under the middle of the view. */
export function scroll(direction: Direction, from: Element | undefined): boolean {
  const axis = direction === "up" || direction === "down" ? "y" : "x";
  const { x, y } = centre(viewport());
  const start = from ?? innermostAt({ x, y }) ?? document.documentElement;
  const lists = [...lineage(start)].filter((element) => slack(element, getComputedStyle(element))[axis] > 1);
  return [...lists, pageScroller()].some((list) => advance(direction, list));
}
