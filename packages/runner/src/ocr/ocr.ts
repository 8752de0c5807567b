import { createHash } from "node:crypto";
import type { DrawnLine, Ocr } from "@tapproof/engine";
import { area, type Frame, type Rect, scaled } from "@tapproof/protocol";
import { hasFeatures } from "./patches.ts";
import { clamp, crop, differ, grown, type Pixels } from "./pixels.ts";
import { Recent } from "./recent.ts";
import { inThread } from "./thread.ts";

/** A larger frame is scaled down to be read. */
const longestSide = 1_280;
/** A patch is cut from, and sought in, a frame whose shorter side is scaled to this. */
const patchFrameSide = 412;
/** A larger patch is tried where a smaller one is plain, or is not the only one of its kind. */
const patchSides = [36, 56, 84];

const decoded = new Recent<Pixels>(6);
const read = new Recent<DrawnLine[]>(200);

const digest = (bytes: Uint8Array): string => createHash("sha256").update(bytes).digest("base64");

async function decode(image: Uint8Array, width?: number, height?: number): Promise<Pixels> {
  const { default: sharp } = await import("sharp");
  const { data, info } = await sharp(image, { limitInputPixels: width ? 2 ** 25 : 2 ** 16 })
    .resize(width, height, { fit: "fill" })
    .removeAlpha()
    .toColourspace("srgb")
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

async function pixelsOf({ image, width, height }: Frame, scale: number): Promise<Pixels> {
  const key = `${scale} ${digest(image)}`;
  return decoded.get(key, () => decode(image, Math.round(width * scale), Math.round(height * scale)));
}

const readingScale = ({ width, height }: Frame): number => Math.min(1, longestSide / Math.max(width, height));
const patchScale = ({ width, height }: Frame): number => patchFrameSide / Math.min(width, height);

async function partOf(frame: Frame, region: Rect): Promise<{ pixels: Pixels; place: Rect }> {
  const whole = await pixelsOf(frame, readingScale(frame));
  const place = clamp(whole, scaled(region, readingScale(frame)));
  return { pixels: crop(whole, place), place };
}

export const ocr: Ocr = {
  async read(frame, region) {
    const { pixels, place } = await partOf(frame, region);
    const key = `${pixels.width} ${digest(pixels.data)}`;
    const lines = await read.get(key, () => inThread("readLines", pixels));
    return lines.map(({ box, ...line }) => ({
      ...line,
      box: scaled({ ...box, x: box.x + place.x, y: box.y + place.y }, 1 / readingScale(frame)),
    }));
  },

  async differ(a, b, region) {
    if (Buffer.compare(a.image, b.image) === 0) return false;
    const [one, other] = await Promise.all([partOf(a, region), partOf(b, region)]);
    return differ(one.pixels, other.pixels);
  },

  async cutPatch(frame, { x, y }) {
    const { default: sharp } = await import("sharp");
    const picture = await pixelsOf(frame, patchScale(frame));
    const point = scaled({ x, y, width: 0, height: 0 }, patchScale(frame));
    // Near an edge it shrinks, since its middle is where a replay taps.
    const room = (at: number, length: number, side: number): number => Math.min(side / 2, at, length - at);
    for (const side of patchSides) {
      const box = grown(point, room(point.x, picture.width, side), room(point.y, picture.height, side));
      const patch = crop(picture, box);
      if (area(box) < 400 || !hasFeatures(patch)) continue;
      const file = await sharp(patch.data, { raw: { width: patch.width, height: patch.height, channels: 3 } })
        .webp({ quality: 90, smartSubsample: true })
        .toBuffer();
      const text = file.toString("base64");
      if ((await this.findPatch(frame, text)).length === 1) return text;
    }
    return undefined;
  },

  async findPatch(frame, text) {
    // A patch that was spoilt in an edited recording is found nowhere.
    const patch = await decode(Buffer.from(text, "base64")).catch(() => undefined);
    if (!patch || !hasFeatures(patch)) return [];
    const places = await inThread("placesOf", patch, await pixelsOf(frame, patchScale(frame)));
    return places.map((box) => scaled(box, 1 / patchScale(frame)));
  },
};
