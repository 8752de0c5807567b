import type { Point, Rect } from "@tapproof/protocol";
import { clamp, crop, grown, type Pixels, step } from "./pixels.ts";

/* A round "O" passes for a button, and scenery takes letters in. Either leaves a line that reads well, but short. */

/** As shares of the line's height: how far a next letter may stand, how far a ground must reach, and a letter's least height. */
const [flank, band, shortest] = [0.9, 0.5, 0.45];

/** The pixels that are of the colour at `ink`, rather than of that at `ground`. */
function likeInk(pixels: Pixels, ink: number, ground: number): Uint8Array {
  const near = step(pixels, ink, ground) * 0.35;
  return Uint8Array.from({ length: pixels.width * pixels.height }, (_, at) =>
    Number(step(pixels, at, ink) < near),
  );
}

/** The box of each run of pixels that touch. */
function blotsOf(open: Uint8Array, width: number): Rect[] {
  const blots: Rect[] = [];
  for (let start = open.indexOf(1); start >= 0; start = open.indexOf(1, start)) {
    const points = [start];
    open[start] = 0;
    let [left, right, bottom] = [width, 0, 0];
    for (const at of points) {
      const x = at % width;
      [left, right, bottom] = [
        Math.min(left, x),
        Math.max(right, x),
        Math.max(bottom, Math.floor(at / width)),
      ];
      for (const down of [-width, 0, width]) {
        for (const across of [x > 0 ? -1 : 0, 0, x < width - 1 ? 1 : 0]) {
          if (!open[at + down + across]) continue;
          open[at + down + across] = 0;
          points.push(at + down + across);
        }
      }
    }
    const y = Math.floor(start / width);
    blots.push({ x: left, y, width: right - left + 1, height: bottom - y + 1 });
  }
  return blots;
}

/** Whether something of a letter's size, in the line's own colour, stands just before or after it. */
export function hasStrayLetter(picture: Pixels, line: Rect, ink: Point): boolean {
  const place = clamp(picture, grown(line, line.height * flank, line.height * band));
  const pixels = crop(picture, place);
  const at = (x: number, y: number): number => (y - place.y) * place.width + x - place.x;
  const ground = at(line.x + (line.width >> 1), Math.max(place.y, line.y - 2));
  const [left, right] = [line.x - place.x, line.x + line.width - place.x];
  return blotsOf(likeInk(pixels, at(ink.x, ink.y), ground), place.width).some(
    ({ x, y, width, height }) =>
      // What runs out at the top or the bottom is ground, such as the page around a button.
      y > 0 &&
      y + height < place.height &&
      height >= line.height * shortest &&
      (x < left - 2 || x + width > right + 2),
  );
}
