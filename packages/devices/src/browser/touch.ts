import { setTimeout as sleep } from "node:timers/promises";
import { centre, type Direction, type Point, type Rect } from "@tapproof/protocol";
import type { CDPSession } from "playwright-core";
import type { Tab } from "./tab.ts";

/** Longer than the browser's own long press and that of the common gesture libraries. */
const longPressMs = 1_200;
const doubleTapGapMs = 60;
const swipeSteps = 10;
/** A finger that is lifted on the move starts a fling, and the next tap would only stop that. */
const restMs = 100;

/** Only a screen reader taps the very middle pixel of a control, and pages that tell it by that answer otherwise. */
const offCentre = 0.25;

/** Real touch events, at points in screen units. */
class Finger {
  constructor(
    private readonly cdp: CDPSession,
    private readonly scale: number,
  ) {}

  /** The down and the up are sent together: a busy page must not turn a tap into a long press. */
  async tap({ x, y }: Point): Promise<void> {
    const point = { x: x + offCentre, y: y + offCentre };
    await Promise.all([this.touch("touchStart", point), this.touch("touchEnd")]);
  }

  async doubleTap(point: Point): Promise<void> {
    await this.taps(point, 2, doubleTapGapMs);
  }

  /** Sends each tap on time, however slow the page. */
  async taps(point: Point, count: number, gapMs: number): Promise<void> {
    await Promise.all(
      Array.from({ length: count }, (_, index) => sleep(index * gapMs).then(() => this.tap(point))),
    );
  }

  /** `held` is called when the press has become a long one. */
  async longPress(point: Point, held: () => Promise<unknown>): Promise<void> {
    await this.touch("touchStart", point);
    await sleep(longPressMs / 2);
    await Promise.all([held(), sleep(longPressMs / 2)]);
    await this.touch("touchEnd");
  }

  async swipe(from: Point, to: Point, heldMs = restMs): Promise<void> {
    await this.touch("touchStart", from);
    for (let step = 1; step <= swipeSteps; step++) {
      const along = step / swipeSteps;
      await this.touch("touchMove", {
        x: from.x + (to.x - from.x) * along,
        y: from.y + (to.y - from.y) * along,
      });
    }
    await sleep(heldMs);
    await this.touch("touchEnd");
  }

  private touch(type: "touchStart" | "touchMove" | "touchEnd", point?: Point): Promise<unknown> {
    const touchPoints = point ? [{ x: point.x / this.scale, y: point.y / this.scale }] : [];
    return this.cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}

export function fingerOn(tab: Tab): Finger {
  return new Finger(tab.cdp, tab.report?.scale ?? 1);
}

/** Starts inside the box, and goes far enough to count even if the box is small. */
export function swipePath(box: Rect, direction: Direction, display: Rect): [Point, Point] {
  const sign = direction === "right" || direction === "down" ? 1 : -1;
  const [axis, size] =
    direction === "left" || direction === "right" ? (["x", "width"] as const) : (["y", "height"] as const);
  const middle = centre(box);
  const from = middle[axis] - sign * box[size] * 0.35;
  const to = Math.min(display[size] - 2, Math.max(2, from + sign * Math.max(box[size] * 0.7, 200)));
  return [
    { ...middle, [axis]: from },
    { ...middle, [axis]: to },
  ];
}
