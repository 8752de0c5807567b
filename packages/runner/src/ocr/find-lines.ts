import { area, centre, gap, holdsPoint, intersect, type Rect, sameRow, union } from "@tapproof/protocol";
import { type Outline, outlinesOf } from "./outlines.ts";
import { grown, type Pixels, step } from "./pixels.ts";

/* Tesseract lays out pages of print. A game has labels of any colour among buttons and scenery, so they are found here. */

export interface Candidate {
  box: Rect;
  /** Something runs into it, or the picture ends there, so a part of it may be missing. */
  cut: boolean;
}

export interface Layout {
  lines: Candidate[];
  /** Where there is too much detail to tell text from scenery. */
  clutter: Rect[];
}

const [shortest, tallest] = [6, 110];
const mostOutlines = 3_000;
const clutterCell = 12;

const holds = (outer: Rect, inner: Rect): boolean =>
  outer !== inner && area(intersect(outer, inner)) === area(inner);

/** It runs round its box, and leaves the middle clear. */
function isRim(outline: Outline, { width }: Pixels): boolean {
  const middle = grown(outline, -Math.min(outline.width, outline.height) * 0.3);
  const { points } = outline;
  return (
    points.length > 1.4 * (outline.width + outline.height) &&
    !points.some((at) => holdsPoint(middle, { x: at % width, y: Math.floor(at / width) }))
  );
}

/** A button, a tile, a coin or a bar. An "O" or a "国" is a rim too, but is filled with the ground or with its strokes. */
function isShape(outline: Outline, all: Outline[], pixels: Pixels): boolean {
  const { x, y, width, height } = outline;
  if (height < 11 || width < height * 0.6 || !isRim(outline, pixels)) return false;
  if (width > height * 1.4) return true;
  const inner = all.filter((other) => other.height >= 4 && holds(outline, other));
  if (inner.length > 0) return height >= 30 && inner.every((other) => other.height < height * 0.55);
  const middle = (y + (height >> 1)) * pixels.width + x + (width >> 1);
  return step(pixels, middle, Math.max(0, y - 2) * pixels.width + x) > 40;
}

function belong(a: Rect, b: Rect): boolean {
  const [small, large] = a.height < b.height ? [a, b] : [b, a];
  if (gap(a, b) > large.height * 1.2) return false;
  if (small.height >= large.height * 0.5) return sameRow(a, b);
  // A dot, a comma, a dash, or one stroke of a character.
  const { y } = centre(small);
  const slack = large.height * 0.25;
  return y > large.y - slack && y < large.y + large.height + slack && gap(a, b) < large.height * 0.7;
}

function joined(boxes: Rect[], together: (a: Rect, b: Rect) => boolean): Rect[] {
  const groups: Rect[] = [];
  for (let box of boxes) {
    const partner = (): number => groups.findIndex((group) => together(group, box));
    for (let at = partner(); at >= 0; at = partner()) box = groups.splice(at, 1).reduce(union, box);
    groups.push(box);
  }
  return groups;
}

/** A plain line crosses a cell once. Letters that scenery runs into fill it. */
function clutterIn(scenery: Outline[], { width }: Pixels): Rect[] {
  const counts = new Map<number, number>();
  for (const { points } of scenery) {
    for (const at of points) {
      const key = Math.floor(at / width / clutterCell) * width + Math.floor((at % width) / clutterCell);
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
  }
  const cells = [...counts]
    .filter(([, count]) => count > clutterCell ** 2 * 0.3)
    .map(([key]) => ({
      x: (key % width) * clutterCell,
      y: Math.floor(key / width) * clutterCell,
      width: clutterCell,
      height: clutterCell,
    }));
  return joined(cells, (a, b) => gap(a, b) <= clutterCell);
}

export function findLines(pixels: Pixels, faintestEdge: number): Layout {
  const { width, height } = pixels;
  const whole = { x: 0, y: 0, width, height };
  const outlines = outlinesOf(pixels, faintestEdge);
  if (outlines.length > mostOutlines) return { lines: [], clutter: [whole] };
  const isRule = (one: Outline): boolean => one.height < shortest && one.width > tallest;
  const shapes = new Set(outlines.filter((one) => isRule(one) || isShape(one, outlines, pixels)));
  const scenery = outlines.filter((one) => !shapes.has(one) && one.height > tallest);
  const pieces = outlines.filter((one) => !shapes.has(one) && one.height <= tallest);
  const inTheWay = new Uint8Array(width * height);
  for (const { points } of scenery) for (const at of points) inTheWay[at] = 1;
  const isCut = (box: Rect): boolean => {
    if (!holds(grown(whole, -2), box)) return true;
    const around = intersect(grown(box, Math.round(box.height * 0.6), 0), whole);
    for (let row = around.y; row < around.y + around.height; row++) {
      const from = row * width + around.x;
      if (inTheWay.subarray(from, from + around.width).includes(1)) return true;
    }
    return false;
  };
  // The labels of two buttons are two texts, however close.
  const byHolder = new Map<Outline | undefined, Rect[]>();
  const holders = [...shapes].sort((a, b) => area(a) - area(b));
  for (const { points: _, ...box } of pieces.sort((a, b) => b.height - a.height)) {
    const holder = holders.find((shape) => holds(shape, box));
    byHolder.set(holder, [...(byHolder.get(holder) ?? []), box]);
  }
  const lines = [...byHolder.values()]
    .flatMap((boxes) => joined(boxes, belong))
    .filter((box) => box.height >= shortest)
    .map((box) => ({ box, cut: isCut(box) }));
  return { lines, clutter: clutterIn([...scenery, ...shapes], pixels) };
}
