import { area, intersect, type Rect, union } from "@tapproof/protocol";
import { viewport } from "./clipping.ts";
import type { Context } from "./context.ts";
import { boxOf, holds, native } from "./dom.ts";
import { type Draft, isDraft, type Piece } from "./draft.ts";
import { type Sign, signOf } from "./staleness.ts";

/*
 * On a large page, what was read of a block that is out of view is used again until something could have changed it.
 * What is in view is always read anew.
 */

/** What a walk has passed, in order. A block's share is a stretch of each list. */
export interface Trail {
  elements: Element[];
  /** One for each element. */
  signs: Sign[];
  positioned: Element[];
  untouchables: Element[];
}

export interface Block {
  drafts: Draft[];
  trail: Trail;
  outer: Context;
  box: Rect;
  /** The box around it and all that is in it, and how much of that scrolling can reach. */
  extent: Rect;
  reachable: number;
}

export type Blocks = WeakMap<Node, Block>;

export const emptyTrail = (): Trail => ({ elements: [], signs: [], positioned: [], untouchables: [] });

export type Mark = [elements: number, positioned: number, untouchables: number];

export function markOf({ elements, positioned, untouchables }: Trail): Mark {
  return [elements.length, positioned.length, untouchables.length];
}

const isInView = (rect: Rect): boolean => area(intersect(rect, viewport())) > 0;
const reachableOf = (rect: Rect, { clip }: Context): number => Math.round(area(intersect(rect, clip.reach)));

/** Undefined if it holds something that changes with no sign: a counter, a canvas or a frame. */
function extentOf(drafts: Draft[], around: Rect): Rect | undefined {
  let extent: Rect | undefined = around;
  for (const { rect, role, phrase, children } of drafts) {
    if (!extent || role === "surface" || phrase?.fragments.some(({ generated }) => generated?.counted))
      return undefined;
    extent = extentOf(children, union(extent, rect));
  }
  return extent;
}

function movesWith(block: Element, inner: Element): boolean {
  const { position } = getComputedStyle(inner);
  if (position === "relative" || (position === "absolute" && inner === block)) return true;
  const anchor = inner instanceof HTMLElement && position === "absolute" ? native(inner).offsetParent : null;
  return anchor !== null && holds(block, anchor);
}

/** Keeps what has just been read of an element, if it is such a block. `mark` is where its share of the trail begins. */
export function keep(
  blocks: Blocks,
  element: Element,
  outer: Context,
  pieces: Piece[],
  trail: Trail,
  mark: Mark,
): void {
  blocks.delete(element);
  const [first] = pieces;
  if (!first || !pieces.every(isDraft) || !isDraft(first) || isInView(first.rect)) return;
  const { x, y, width, height } = boxOf(element);
  const box = { x, y, width, height };
  const extent = area(box) > 0 && !isInView(box) ? extentOf(pieces, box) : undefined;
  const positioned = trail.positioned.slice(mark[1]);
  if (!extent || isInView(extent) || !positioned.every((inner) => movesWith(element, inner))) return;
  const [elements, signs] = [trail.elements.slice(mark[0]), trail.signs.slice(mark[0])];
  const share = { elements, signs, positioned, untouchables: trail.untouchables.slice(mark[2]) };
  blocks.set(element, {
    drafts: pieces,
    trail: share,
    outer,
    box,
    extent,
    reachable: reachableOf(extent, outer),
  });
}

function sameContext(a: Context, b: Context): boolean {
  return (
    a.opacity === b.opacity &&
    a.layer === b.layer &&
    a.pointer === b.pointer &&
    a.inherited.rtl === b.inherited.rtl &&
    a.inherited.live === b.inherited.live &&
    a.inherited.disabled === b.inherited.disabled
  );
}

function moved(draft: Draft, shift: (rect: Rect) => Rect): Draft {
  const { rect, clip, phrase, children } = draft;
  return {
    ...draft,
    rect: shift(rect),
    clip: { view: shift(clip.view), reach: shift(clip.reach), scrolls: clip.scrolls },
    phrase: phrase && { ...phrase, rect: shift(phrase.rect) },
    children: children.length > 0 ? children.map((child) => moved(child, shift)) : children,
  };
}

/** The element's drafts where it is now, if it is still out of view and the browser knows of no change to it. */
export function reuse(blocks: Blocks, element: Element, outer: Context, trail: Trail): Draft[] | undefined {
  const block = blocks.get(element);
  if (!block || !sameContext(block.outer, outer)) return undefined;
  const { x, y, width, height } = boxOf(element);
  // Far down a page, a box is measured to a fraction of a pixel only.
  if (Math.abs(width - block.box.width) + Math.abs(height - block.box.height) > 0.1) return undefined;
  const [right, down] = [x - block.box.x, y - block.box.y];
  const shift = (rect: Rect): Rect => ({
    x: rect.x + right,
    y: rect.y + down,
    width: rect.width,
    height: rect.height,
  });
  const extent = shift(block.extent);
  if (isInView(extent) || Math.abs(reachableOf(extent, outer) - block.reachable) > extent.width)
    return undefined;
  const { elements, signs, positioned, untouchables } = block.trail;
  if (elements.some((inner, index) => signOf(inner) !== signs[index])) return undefined;

  if (right !== 0 || down !== 0) {
    const drafts = block.drafts.map((draft) => moved(draft, shift));
    Object.assign(block, { drafts, extent, box: shift(block.box) });
  }
  for (const inner of elements) trail.elements.push(inner);
  for (const sign of signs) trail.signs.push(sign);
  for (const inner of positioned) trail.positioned.push(inner);
  for (const inner of untouchables) trail.untouchables.push(inner);
  return block.drafts;
}
