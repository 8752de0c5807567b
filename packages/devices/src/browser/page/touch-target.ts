import { area, intersect, type Point, type Rect } from "@tapproof/protocol";
import { viewport } from "./clipping.ts";
import { boxOf, holds, innermostAt, lineage, native } from "./dom.ts";
import type { PageNode } from "./page-node.ts";

/* A clear layer hides nothing, yet takes the touches of all that is under it. */

export function fillsMostOfView(rect: Rect): boolean {
  return area(intersect(rect, viewport())) > 0.6 * area(viewport());
}

function labelAround(element: Element): HTMLLabelElement | undefined {
  return [...lineage(element)].find((at) => at instanceof HTMLLabelElement);
}

/** A label hands its touches to its field, and a clear field is often laid over the control that is drawn for it. */
function actsFor(taker: Element, target: Element): boolean {
  const [label, takerLabel] = [labelAround(target), labelAround(taker)];
  if (label && (label === takerLabel || label.control === taker)) return true;
  if (takerLabel?.control && holds(takerLabel.control, target)) return true;
  const [, holder] = lineage(taker);
  return native(taker).matches("input, select, textarea") && holder !== undefined && holds(holder, target);
}

/** A box in a row, or the tab that is open, may leave its touches to what is around it. A button that does is dead. */
function defersTo(taker: Element, { element, role, state }: PageNode): boolean {
  const defers = getComputedStyle(element).pointerEvents === "none" && holds(taker, element);
  const pressed = (role === "button" || role === "link") && !state.selected;
  return defers && !pressed && taker !== document.body && taker !== document.documentElement;
}

/** Whether a touch there would reach the node. `control` is the node itself, or the button or row that it is in. */
export function takesTouch(pageNode: PageNode, control: PageNode | undefined, point: Point): boolean {
  const taker = innermostAt(point);
  const { element } = control ?? pageNode;
  if (!taker) return false;
  if (holds(element, taker) || actsFor(taker, element)) return true;
  if (control) return defersTo(taker, control);
  // Plain words only mark a place, such as a card whose link is stretched over it. A layer over the page is no part of that.
  const over = [...lineage(taker)].filter((at) => !holds(at, element));
  return !over.some((at) => getComputedStyle(at).position === "fixed" || fillsMostOfView(boxOf(at)));
}
