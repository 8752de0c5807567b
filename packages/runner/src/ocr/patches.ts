import { intersect, type Rect } from "@tapproof/protocol";
import { type Pixels, step } from "./pixels.ts";

/** Pixels are compared as the means of cells of this side, which forgives JPEG and half a pixel's shift. */
const cell = 6;
/** The most that any one cell may differ, and that they may on average. A "+" and a "−" differ in a few cells only. */
const [worstCell, meanCell] = [36, 9];
const mostPlaces = 10;

/** As brightness and two tints. JPEG keeps the tints at half the size, so they count for less. */
function toned(data: Uint8Array): Uint8Array {
  const tones = new Uint8Array(data.length);
  for (let at = 0; at < data.length; at += 3) {
    const [red, green, blue] = [data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0];
    const brightness = 0.3 * red + 0.59 * green + 0.11 * blue;
    tones[at] = brightness;
    tones[at + 1] = 128 + 0.5 * (red - brightness);
    tones[at + 2] = 128 + 0.5 * (blue - brightness);
  }
  return tones;
}

/** Each pixel becomes the mean of the cell whose top left corner it is. */
function blurred({ data, width, height }: Pixels): Pixels {
  const along = (values: Uint8Array, stride: number): Uint8Array =>
    values.map((_, at) => {
      let sum = 0;
      for (let next = 0; next < cell; next++) sum += values[at + next * stride] ?? 0;
      return Math.round(sum / cell);
    });
  return { data: along(along(toned(data), 3), width * 3), width, height };
}

function cellsOf({ width, height }: Pixels): { x: number; y: number }[] {
  const cells = [];
  for (let y = 0; y <= height - cell; y += cell / 2)
    for (let x = 0; x <= width - cell; x += cell / 2) cells.push({ x, y });
  return cells;
}

/** A plain stretch of ground says nothing of what was tapped. Nor does one with a feature at its edge only. */
export function hasFeatures(patch: Pixels): boolean {
  const soft = blurred(patch);
  const middle = (patch.height >> 1) * patch.width + (patch.width >> 1);
  const unlike = cellsOf(patch).filter(({ x, y }) => step(soft, y * patch.width + x, middle) > worstCell);
  return unlike.length > cellsOf(patch).length * 0.15;
}

/** The places in a picture that look like the patch. */
export function placesOf(patch: Pixels, picture: Pixels): Rect[] {
  const [sought, soft] = [blurred(patch), blurred(picture)];
  const cells = cellsOf(patch).map(({ x, y }) => ({
    own: y * patch.width + x,
    offset: y * picture.width + x,
  }));
  // The cells least like a corner rule most places out at once.
  cells.sort((a, b) => step(sought, b.own, 0) - step(sought, a.own, 0));
  const allowed = meanCell * cells.length;
  const apartAt = (corner: number): number => {
    let sum = 0;
    for (const { own, offset } of cells) {
      const apart = step(sought, own, corner + offset, soft.data);
      sum += apart;
      if (apart > worstCell || sum > allowed) return Number.POSITIVE_INFINITY;
    }
    return sum;
  };
  const places: { box: Rect; apart: number }[] = [];
  for (let y = 0; y <= picture.height - patch.height; y++) {
    for (let x = 0; x <= picture.width - patch.width && places.length <= mostPlaces; x++) {
      const apart = apartAt(y * picture.width + x);
      if (apart > allowed) continue;
      const box = { x, y, width: patch.width, height: patch.height };
      const same = places.find((place) => {
        const shared = intersect(place.box, box);
        return Math.min(shared.width / box.width, shared.height / box.height) > 0.8;
      });
      if (!same) places.push({ box, apart });
      else if (apart < same.apart) Object.assign(same, { box, apart });
    }
  }
  return places.map(({ box }) => box);
}
