import type { Frame, Point, Rect } from "@tapproof/protocol";

/** A line of text in a picture, or something that may be one. */
export interface DrawnLine {
  /** A guess, perhaps empty, unless it is `sure`. */
  text: string;
  sure: boolean;
  box: Rect;
}

/** The pixels around a point of the screen. */
export interface Patch {
  image: string;
  point: Point;
}

/** Reads frames. Every point and box is in the frame's pixels. */
export interface Ocr {
  read(frame: Frame, region: Rect): Promise<DrawnLine[]>;
  /** Whether a person could tell the two apart within the region. */
  differ(a: Frame, b: Frame, region: Rect): Promise<boolean>;
  /** The pixels around a point, as base64. Nothing if they are featureless, or are found elsewhere in the frame too. */
  cutPatch(frame: Frame, point: Point): Promise<string | undefined>;
  /** Each place that looks like the patch. */
  findPatch(frame: Frame, patch: string): Promise<Rect[]>;
}
