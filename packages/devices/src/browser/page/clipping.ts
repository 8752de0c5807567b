import { area, intersect, type Rect } from "@tapproof/protocol";
import { boxOf, native } from "./dom.ts";
import { dragSlack } from "./dragged-lists.ts";
import { oncePerReading } from "./reading.ts";

export { mostlyInside } from "../legible.ts";

export interface Clip {
  /** What shows now. */
  view: Rect;
  /** What scrolling can bring into view. */
  reach: Rect;
  scrolls: boolean;
}

const nowhere: Rect = { x: 0, y: 0, width: 0, height: 0 };

export const viewport = oncePerReading((): Rect => {
  const { offsetLeft = 0, offsetTop = 0, width = innerWidth, height = innerHeight } = visualViewport ?? {};
  return { x: offsetLeft, y: offsetTop, width, height };
});

export const scale = oncePerReading((): number => visualViewport?.scale ?? 1);

export function toScreen(rect: Rect): Rect {
  const { x, y } = viewport();
  const by = scale();
  return {
    x: Math.round((rect.x - x) * by),
    y: Math.round((rect.y - y) * by),
    width: Math.round(rect.width * by),
    height: Math.round(rect.height * by),
  };
}

/** The element whose `overflow` is the viewport's: the body's counts if the root has none of its own. */
export const overflowRoot = oncePerReading((): Element => {
  const root = document.documentElement;
  return getComputedStyle(root).overflow === "visible" ? (document.body ?? root) : root;
});

export function fixedClip(): Clip {
  return { view: viewport(), reach: { x: 0, y: 0, width: innerWidth, height: innerHeight }, scrolls: false };
}

export function pageClip(): Clip {
  const style = getComputedStyle(overflowRoot());
  const { overflowX, overflowY } = style;
  const { scrollWidth, scrollHeight } = document.scrollingElement ?? document.documentElement;
  const { view, reach } = fixedClip();
  if (!/hidden|clip/.test(overflowX)) {
    reach.x = -scrollX - (document.dir === "rtl" ? scrollWidth - innerWidth : 0);
    reach.width = Math.max(scrollWidth, innerWidth);
  }
  if (!/hidden|clip/.test(overflowY)) {
    reach.y = -scrollY;
    reach.height = Math.max(scrollHeight, innerHeight);
  } else {
    const dragged = dragSlack(overflowRoot(), "y", style);
    reach.y -= dragged;
    reach.height += 2 * dragged;
  }
  return { view, reach, scrolls: area(reach) > area(view) + view.width };
}

/** How far a person can scroll the element along each axis. */
export function slack(element: Element, style: CSSStyleDeclaration): { x: number; y: number } {
  const own = native(element);
  return {
    x: /auto|scroll/.test(style.overflowX)
      ? own.scrollWidth - own.clientWidth
      : dragSlack(element, "x", style),
    y: /auto|scroll/.test(style.overflowY)
      ? own.scrollHeight - own.clientHeight
      : dragSlack(element, "y", style),
  };
}

export function narrowed({ view, reach, scrolls }: Clip, to: Rect): Clip {
  return { view: intersect(view, to), reach: intersect(reach, to), scrolls };
}

/** The clip on what is inside an element that does not let its contents overflow, or that contains its paint. */
export function clipInside(element: Element, style: CSSStyleDeclaration, outer: Clip): Clip {
  const own = boxOf(element);
  const contained = style.overflow === "visible";
  const box = {
    ...(style.overflowX === "visible" && !contained
      ? { x: -1e7, width: 2e7 }
      : { x: own.x, width: own.width }),
    ...(style.overflowY === "visible" && !contained
      ? { y: -1e7, height: 2e7 }
      : { y: own.y, height: own.height }),
  };
  const shown = intersect(box, outer.reach);
  if (shown.width < 2 || shown.height < 2) return { view: nowhere, reach: nowhere, scrolls: false };
  // A list can start at either end, so the slack is allowed for on both sides.
  const { x, y } = slack(element, style);
  return {
    view: intersect(box, outer.view),
    reach: { x: shown.x - x, y: shown.y - y, width: shown.width + 2 * x, height: shown.height + 2 * y },
    scrolls: outer.scrolls || x > 1 || y > 1,
  };
}
