import type { Rect } from "@tapproof/protocol";
import sharp from "sharp";

/** Whether a box of an image is one flat, dark colour, so that nothing can be read in it. */
export async function isPaintedOver(image: Uint8Array, { x, y, width, height }: Rect): Promise<boolean> {
  const [left, top] = [Math.round(x), Math.round(y)];
  const pixels = await sharp(image)
    .extract({ left, top, width: Math.floor(width), height: Math.floor(height) })
    .greyscale()
    .raw()
    .toBuffer();
  return pixels.every((shade) => Math.abs(shade - 0x44) < 32);
}
