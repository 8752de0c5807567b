import type { Frame, Point, Rect, Screen } from "@tapproof/protocol";
import type { ModelImage, Vision } from "../../ports/model.ts";
import type { StepContext } from "../../step/context.ts";

/** Enough to read a phone's screen by, at about 500 tokens. */
const longestSide = 924;

/** An image for a model, with the one transform between its coordinates and the screen's. */
export interface Picture {
  image: ModelImage;
  /** The range of the coordinates that the model gives. */
  extent: { width: number; height: number };
  toScreen(point: Point): Point;
}

function imageSize(
  screen: { width: number; height: number },
  vision: Vision,
): { width: number; height: number } {
  const limit = Math.min(vision.maxLongSide, longestSide);
  const scale = Math.min(1, limit / Math.max(screen.width, screen.height));
  const side = (length: number): number =>
    Math.max(1, Math.floor((length * scale) / vision.sideMultiple + 1e-9)) * vision.sideMultiple;
  return { width: side(screen.width), height: side(screen.height) };
}

/** Nothing if the model takes no images, or there is no frame. The session's frames show no secret. */
export async function pictureOf(
  ctx: StepContext,
  vision: Vision | undefined,
  shot: { frame: Promise<Frame | undefined> | undefined; screen: Screen; caption: string },
  marked: { number: number; bounds: Rect }[] = [],
): Promise<Picture | undefined> {
  const { screen, caption } = shot;
  const frame = vision && (await shot.frame);
  // A frame from before the display turned does not fit this tree.
  if (!vision || !frame || frame.rotation !== screen.rotation) return undefined;
  const size = imageSize(screen, vision);
  const [across, down] = [size.width / screen.width, size.height / screen.height];
  const marks = marked.map(({ number, bounds: { x, y, width, height } }) => ({
    number,
    box: { x: x * across, y: y * down, width: width * across, height: height * down },
  }));
  const extent = vision.coordinates === "pixels" ? size : { width: 1000, height: 1000 };
  return {
    image: { caption, data: await ctx.services.imaging.render(frame, size, marks) },
    extent,
    toScreen: ({ x, y }) => ({
      x: (x / extent.width) * screen.width,
      y: (y / extent.height) * screen.height,
    }),
  };
}
