import { intersect, type Rect } from "@tapproof/protocol";

/** Red, green and blue, row by row. */
export interface Pixels {
  data: Uint8Array;
  width: number;
  height: number;
}

/** Well above what JPEG adds. */
const visibleStep = 32;
const fewestChanged = 3;

/** The whole pixels of a box that lie in the picture. */
export function clamp({ width, height }: Pixels, box: Rect): Rect {
  const [x, y] = [Math.round(box.x), Math.round(box.y)];
  const whole = {
    x,
    y,
    width: Math.round(box.x + box.width) - x,
    height: Math.round(box.y + box.height) - y,
  };
  return intersect(whole, { x: 0, y: 0, width, height });
}

export function crop(pixels: Pixels, box: Rect): Pixels {
  const { x, y, width, height } = clamp(pixels, box);
  const data = new Uint8Array(width * height * 3);
  for (let row = 0; row < height; row++) {
    const from = ((y + row) * pixels.width + x) * 3;
    data.set(pixels.data.subarray(from, from + width * 3), row * width * 3);
  }
  return { data, width, height };
}

export function grown({ x, y, width, height }: Rect, across: number, down = across): Rect {
  return { x: x - across, y: y - down, width: width + 2 * across, height: height + 2 * down };
}

/** The largest difference, in any one colour, between two pixels. */
export function step({ data }: Pixels, a: number, b: number, other = data): number {
  return Math.max(
    Math.abs((data[a * 3] ?? 0) - (other[b * 3] ?? 0)),
    Math.abs((data[a * 3 + 1] ?? 0) - (other[b * 3 + 1] ?? 0)),
    Math.abs((data[a * 3 + 2] ?? 0) - (other[b * 3 + 2] ?? 0)),
  );
}

export function differ(a: Pixels, b: Pixels): boolean {
  if (a.width !== b.width || a.height !== b.height) return true;
  let changed = 0;
  for (let at = 0; at < a.width * a.height && changed < fewestChanged; at++)
    if (step(a, at, at, b.data) > visibleStep) changed++;
  return changed >= fewestChanged;
}
