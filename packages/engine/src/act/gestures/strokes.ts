import { centre, intersect, type Point, type Rect, type Screen, type Stroke } from "@tapproof/protocol";

/* Where the fingers go. Distances are shares of the screen, since its units differ from device to device. */

const tapMs = 40;
/** Taps further apart than this are not read as a double tap. */
const tapPeriodMs = 160;
/** A finger that is lifted on the move flings what it holds. */
const restMs = 150;

type Size = Pick<Screen, "width" | "height">;

export const wholeOf = ({ width, height }: Size): Rect => ({ x: 0, y: 0, width, height });

/** Further than a finger must go before it counts as moving. */
export const slopOf = ({ width, height }: Size): number => Math.min(width, height) * 0.06;

export const middleOf = (box: Rect, screen: Size): Point => centre(intersect(box, wholeOf(screen)));

export function onScreen({ x, y }: Point, { width, height }: Size): Point {
  return { x: Math.min(width - 2, Math.max(1, x)), y: Math.min(height - 2, Math.max(1, y)) };
}

/** One finger that lands on `from`, and takes the given time over each leg. */
export function strokeOf(from: Point, ...legs: [to: Point, ms: number][]): Stroke {
  let atMs = 0;
  return [[from, 0] as const, ...legs].map(([{ x, y }, ms]) => {
    atMs += Math.round(ms);
    return { x, y, atMs };
  });
}

/** Half of the time is kept in hand, for a device that runs late. */
export function tapsAt(points: Point[], withinMs = Number.POSITIVE_INFINITY): Stroke[] {
  const periodMs = Math.max(2, Math.floor(Math.min(tapPeriodMs, withinMs / 2 / points.length)));
  return points.map(({ x, y }, index) => [
    { x, y, atMs: index * periodMs },
    { x, y, atMs: index * periodMs + Math.min(tapMs, Math.floor(periodMs / 2)) },
  ]);
}

/** The fingers stay inside the box, along its longer side. */
export function pinchIn(box: Rect, scale: number): Stroke[] {
  const [axis, length] =
    box.width >= box.height / 2 ? (["x", box.width] as const) : (["y", box.height] as const);
  const far = length * 0.38;
  const [from, to] = scale > 1 ? [far / scale, far] : [far, far * scale];
  const at = (offset: number): Point => ({ ...centre(box), [axis]: centre(box)[axis] + offset });
  return [-1, 1].map((side) => strokeOf(at(side * from), [at(side * to), 400], [at(side * to), restMs]));
}

export function twistIn(box: Rect, degrees: number): Stroke[] {
  const { x, y } = centre(box);
  const radius = Math.min(box.width, box.height) * 0.35;
  const steps = Math.ceil(Math.abs(degrees) / 10);
  return [0, 180].map((start) => {
    const at = (step: number): Point => {
      const angle = ((start + (degrees * step) / steps) * Math.PI) / 180;
      return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
    };
    const legs = Array.from({ length: steps }, (_, step): [Point, number] => [at(step + 1), 40]);
    return strokeOf(at(0), ...legs, [at(steps), restMs]);
  });
}

/** Slow at first, since a list takes hold of a row only once the finger has moved on it. */
export function dragAlong(from: Point, to: Point, screen: Size, holdMs = 50): Stroke {
  const share = Math.min(0.5, slopOf(screen) / (Math.hypot(to.x - from.x, to.y - from.y) || 1));
  const begun = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  return strokeOf(from, [from, holdMs], [begun, 100], [to, 400], [to, 2 * restMs]);
}

export function pathThrough([first = { x: 0, y: 0 }, ...rest]: Point[]): Stroke {
  return strokeOf(first, ...rest.map((point): [Point, number] => [point, 150]), [rest.at(-1) ?? first, 50]);
}
