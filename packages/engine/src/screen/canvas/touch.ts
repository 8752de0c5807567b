import {
  type Action,
  centre,
  type NodeHandle,
  type Point,
  type Screen,
  type Stroke,
} from "@tapproof/protocol";
import { Stop } from "../../core/stop.ts";
import { isDrawnRef } from "./overlay.ts";

const [tapMs, doubleTapMs, separateTapsMs, longPressMs, swipeMs] = [40, 140, 160, 700, 250];
/** Of the screen's shorter side. */
const swipeShare = 0.45;

/** The nodes that an action names and the device has never heard of. */
export function drawnIn(action: Action): NodeHandle[] {
  const named =
    "nodes" in action ? (action.nodes ?? []) : "node" in action && action.node ? [action.node] : [];
  return named.filter(({ ref }) => isDrawnRef(ref));
}

function stroke(from: Point, startMs: number, ms: number, to = from): Stroke {
  return [
    { ...from, atMs: Math.round(startMs) },
    { ...to, atMs: Math.round(startMs) + Math.ceil(ms) },
  ];
}

/** The same action, done at the place of a node that is only pixels. */
export function byPlace(action: Action, { width, height }: Screen): Action {
  const [node] = drawnIn(action);
  if (!node) return action;
  const point = centre(node.bounds);
  const taps = (count: number, everyMs: number): Stroke[] =>
    Array.from({ length: count }, (_, at) => stroke(point, at * everyMs, Math.min(tapMs, everyMs / 2)));
  switch (action.kind) {
    case "gesture":
      return { ...action, nodes: action.nodes?.filter(({ ref }) => !isDrawnRef(ref)) };
    case "tap": {
      const { count = 1, withinMs } = action;
      const everyMs = Math.min(separateTapsMs, (withinMs ?? Number.POSITIVE_INFINITY) / (2 * count));
      return count === 1
        ? { kind: "tapAt", point }
        : { kind: "gesture", strokes: taps(count, everyMs), withinMs };
    }
    case "doubleTap":
      return { kind: "gesture", strokes: taps(2, doubleTapMs) };
    case "longPress":
      return { kind: "gesture", strokes: [stroke(point, 0, longPressMs)] };
    case "swipe": {
      const [across, down] = ({ left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] } as const)[
        action.direction
      ];
      const moved = (at: number, way: number, limit: number): number =>
        Math.min(limit - 1, Math.max(1, at + way * swipeShare * Math.min(width, height)));
      const to = { x: moved(point.x, across, width), y: moved(point.y, down, height) };
      return { kind: "gesture", strokes: [stroke(point, 0, swipeMs, to)] };
    }
    case "scroll":
      return { ...action, node: undefined };
    default:
      throw Stop.error("canvas.touch-only");
  }
}
