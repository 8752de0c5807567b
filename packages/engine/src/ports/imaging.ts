import type { Frame, Rect } from "@tapproof/protocol";
import type { Ocr } from "./ocr.ts";

export interface Mark {
  number: number;
  /** In pixels of the image that is drawn. */
  box: Rect;
}

export interface Imaging {
  ocr: Ocr;
  /** The frame as a JPEG of exactly this size, with each mark drawn on it. */
  render(frame: Frame, size: { width: number; height: number }, marks: Mark[]): Promise<Uint8Array>;
  /** The frame as a JPEG of its own size, with each box, in its pixels, painted over. */
  cover(frame: Frame, boxes: Rect[]): Promise<Uint8Array>;
}
