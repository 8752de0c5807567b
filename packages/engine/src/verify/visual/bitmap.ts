import { intersect, type Rect } from "@tapproof/protocol";
import type { Bitmap } from "../../ports/baselines.ts";

function boundsOf({ width, height }: Bitmap): Rect {
  return { x: 0, y: 0, width, height };
}

/** `box` is in whole pixels. What lies outside the bitmap is left out. */
export function crop(bitmap: Bitmap, box: Rect): Bitmap {
  const { x, y, width, height } = intersect(box, boundsOf(bitmap));
  const data = new Uint8Array(4 * width * height);
  for (let row = 0; row < height; row++) {
    const from = 4 * ((y + row) * bitmap.width + x);
    data.set(bitmap.data.subarray(from, from + 4 * width), 4 * row * width);
  }
  return { data, width, height };
}

/** Clears the colours too, so that nothing of what is masked is stored. */
export function erase(bitmap: Bitmap, box: Rect): void {
  const { x, y, width, height } = intersect(box, boundsOf(bitmap));
  for (let row = y; row < y + height; row++)
    bitmap.data.fill(0, 4 * (row * bitmap.width + x), 4 * (row * bitmap.width + x + width));
}

/** The bitmap, faded, with the pixels that `changed` marks in red. */
export function withChanges({ data, width, height }: Bitmap, changed: Uint8Array): Bitmap {
  const drawn = new Uint8Array(data.length);
  for (let at = 0; at < changed.length; at++) {
    const grey = 170 + ((data[4 * at] ?? 0) + (data[4 * at + 1] ?? 0) + (data[4 * at + 2] ?? 0)) / 9;
    if (changed[at]) drawn.set([230, 0, 60, 255], 4 * at);
    else if (data[4 * at + 3]) drawn.fill(grey, 4 * at, 4 * at + 3).fill(255, 4 * at + 3, 4 * at + 4);
  }
  return { data: drawn, width, height };
}
