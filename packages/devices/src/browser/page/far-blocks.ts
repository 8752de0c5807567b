import { area, intersect, type Rect, union } from "@tapproof/protocol";
import { viewport } from "./clipping.ts";
import type { Context } from "./context.ts";
import { boxOf, holds, native } from "./dom.ts";
import { isPageNode, type PageNode, type Piece } from "./page-node.ts";
import { oncePerReading } from "./reading.ts";
import { valueSignature, visibilitySignature } from "./staleness.ts";

/*
 * On a large page, what was read of a block that is out of view is used again until something could have changed it.
 * What is in view is always read anew.
 */

/** What a walk of the DOM has visited, in order. A block owns one range of each list. */
export interface WalkLog {
  elements: Element[];
  /** The `visibilitySignature` of each element. */
  signs: number[];
  positioned: Element[];
  untouchables: Element[];
}

interface Block {
  pageNodes: PageNode[];
  walkLog: WalkLog;
  outer: Context;
  box: Rect;
  /** The box around it and all that is in it, and how much of that scrolling can reach. */
  extent: Rect;
  reachable: number;
  /** Its fields and pictures, each with its `valueSignature`. */
  values: [Element, string][];
  /** The `frameOf` its parent when it was last measured. */
  frame?: string;
}

export interface Blocks {
  kept: WeakMap<Node, Block>;
  /** Something has happened on the page since the last reading. */
  anyChange: boolean;
}

const stamps = new WeakMap<Node, number>();
let lastStamp = 0;

export function forget({ kept }: Blocks, node: Node): void {
  kept.delete(node);
  stamps.delete(node);
}

const fewestRows = 20;

/** A signature of a long list's layout: while it stays the same, no row has moved. Undefined for any other element. */
const frameOf = oncePerReading((list: Element | null): string | undefined => {
  if (!list || native(list).childElementCount < fewestRows) return undefined;
  if (!stamps.has(list)) stamps.set(list, ++lastStamp);
  const { scrollLeft, scrollTop, scrollWidth, scrollHeight, lastElementChild } = native(list);
  const places = [boxOf(list), lastElementChild && boxOf(lastElementChild), viewport()];
  return JSON.stringify([stamps.get(list), scrollLeft, scrollTop, scrollWidth, scrollHeight, places]);
});

export const emptyWalkLog = (): WalkLog => ({ elements: [], signs: [], positioned: [], untouchables: [] });

export type Mark = [elements: number, positioned: number, untouchables: number];

export function markOf({ elements, positioned, untouchables }: WalkLog): Mark {
  return [elements.length, positioned.length, untouchables.length];
}

const isInView = (rect: Rect): boolean => area(intersect(rect, viewport())) > 0;
const reachableOf = (rect: Rect, { clip }: Context): number => Math.round(area(intersect(rect, clip.reach)));

/** The box around these nodes. Undefined if one of them changes with no mutation: a counter, a canvas or a frame. */
function extentOf(pageNodes: PageNode[], around: Rect): Rect | undefined {
  let extent: Rect | undefined = around;
  for (const { rect, role, phrase, children } of pageNodes) {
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

/** Keeps what has just been read of an element, if it is a block out of view. `mark` is where its range of the walk's log begins. */
export function keep(
  blocks: Blocks,
  element: Element,
  outer: Context,
  pieces: Piece[],
  walkLog: WalkLog,
  mark: Mark,
): void {
  blocks.kept.delete(element);
  const [first] = pieces;
  if (!first || !pieces.every(isPageNode) || !isPageNode(first) || isInView(first.rect)) return;
  const { x, y, width, height } = boxOf(element);
  const box = { x, y, width, height };
  const extent = area(box) > 0 && !isInView(box) ? extentOf(pieces, box) : undefined;
  const positioned = walkLog.positioned.slice(mark[1]);
  if (!extent || isInView(extent) || !positioned.every((inner) => movesWith(element, inner))) return;
  const [elements, signs] = [walkLog.elements.slice(mark[0]), walkLog.signs.slice(mark[0])];
  const share = { elements, signs, positioned, untouchables: walkLog.untouchables.slice(mark[2]) };
  const values = elements.flatMap((inner): Block["values"] => {
    const sign = valueSignature(inner);
    return sign === undefined ? [] : [[inner, sign]];
  });
  blocks.kept.set(element, {
    values,
    pageNodes: pieces,
    walkLog: share,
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

function moved(pageNode: PageNode, shift: (rect: Rect) => Rect): PageNode {
  const { rect, clip, phrase, children } = pageNode;
  return {
    ...pageNode,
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
  if (right !== 0 || down !== 0) block.pageNodes = block.pageNodes.map((pageNode) => moved(pageNode, shift));
  Object.assign(block, { extent, box: shift(block.box), frame, outer });
  return true;
}

/** The element's kept nodes, moved to where it is now, if it is still out of view and the browser knows of no change to it. */
export function reuse(
  { kept, anyChange }: Blocks,
  element: Element,
  outer: Context,
  walkLog: WalkLog,
): PageNode[] | undefined {
  const block = kept.get(element);
  if (!block || !sameContext(block.outer, outer) || !follows(block, element, outer)) return undefined;
  const { elements, signs, positioned, untouchables } = block.walkLog;
  if (anyChange && elements.some((inner, index) => visibilitySignature(inner) !== signs[index]))
    return undefined;
  if (block.values.some(([inner, sign]) => valueSignature(inner) !== sign)) return undefined;

  for (const pageNode of block.pageNodes) pageNode.far = true;
  for (const inner of elements) walkLog.elements.push(inner);
  for (const sign of signs) walkLog.signs.push(sign);
  for (const inner of positioned) walkLog.positioned.push(inner);
  for (const inner of untouchables) walkLog.untouchables.push(inner);
  return block.pageNodes;
}
