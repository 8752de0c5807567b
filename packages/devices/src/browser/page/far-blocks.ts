import { area, intersect, type Rect, union } from "@tapproof/protocol";
import { viewport } from "./clipping.ts";
import type { Context } from "./context.ts";
import { boxOf, holds, native } from "./dom.ts";
import { type Draft, isDraft, type Piece } from "./draft.ts";
import { oncePerReading } from "./reading.ts";
import { sightSign, valueSign } from "./staleness.ts";

/*
 * On a large page, what was read of a block that is out of view is used again until something could have changed it.
 * What is in view is always read anew.
 */

/** What a walk has passed, in order. A block's share is a stretch of each list. */
export interface Trail {
  elements: Element[];
  /** One for each element. */
  signs: number[];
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
  /** Its fields and pictures, each with its `valueSign`. */
  values: [Element, string][];
  /** The `frameOf` its parent when it was last measured. */
  frame?: string;
}

export interface Blocks {
  kept: WeakMap<Node, Block>;
  /** Something has happened on the page since the last reading. */
  stirred: boolean;
}

const stamps = new WeakMap<Node, number>();
let lastStamp = 0;

export function forget({ kept }: Blocks, node: Node): void {
  kept.delete(node);
  stamps.delete(node);
}

const fewestRows = 20;

/** While this stays the same, no row of a long list has moved. Undefined for anything but such a list. */
const frameOf = oncePerReading((list: Element | null): string | undefined => {
  if (!list || native(list).childElementCount < fewestRows) return undefined;
  if (!stamps.has(list)) stamps.set(list, ++lastStamp);
  const { scrollLeft, scrollTop, scrollWidth, scrollHeight, lastElementChild } = native(list);
  const places = [boxOf(list), lastElementChild && boxOf(lastElementChild), viewport()];
  return JSON.stringify([stamps.get(list), scrollLeft, scrollTop, scrollWidth, scrollHeight, places]);
});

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
  blocks.kept.delete(element);
  const [first] = pieces;
  if (!first || !pieces.every(isDraft) || !isDraft(first) || isInView(first.rect)) return;
  const { x, y, width, height } = boxOf(element);
  const box = { x, y, width, height };
  const extent = area(box) > 0 && !isInView(box) ? extentOf(pieces, box) : undefined;
  const positioned = trail.positioned.slice(mark[1]);
  if (!extent || isInView(extent) || !positioned.every((inner) => movesWith(element, inner))) return;
  const [elements, signs] = [trail.elements.slice(mark[0]), trail.signs.slice(mark[0])];
  const share = { elements, signs, positioned, untouchables: trail.untouchables.slice(mark[2]) };
  const values = elements.flatMap((inner): Block["values"] => {
    const sign = valueSign(inner);
    return sign === undefined ? [] : [[inner, sign]];
  });
  blocks.kept.set(element, {
    values,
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

function sameRect(a: Rect, b: Rect): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

/** Moves the block to where its element is now. False if that has another size, or has come into view. */
function follows(block: Block, element: Element, outer: Context): boolean {
  const frame = frameOf(native(element).parentElement);
  if (frame && frame === block.frame && sameRect(block.outer.clip.reach, outer.clip.reach)) return true;
  const { x, y, width, height } = boxOf(element);
  // Far down a page, a box is measured to a fraction of a pixel only.
  if (Math.abs(width - block.box.width) + Math.abs(height - block.box.height) > 0.1) return false;
  const [right, down] = [x - block.box.x, y - block.box.y];
  const shift = (rect: Rect): Rect => ({
    x: rect.x + right,
    y: rect.y + down,
    width: rect.width,
    height: rect.height,
  });
  const extent = shift(block.extent);
  if (isInView(extent) || Math.abs(reachableOf(extent, outer) - block.reachable) > extent.width) return false;
  if (right !== 0 || down !== 0) block.drafts = block.drafts.map((draft) => moved(draft, shift));
  Object.assign(block, { extent, box: shift(block.box), frame, outer });
  return true;
}

/** The element's drafts where it is now, if it is still out of view and the browser knows of no change to it. */
export function reuse(
  { kept, stirred }: Blocks,
  element: Element,
  outer: Context,
  trail: Trail,
): Draft[] | undefined {
  const block = kept.get(element);
  if (!block || !sameContext(block.outer, outer) || !follows(block, element, outer)) return undefined;
  const { elements, signs, positioned, untouchables } = block.trail;
  if (stirred && elements.some((inner, index) => sightSign(inner) !== signs[index])) return undefined;
  if (block.values.some(([inner, sign]) => valueSign(inner) !== sign)) return undefined;

  for (const draft of block.drafts) draft.far = true;
  for (const inner of elements) trail.elements.push(inner);
  for (const sign of signs) trail.signs.push(sign);
  for (const inner of positioned) trail.positioned.push(inner);
  for (const inner of untouchables) trail.untouchables.push(inner);
  return block.drafts;
}
