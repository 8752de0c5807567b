import { centre, intersect, type Point, type ScreenNode } from "@tapproof/protocol";
import { mostlyInside } from "./clipping.ts";
import { holds, lineage, native, stackAt, styleOf, tidy } from "./dom.ts";
import type { Fragment } from "./inline-text.ts";
import type { PageNode } from "./page-node.ts";
import { blendsIn, coverAt, staysPut } from "./paint.ts";
import { oncePerReading } from "./reading.ts";
import type { Walk } from "./walk.ts";

/* Asks hit tests whether a node in view is painted, and whether anything is painted over it. */

/** The places to look at, or tap, a node: the middle of its words first. None if it is out of view. */
export function pointsOn({ phrase, rect, clip, state }: PageNode): Point[] {
  if (!mostlyInside(rect, clip.view)) return [];
  const lines = phrase?.fragments.flatMap((fragment) => fragment.boxes) ?? [];
  const points = lines
    .filter((line) => mostlyInside(line, clip.view))
    .map((line) => centre(intersect(line, clip.view)));
  if (phrase && !state.clickable) return points.slice(0, 3);
  const box = intersect(rect, clip.view);
  const at = (across: number, down: number): Point => ({
    x: box.x + box.width * across,
    y: box.y + box.height * down,
  });
  return phrase ? points.slice(0, 1) : [at(0.5, 0.5), at(0.2, 0.5), at(0.8, 0.5), at(0.5, 0.2), at(0.5, 0.8)];
}

/** A hit test follows the painting, through every clip and turn, but passes over what takes no touches. */
function answersHitTests(element: Element, { modal }: Walk): boolean {
  const { pointerEvents, display, lineHeight } = styleOf(element);
  // Letters that stand out of their line are painted, and cannot be hit.
  if (Number.parseFloat(lineHeight) < 8) return false;
  if (pointerEvents === "none" || /^(contents|table-(?!cell)|ruby)/.test(display)) return false;
  const frozen = document.documentElement.matches(":is(:active-view-transition)");
  const isInert = (at: Element): boolean =>
    native(at).hasAttribute("inert") || styleOf(at).getPropertyValue("interactivity") === "inert";
  return !frozen && (!modal || holds(modal, element)) && ![...lineage(element)].some(isInert);
}

/** The pieces of a text in view that have the very colour of what is behind them. */
const blending = oncePerReading(({ phrase, clip }: PageNode): Fragment[] =>
  (phrase?.fragments ?? []).filter(({ element, boxes, generated }) => {
    const line = boxes.find((box) => mostlyInside(box, clip.view));
    return line && !generated && blendsIn(element, centre(intersect(line, clip.view)));
  }),
);

export function inkedText(pageNode: PageNode): string | undefined {
  const without = (text: string | undefined, piece: Fragment): string | undefined =>
    tidy(text?.replace(piece.text.trim(), " "));
  return blending(pageNode).reduce(without, pageNode.phrase?.text);
}

type Visibility = ScreenNode["visibility"] | "unpainted" | "inkless";

export function visibilityOf(pageNode: PageNode, walk: Walk): Visibility {
  const points = pointsOn(pageNode);
  if (points.length === 0) return "offscreen";
  const fragments = pageNode.phrase?.fragments ?? [];
  const inked = fragments[0]?.element ?? pageNode.element;
  const owners = [inked, ...fragments.map(({ element }) => element)];
  let cover: Element | undefined;
  for (const point of points) {
    const stack = stackAt(inked, point);
    const found = stack.some((at) => owners.some((owner) => holds(owner, at)));
    if (!found && !fragments[0]?.generated && owners.every((owner) => answersHitTests(owner, walk))) continue;
    cover = coverAt(inked, point, stack);
    if (!cover)
      return pageNode.phrase && blending(pageNode).length === fragments.length ? "inkless" : "visible";
  }
  if (!cover) return "unpainted";
  return pageNode.clip.scrolls && staysPut(cover, pageNode.element) ? "offscreen" : "covered";
}
