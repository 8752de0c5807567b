import type { Point } from "@tapproof/protocol";
import { colourPattern, rgba } from "./colour.ts";
import { boxOf } from "./dom.ts";

/* How much of what is behind it one element's own paint hides, from 0 to 1. */

const side = 32;
const thumbnails = new WeakMap<Element, { source: string; pixels: Uint8ClampedArray | undefined }>();

/** Undefined for a picture from another origin, whose pixels no script may read. */
function thumbnailOf(image: HTMLImageElement): Uint8ClampedArray | undefined {
  const canvas = new OffscreenCanvas(side, side).getContext("2d", { willReadFrequently: true });
  try {
    canvas?.drawImage(image, 0, 0, side, side);
    return canvas?.getImageData(0, 0, side, side).data;
  } catch {
    return undefined;
  }
}

/** A frame or a ribbon is a picture that is mostly clear. */
export function pictureAlpha(image: HTMLImageElement, point: Point): number {
  if (!image.complete || image.naturalWidth === 0) return 0;
  if (thumbnails.get(image)?.source !== image.currentSrc)
    thumbnails.set(image, { source: image.currentSrc, pixels: thumbnailOf(image) });
  const { x, y, width, height } = boxOf(image);
  const cell = (share: number): number => Math.min(side - 1, Math.floor(share * side));
  const index = cell((point.y - y) / height) * side + cell((point.x - x) / width);
  return (thumbnails.get(image)?.pixels?.[4 * index + 3] ?? 255) / 255;
}

export function borderAlpha(element: Element, style: CSSStyleDeclaration, point: Point): number {
  const { x, y, width, height } = boxOf(element);
  const depths = {
    top: point.y - y,
    bottom: y + height - point.y,
    left: point.x - x,
    right: x + width - point.x,
  };
  const alphas = Object.entries(depths).map(([edge, depth]) => {
    const thickness = Number.parseFloat(style.getPropertyValue(`border-${edge}-width`));
    // A thin line through a text leaves it to be read.
    return thickness >= 8 && depth <= thickness ? rgba(style.getPropertyValue(`border-${edge}-color`))[3] : 0;
  });
  return Math.max(...alphas);
}

export function shapeAlpha({ fill, fillOpacity }: CSSStyleDeclaration): number {
  return fill.match(colourPattern) ? rgba(fill)[3] * Number(fillOpacity) : 0;
}
