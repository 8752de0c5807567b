import type { GestureCommand } from "@tapproof/cases";
import { excerpt } from "@tapproof/messages";
import {
  area,
  centre,
  type Direction,
  intersect,
  type Point,
  type Rect,
  type Screen,
  type ScreenNode,
  treeOf,
} from "@tapproof/protocol";
import { Stop } from "../../core/stop.ts";
import { isInView } from "../../locate/locate.ts";
import type { StepContext } from "../../step/context.ts";
import type { Aim, CarryOut, CommandOptions } from "../reach/aim.ts";
import { pickMoment, setValue } from "./set-value.ts";
import { dragAlong, middleOf, onScreen, pathThrough, pinchIn, tapsAt, twistIn, wholeOf } from "./strokes.ts";
import { touchAll } from "./touch.ts";
import { turnWheels } from "./wheel.ts";

const steps: Record<Direction, Point> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};
const mostScrollsToTop = 200;

/** Two fingers need room, so a small target, such as a pin or a caption, stands for what is around it. */
function roomAround(screen: Screen, node: ScreenNode | undefined): Rect {
  const whole = wholeOf(screen);
  const least = Math.min(screen.width, screen.height) * 0.3;
  const boxes = node
    ? treeOf(screen)
        .lineage(node)
        .map(({ bounds }) => intersect(bounds, whole))
    : [];
  return boxes.find(({ width, height }) => Math.min(width, height) >= least) ?? whole;
}

/** The row or card that a text is the only text of, or else the text. */
function boxOf(screen: Screen, node: ScreenNode): Rect {
  const tree = treeOf(screen);
  return (
    tree
      .lineage(node)
      .slice(0, 3)
      .find(({ role }) => role === "item") ?? node
  ).bounds;
}

function dropPoint(
  command: Extract<GestureCommand, { kind: "drag" }>,
  from: Point,
  to: ScreenNode | undefined,
  screen: Screen,
): Point {
  const { x, y } = command.side ? steps[command.side] : { x: 0, y: 0 };
  if (!to) {
    const { share = 0.4 } = command;
    return { x: from.x + x * share * screen.width, y: from.y + y * share * screen.height };
  }
  const box = boxOf(screen, to);
  const middle = middleOf(command.side ? box : to.bounds, screen);
  // Beside a row, the finger keeps to its own line: a handle is at one end of the row, and its words at the other.
  return { x: y ? from.x : middle.x + x * box.width * 0.4, y: x ? from.y : middle.y + y * box.height * 0.4 };
}

function dotsIn(pattern: string): number[] {
  const dots = [...pattern.normalize("NFKC").replace(/[-,、→>\s]/g, "")].map(Number);
  if (dots.length > 1 && dots.length <= 9 && dots.every((dot) => dot >= 1)) return dots;
  throw Stop.error("gesture.bad-pattern", { text: excerpt(pattern) });
}

/** A lock's nine dots, row by row: its own parts if it has nine, else the middles of its ninths. */
function dotOn(screen: Screen, lock: ScreenNode, dot: number): Point {
  const parts = treeOf(screen).children(lock);
  const part = parts.length === 9 ? parts[dot - 1] : undefined;
  if (part) return centre(part.bounds);
  const { x, y, width, height } = lock.bounds;
  return {
    x: x + (width * (((dot - 1) % 3) + 0.5)) / 3,
    y: y + (height * (Math.floor((dot - 1) / 3) + 0.5)) / 3,
  };
}

/** On something near the top of the main list: what can be pulled may be no taller than its rows. */
function pullFrom(screen: Screen, node: ScreenNode | undefined): Point {
  const whole = wholeOf(screen);
  const shown = screen.nodes.filter(isInView);
  const lists = shown.filter(({ state, bounds }) => state.scrollable && area(bounds) > area(whole) / 4);
  const box = intersect((node ?? lists.at(-1))?.bounds ?? whole, whole);
  const wanted = box.y + Math.min(box.height / 2, screen.height * 0.2);
  const heights = shown.flatMap(({ text, bounds }) =>
    text && area(intersect(bounds, box)) > 0 ? centre(bounds).y : [],
  );
  const nearest = heights.toSorted((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted))[0];
  return { x: centre(box).x, y: nearest !== undefined && nearest < screen.height * 0.6 ? nearest : wanted };
}

async function pull(ctx: StepContext, aims: Aim[], options: CommandOptions): Promise<void> {
  const { session } = ctx;
  // Anywhere but at the top, a pull only scrolls.
  for (let scrolls = 0; scrolls < mostScrollsToTop; scrolls++) {
    await ctx.clearInterrupts();
    await session.act({ kind: "scroll", direction: "up" }, { reactionDue: false, aside: true });
    if (!session.latest.reacted) break;
  }
  await touchAll(ctx, aims, options, ([node], screen) => {
    const from = pullFrom(screen, node);
    const to = onScreen({ ...from, y: from.y + screen.height * 0.45 }, screen);
    return { strokes: [dragAlong(from, to, screen)] };
  });
}

/** Makes a gesture, its variables filled in. `aims` say how to find its targets. */
export async function performGesture(
  ctx: StepContext,
  command: GestureCommand,
  aims: Aim[],
  carryOut: CarryOut,
  options: CommandOptions = {},
): Promise<unknown> {
  const middles = (nodes: ScreenNode[], screen: Screen): Point[] =>
    nodes.map(({ bounds }) => middleOf(bounds, screen));
  const [aim] = aims;
  switch (command.kind) {
    case "taps": {
      const { withinMs } = command;
      return touchAll(ctx, aims, options, (nodes, screen) => ({
        strokes: tapsAt(middles(nodes, screen), withinMs),
        withinMs,
      }));
    }
    case "pinch":
      return touchAll(ctx, aims, options, ([node], screen) => ({
        strokes: pinchIn(roomAround(screen, node), command.scale),
      }));
    case "twist":
      return touchAll(ctx, aims, options, ([node], screen) => ({
        strokes: twistIn(roomAround(screen, node), command.degrees),
      }));
    case "drag":
      return touchAll(ctx, aims, options, (nodes, screen) => {
        const [from = centre(wholeOf(screen))] = middles(nodes, screen);
        const to = onScreen(dropPoint(command, from, nodes[1], screen), screen);
        return { strokes: [dragAlong(from, to, screen, command.holdMs)] };
      });
    case "path":
      return touchAll(ctx, aims, options, (nodes, screen) => ({
        strokes: [pathThrough(middles(nodes, screen))],
      }));
    case "pattern": {
      const dots = dotsIn(command.value);
      const named = aim ? aims : dots.map((dot) => ({ target: { text: String(dot) } }));
      return touchAll(ctx, named, options, (nodes, screen) => {
        const [lock] = nodes;
        const points = aim && lock ? dots.map((dot) => dotOn(screen, lock, dot)) : middles(nodes, screen);
        return { strokes: [pathThrough(points)] };
      });
    }
    case "pull":
      return pull(ctx, aims, options);
    case "set":
      return setValue(ctx, aim ?? { target: { role: "slider" } }, command.value, carryOut, options);
    case "date":
    case "time":
      return pickMoment(ctx, command.kind, command.value, aim, carryOut, options);
    case "wheel":
      return turnWheels(ctx, command.values, command.column);
  }
}
