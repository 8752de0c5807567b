import type { Rect } from "@tapproof/protocol";
import type { Bitmap } from "../../ports/baselines.ts";
import { crop } from "./bitmap.ts";

export interface Comparison {
  /** 1 for each pixel that differs. It has the size of `over`. */
  changed: Uint8Array;
  /** The part of the newer picture that was compared. */
  over: Bitmap;
  count: number;
  /** How many pixels are not masked. */
  compared: number;
  /** Around all that differs. */
  box?: Rect;
}

/*
 * JPEG's errors ring around edges and cancel out over a few pixels, and a real change does not. So differences
 * are averaged with their sign, and the more contrast both pictures have nearby, the more is put down to noise.
 * JPEG keeps colour at half the resolution, so that is judged over a wider window.
 */
const channels = [
  {
    weights: [0.299, 0.587, 0.114],
    windows: [
      { radius: 1, flat: 7, perContrast: 0.075 },
      { radius: 4, flat: 4, perContrast: 0.02 },
    ],
  },
  { weights: [-0.169, -0.331, 0.5], windows: [{ radius: 4, flat: 7, perContrast: 0.12 }] },
  { weights: [0.5, -0.419, -0.081], windows: [{ radius: 4, flat: 7, perContrast: 0.12 }] },
] as const;
const block = 8;

function plane({ data }: Bitmap, [red, green, blue]: readonly [number, number, number]): Float32Array {
  const values = new Float32Array(data.length / 4);
  for (let at = 0; at < values.length; at++)
    values[at] = red * (data[4 * at] ?? 0) + green * (data[4 * at + 1] ?? 0) + blue * (data[4 * at + 2] ?? 0);
  return values;
}

/** For each block, the span of the values in it and in the blocks around it. */
function contrasts(values: Float32Array, skipped: Uint8Array, width: number): Float32Array {
  const across = Math.ceil(width / block);
  const blocks = across * Math.ceil(values.length / width / block);
  const [low, high] = [new Float32Array(blocks).fill(255), new Float32Array(blocks).fill(-255)];
  for (let at = 0; at < values.length; at++) {
    if (skipped[at]) continue;
    const cell = Math.floor(at / width / block) * across + Math.floor((at % width) / block);
    low[cell] = Math.min(low[cell] ?? 0, values[at] ?? 0);
    high[cell] = Math.max(high[cell] ?? 0, values[at] ?? 0);
  }
  return low.map((_, cell) => {
    let [least, most] = [255, -255];
    for (const row of [cell - across, cell, cell + across])
      for (const step of [-1, 0, 1]) {
        const column = (cell % across) + step;
        if (column < 0 || column >= across) continue;
        least = Math.min(least, low[row + step] ?? least);
        most = Math.max(most, high[row + step] ?? most);
      }
    return Math.max(0, most - least);
  });
}

/**
 * What is masked now, and each masked area of the baseline that touches it, since a text's box grows and shrinks
 * with the text. An area that is no longer masked at all is not skipped, and so differs.
 */
function skippedPixels(baseline: Bitmap, actual: Bitmap): Uint8Array {
  const { width, height } = actual;
  const skipped = new Uint8Array(width * height);
  const open: number[] = [];
  for (let at = 0; at < skipped.length; at++) {
    if (actual.data[4 * at + 3]) continue;
    skipped[at] = 1;
    if (!baseline.data[4 * at + 3]) open.push(at);
  }
  for (let at = open.pop(); at !== undefined; at = open.pop()) {
    for (const next of [
      at - width,
      at + width,
      at % width > 0 ? at - 1 : -1,
      (at + 1) % width ? at + 1 : -1,
    ]) {
      if (skipped[next] !== 0 || baseline.data[4 * next + 3]) continue;
      skipped[next] = 1;
      open.push(next);
    }
  }
  return skipped;
}

function markChanges(baseline: Bitmap, actual: Bitmap, skipped: Uint8Array, changed: Uint8Array): void {
  const { width, height } = actual;
  const [across, stride] = [Math.ceil(width / block), width + 1];
  const sums = new Float64Array(stride * (height + 1));
  const sum = (x: number, y: number): number => sums[y * stride + x] ?? 0;
  for (const { weights, windows } of channels) {
    const [was, is] = [plane(baseline, weights), plane(actual, weights)];
    const [before, after] = [contrasts(was, skipped, width), contrasts(is, skipped, width)];
    for (let y = 0, at = 0; y < height; y++)
      for (let x = 0, row = 0; x < width; x++, at++) {
        if (!skipped[at]) row += (is[at] ?? 0) - (was[at] ?? 0);
        sums[(y + 1) * stride + x + 1] = sum(x + 1, y) + row;
      }
    for (const { radius, flat, perContrast } of windows)
      for (let y = 0, at = 0; y < height; y++) {
        const [top, bottom] = [Math.max(0, y - radius), Math.min(height, y + radius + 1)];
        for (let x = 0; x < width; x++, at++) {
          const [left, right] = [Math.max(0, x - radius), Math.min(width, x + radius + 1)];
          const total = sum(right, bottom) - sum(left, bottom) - sum(right, top) + sum(left, top);
          const mean = Math.abs(total) / (2 * radius + 1) ** 2;
          if (mean <= flat || skipped[at]) continue;
          const cell = Math.floor(y / block) * across + Math.floor(x / block);
          if (mean > flat + perContrast * Math.min(before[cell] ?? 0, after[cell] ?? 0)) changed[at] = 1;
        }
      }
  }
}

function compareAligned(baseline: Bitmap, actual: Bitmap): Comparison {
  const { width } = actual;
  const skipped = skippedPixels(baseline, actual);
  const changed = new Uint8Array(skipped.length);
  if (actual.data.some((value, at) => value !== baseline.data[at]))
    markChanges(baseline, actual, skipped, changed);
  let [count, compared, left, right, top, bottom] = [0, 0, width, 0, -1, 0];
  for (let at = 0; at < changed.length; at++) {
    if (skipped[at]) continue;
    compared++;
    if (!baseline.data[4 * at + 3]) changed[at] = 1;
    if (!changed[at]) continue;
    count++;
    left = Math.min(left, at % width);
    right = Math.max(right, at % width);
    bottom = Math.floor(at / width);
    if (top < 0) top = bottom;
  }
  const box = { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
  return { changed, over: actual, count, compared, ...(count > 0 && { box }) };
}

/**
 * An element's edges are rounded to whole pixels, so with `slack` its picture may be a pixel larger, smaller or off.
 * There is no comparison of pictures that differ more in size.
 */
export function compare(baseline: Bitmap, actual: Bitmap, slack: 0 | 1 = 0): Comparison | undefined {
  if (Math.abs(baseline.width - actual.width) > slack || Math.abs(baseline.height - actual.height) > slack)
    return undefined;
  const shifts = slack && Math.min(actual.width, actual.height) > 2 ? [0, -1, 1] : [0];
  let best: Comparison | undefined;
  for (const dy of shifts)
    for (const dx of shifts) {
      const [old, own] = [
        { x: Math.max(0, -dx), y: Math.max(0, -dy) },
        { x: Math.max(0, dx), y: Math.max(0, dy) },
      ];
      const width = Math.min(baseline.width - old.x, actual.width - own.x);
      const height = Math.min(baseline.height - old.y, actual.height - own.y);
      const tried = compareAligned(
        crop(baseline, { ...old, width, height }),
        crop(actual, { ...own, width, height }),
      );
      if (tried.count === 0) return tried;
      if (!best || tried.count < best.count) best = tried;
    }
  return best;
}
