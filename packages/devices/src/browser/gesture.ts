import { setTimeout as sleep } from "node:timers/promises";
import { message } from "@tapproof/messages";
import {
  type Action,
  DeviceError,
  endOf,
  fingerAt,
  type Point,
  type Stroke,
  startOf,
} from "@tapproof/protocol";
import type { Tab } from "./tab.ts";

const sampleMs = 25;
const longestTapMs = 100;

type Touches = (Point & { id: number })[];

function touch(
  tab: Tab,
  scale: number,
  type: "touchStart" | "touchMove" | "touchEnd",
  touches: Touches,
): Promise<unknown> {
  const touchPoints = touches.map(({ id, x, y }) => ({ id, x: x / scale, y: y / scale }));
  return tab.cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
}

function keepTime(tookMs: number, withinMs: number | undefined): void {
  if (withinMs === undefined || tookMs <= withinMs) return;
  throw new DeviceError(
    "unavailable",
    message("browser.touches-late", { tookMs: Math.ceil(tookMs), withinMs }),
  );
}

/** Sends each tap on time, however slow the page. Its down and up go together, or a busy page would see a long press. */
export async function tapInTime(
  tab: Tab,
  taps: (Point & { atMs: number })[],
  withinMs?: number,
): Promise<void> {
  const scale = tab.report?.scale ?? 1;
  const landings = await Promise.all(
    taps.map(async ({ atMs, x, y }) => {
      await sleep(atMs);
      const [landedAt] = await Promise.all([
        touch(tab, scale, "touchStart", [{ id: 0, x, y }]).then(() => performance.now()),
        touch(tab, scale, "touchEnd", []),
      ]);
      return landedAt;
    }),
  );
  keepTime(Math.max(...landings) - Math.min(...landings), withinMs);
}

function areTaps(strokes: Stroke[]): boolean {
  return strokes.every(
    (stroke) =>
      endOf(stroke) - startOf(stroke) <= longestTapMs &&
      stroke.every(({ x, y }) => x === stroke[0]?.x && y === stroke[0]?.y) &&
      strokes.every(
        (other) => other === stroke || endOf(other) < startOf(stroke) || startOf(other) > endOf(stroke),
      ),
  );
}

/** Every corner of every stroke, and enough moments between them for a smooth line. */
function momentsOf(strokes: Stroke[]): number[] {
  const corners = [...new Set(strokes.flat().map(({ atMs }) => atMs))].sort((a, b) => a - b);
  return corners.flatMap((atMs, index) => {
    const spanMs = (corners[index + 1] ?? atMs) - atMs;
    const count = Math.max(1, Math.round(spanMs / sampleMs));
    return Array.from({ length: count }, (_, step) => atMs + (spanMs * step) / count);
  });
}

/** The page takes each move before the next is sent. A busy one makes the gesture slower, and misses none of it. */
export async function playGesture(
  tab: Tab,
  { strokes, withinMs }: Extract<Action, { kind: "gesture" }>,
  signal: AbortSignal,
): Promise<void> {
  if (areTaps(strokes))
    return tapInTime(
      tab,
      strokes.flatMap((stroke) => stroke[0] ?? []),
      withinMs,
    );
  const scale = tab.report?.scale ?? 1;
  const startedAt = performance.now();
  let down: Touches = [];
  let last = { atMs: 0, sentAt: startedAt };
  try {
    for (const atMs of momentsOf(strokes)) {
      await sleep(Math.max(0, last.sentAt + atMs - last.atMs - performance.now()), undefined, { signal });
      last = { atMs, sentAt: performance.now() };
      const now = (wanted: (stroke: Stroke) => boolean): Touches =>
        strokes.flatMap((stroke, id) => (wanted(stroke) ? { id, ...fingerAt(stroke, atMs) } : []));
      const held = now((stroke) => startOf(stroke) < atMs && atMs <= endOf(stroke));
      if (JSON.stringify(held) !== JSON.stringify(down)) await touch(tab, scale, "touchMove", held);
      const lifting = now((stroke) => endOf(stroke) === atMs);
      if (lifting.length > 0) await touch(tab, scale, "touchEnd", lifting);
      down = now((stroke) => startOf(stroke) <= atMs && atMs < endOf(stroke));
      if (strokes.some((stroke) => startOf(stroke) === atMs)) await touch(tab, scale, "touchStart", down);
    }
  } finally {
    if (signal.aborted && down.length > 0) await touch(tab, scale, "touchEnd", []);
  }
  keepTime(performance.now() - startedAt, withinMs);
}

/** A phone's browser starts HTML's own drag and drop from a finger, and a desktop's only from the mouse. */
export async function dragAndDrop({ page: { mouse }, report }: Tab, stroke: Stroke): Promise<void> {
  const scale = report?.scale ?? 1;
  for (const [index, { x, y }] of stroke.entries()) {
    await mouse.move(x / scale, y / scale, { steps: index === 0 ? 1 : 3 });
    if (index === 0) await mouse.down();
  }
  await mouse.up();
  // A finger leaves nothing hovered over.
  await mouse.move(-1, -1);
}
