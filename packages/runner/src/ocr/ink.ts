import type { Point } from "@tapproof/protocol";
import type { Pixels } from "./pixels.ts";

/** How much ink each pixel holds, from 0 to 1. */
export interface Ink {
  amounts: Float32Array;
  width: number;
  height: number;
  /** Its letters have an outline, which eats into their strokes. */
  outlined: boolean;
}

const quantile = (values: ArrayLike<number>, share: number): number =>
  Float32Array.from(values).sort()[Math.floor((values.length - 1) * share)] ?? 0;

/** JPEG keeps colour at half the size, so brightness is used wherever it shows the letters. */
const weights = [
  [0.3, 0.59, 0.11],
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
] as const;

/** A line as ink on its ground. Letters with an outline are both lighter and darker than it. */
export function inkOf({ data, width, height }: Pixels): Ink | undefined {
  const views = weights.map(([red, green, blue], index) => {
    const levels = Float32Array.from(
      { length: width * height },
      (_, at) => red * (data[at * 3] ?? 0) + green * (data[at * 3 + 1] ?? 0) + blue * (data[at * 3 + 2] ?? 0),
    );
    const ground = quantile([...levels.subarray(0, width), ...levels.subarray(-width)], 0.5);
    const reaches = [quantile(levels, 0.98) - ground, quantile(levels, 0.02) - ground];
    reaches.sort((a, b) => Math.abs(b) - Math.abs(a));
    const contrast = Math.abs(reaches[0] ?? 0);
    return { levels, ground, reaches, contrast, merit: contrast * (index === 0 ? 3 : 1) };
  });
  const { levels, ground, reaches, contrast } = views.reduce((a, b) => (b.merit > a.merit ? b : a));
  const inks = reaches
    .filter((reach) => Math.abs(reach) > contrast * 0.35)
    .map((reach, _, all) => ({
      outlined: all.length > 1,
      amounts: levels.map((level) => Math.min(1, Math.max(0, ((level - ground) / reach - 0.1) / 0.9))),
      width,
      height,
    }));
  // An outline closes the gaps in a "3", which then reads as "8". The letters lie within it.
  return inks.sort((a, b) => spreadOf(a) - spreadOf(b))[0];
}

/** How far it reaches from left to right, summed over its rows. */
function spreadOf({ amounts, width, height }: Ink): number {
  let spread = 0;
  for (let row = 0; row < height; row++) {
    const line = amounts.subarray(row * width, (row + 1) * width);
    spread += line.findLastIndex((amount) => amount > 0.5) - line.findIndex((amount) => amount > 0.5);
  }
  return spread;
}

/** A point well inside a stroke, where the pixel is of the letters' own colour. */
export function thickestOf({ amounts, width }: Ink): Point {
  let [best, most] = [0, 0];
  for (let at = 0; at < amounts.length; at++) {
    const around = [-width, -1, 1, width].reduce((sum, offset) => sum + (amounts[at + offset] ?? 0), 0);
    const amount = 4 * (amounts[at] ?? 0) + around;
    if (amount > most) [best, most] = [at, amount];
  }
  return { x: best % width, y: Math.floor(best / width) };
}

/** Black on white with a margin, as a PGM file, stretched by these factors. */
export function printed({ amounts, width, height }: Ink, across: number, down: number): Buffer {
  const margin = 12;
  const [columns, rows] = [Math.round(width * across) + 2 * margin, Math.round(height * down) + 2 * margin];
  const at = (x: number, y: number): number => (x < 0 || x >= width ? 0 : (amounts[y * width + x] ?? 0));
  const page = new Uint8Array(columns * rows);
  for (let row = 0; row < rows; row++) {
    const y = (row - margin + 0.5) / down - 0.5;
    const top = Math.floor(y);
    for (let column = 0; column < columns; column++) {
      const x = (column - margin + 0.5) / across - 0.5;
      const left = Math.floor(x);
      const along = (line: number): number =>
        at(left, line) * (1 - x + left) + at(left + 1, line) * (x - left);
      page[row * columns + column] = 255 - 255 * (along(top) * (1 - y + top) + along(top + 1) * (y - top));
    }
  }
  return Buffer.concat([Buffer.from(`P5\n${columns} ${rows}\n255\n`), page]);
}
