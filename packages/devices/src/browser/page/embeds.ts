import { area, centre, holdsPoint, intersect, type Rect } from "@tapproof/protocol";
import type { Embed } from "../report.ts";
import { scale, toScreen } from "./clipping.ts";
import { boxOf, native } from "./dom.ts";
import type { PageNode } from "./page-node.ts";
import { coversAt, staysPut } from "./paint.ts";

/* A frame is read by a script of its own. The page around it says where it lies, and what is painted over it. */

export function isEmbed({ role, element }: PageNode): boolean {
  return role === "surface" && element.localName !== "canvas";
}

function coversOf(pageNode: PageNode, view: Rect, suspects: Rect[]): Embed["covers"] {
  const found = new Map<Element, Rect>();
  for (const part of [view, ...suspects].map((rect) => intersect(rect, view))) {
    if (area(part) === 0) continue;
    const point = centre(part);
    for (const cover of coversAt(pageNode.element, point)) {
      const box = boxOf(cover);
      // A backdrop reaches beyond its element's box.
      const backdrop = native(cover).matches(":modal") || !holdsPoint(box, point);
      if (backdrop || !found.has(cover)) found.set(cover, backdrop ? view : box);
    }
  }
  return [...found].map(([cover, box]) => ({
    box: toScreen(box),
    passing: pageNode.clip.scrolls && staysPut(cover, pageNode.element),
  }));
}

/** `suspects` are the boxes of all that may lie over it. */
export function embedOf(ref: number, pageNode: PageNode, suspects: Rect[]): Embed {
  const { element, rect, clip } = pageNode;
  const style = getComputedStyle(element);
  const [left = 0, top = 0, right = 0, bottom = 0] = ["left", "top", "right", "bottom"].map((side) =>
    Number.parseFloat(style.getPropertyValue(`padding-${side}`)),
  );
  const zoom = rect.width / ((element as HTMLElement).offsetWidth || rect.width);
  const inside = {
    x: rect.x + (element.clientLeft + left) * zoom,
    y: rect.y + (element.clientTop + top) * zoom,
    width: (element.clientWidth - left - right) * zoom,
    height: (element.clientHeight - top - bottom) * zoom,
  };
  const view = intersect(inside, clip.view);
  return {
    ref,
    box: toScreen(inside),
    scale: zoom * scale(),
    view: toScreen(view),
    reach: toScreen(intersect(inside, clip.reach)),
    covers: coversOf(pageNode, view, suspects),
    addressed: element.matches(
      "[src]:not([src=''], [src^='about:'], [src^='javascript:']), [srcdoc], [data]",
    ),
  };
}
