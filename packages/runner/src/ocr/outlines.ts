import type { Rect } from "@tapproof/protocol";
import { type Pixels, step } from "./pixels.ts";

/** A run of edges that touch: a letter, a word, the rim of a button, or scenery. */
export interface Outline extends Rect {
  points: number[];
}

/** JPEG leaves ripples beside a strong edge, at up to this share of its strength. */
const ripple = 0.3;
const cell = 4;

function edgesOf(pixels: Pixels, faintestEdge: number): Uint8Array {
  const { width, height } = pixels;
  const strength = new Uint8Array(width * height);
  const columns = Math.ceil(width / cell);
  const strongest = new Uint8Array(columns * Math.ceil(height / cell));
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++) {
      const at = y * width + x;
      const edge = Math.max(step(pixels, at, at + 1), step(pixels, at, at + width));
      const own = Math.floor(y / cell) * columns + Math.floor(x / cell);
      strength[at] = edge;
      strongest[own] = Math.max(strongest[own] ?? 0, edge);
    }
  }
  const near = [-2, -1, 0, 1, 2];
  const floors = strongest.map((_, own) => {
    let most = 0;
    for (const down of near)
      for (const across of near) most = Math.max(most, strongest[own + down * columns + across] ?? 0);
    return Math.max(faintestEdge, most * ripple);
  });
  return strength.map((edge, at) => {
    const own = Math.floor(at / width / cell) * columns + Math.floor((at % width) / cell);
    return Number(edge >= (floors[own] ?? 0));
  });
}

export function outlinesOf(pixels: Pixels, faintestEdge: number): Outline[] {
  const { width } = pixels;
  const open = edgesOf(pixels, faintestEdge);
  const around = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
  const outlines: Outline[] = [];
  for (let start = open.indexOf(1); start >= 0; start = open.indexOf(1, start)) {
    const points = [start];
    open[start] = 0;
    let [left, right, bottom] = [width, 0, 0];
    for (const at of points) {
      left = Math.min(left, at % width);
      right = Math.max(right, at % width);
      bottom = Math.max(bottom, Math.floor(at / width));
      for (const offset of around) {
        if (!open[at + offset]) continue;
        open[at + offset] = 0;
        points.push(at + offset);
      }
    }
    const y = Math.floor(start / width);
    if (points.length > 2)
      outlines.push({ x: left, y, width: right - left + 1, height: bottom - y + 1, points });
  }
  return outlines;
}
