import { type Message, message } from "@tapproof/messages";
import {
  type Action,
  centre,
  holdsPoint,
  type Point,
  type Screen,
  type ScreenNode,
} from "@tapproof/protocol";
import type { RecordedTarget } from "@tapproof/results";
import { picturesOn } from "../locate/canvas/pictures.ts";
import { type Match, matchOf } from "../locate/locate.ts";
import type { Patch } from "../ports/ocr.ts";
import { patchOf } from "../screen/canvas/overlay.ts";
import type { StepContext } from "../step/context.ts";

/** The canvas text that OCR read for sure at a point. A recording prefers it to a patch of pixels. */
export function drawnTextAt({ nodes }: Screen, point: Point): ScreenNode | undefined {
  return nodes.find(({ state, text, bounds }) => state.drawn && text && holdsPoint(bounds, point));
}

/** What a recording keeps of a touch on something in a canvas that has no words. It comes from a frame that shows no secret. */
export async function patchFor(
  { session, services }: StepContext,
  action: Action,
  node?: ScreenNode,
): Promise<Patch | undefined> {
  const { screen } = session;
  const isTouch = action.kind === "tap" || action.kind === "longPress";
  const point =
    action.kind === "tapAt"
      ? action.point
      : isTouch && node?.state.unsure && node.role === "image"
        ? centre(node.bounds)
        : undefined;
  if (!point || !services.recordings || drawnTextAt(screen, point)) return undefined;
  const frame =
    picturesOn(screen).some(({ bounds }) => holdsPoint(bounds, point)) && (await session.frames.b);
  if (!frame) return undefined;
  const scale = frame.width / screen.width;
  const image = await services.imaging.ocr.cutPatch(frame, { x: point.x * scale, y: point.y * scale });
  return image === undefined ? undefined : { image, point };
}

export function patchTarget({ image, point }: Patch, screen: Screen, activity: string): RecordedTarget {
  const share = (at: number, of: number): number => Math.round((100 * at) / of);
  const position = {
    x: share(point.x, screen.width) - 4,
    y: share(point.y, screen.height) - 2,
    width: 8,
    height: 4,
  };
  return { find: { role: "image" }, role: "image", patch: image, position, activity };
}

/** Finds a recorded patch of pixels. Of several matches none is chosen, not even the one at the recorded place. */
export function seekPatch(screen: Screen, patch: string): Match {
  const nodes = screen.nodes.filter((node) => patchOf.get(node) === patch);
  return nodes.length > 1 ? { kind: "several", nodes } : matchOf(nodes[0]);
}

export function explainLostPatch(match: Match): Message {
  return match.kind === "several"
    ? message("canvas.icon-several", { count: match.nodes.length })
    : message("canvas.icon-not-found");
}
