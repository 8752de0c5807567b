import { intersect, type Rect, union } from "@tapproof/protocol";
import { dragEvents } from "../report.ts";
import { boxOf, drawnChildren, native } from "./dom.ts";

/* Lists that the browser does not scroll: a box cuts them off, and a script moves them under the finger. */

export const axes = {
  x: { size: "width", overflow: "overflowX" },
  y: { size: "height", overflow: "overflowY" },
} as const;
export type Axis = keyof typeof axes;

interface Contents {
  /** The elements between the box and its rows, one of which the script moves. */
  tracks: Element[];
  rows: Rect[];
  /** The box around all the rows. */
  extent: Rect;
}

/** A pixel or two of overflow is rounding. */
export const roundingPx = 2;
const deepestTrack = 4;
const placings = {
  x: ["transform", "translate", "left", "margin-left"],
  y: ["transform", "translate", "top", "margin-top"],
};

function contentsOf(box: Element, room: Rect, axis: Axis): Contents | undefined {
  const { size } = axes[axis];
  const tracks: Element[] = [];
  const spans: Rect[] = [];
  for (let parent = box; ; ) {
    const rows = [...drawnChildren(parent)].flatMap((element) => {
      if (!(element instanceof Element)) return [];
      const [rect, { position, overflow }] = [boxOf(element), getComputedStyle(element)];
      return rect.width + rect.height > 0 ? { element, rect, position, open: overflow === "visible" } : [];
    });
    const long = rows.filter(({ rect }) => rect[size] > room[size] + roundingPx);
    // A sheet or a menu that is parked outside the box is no row.
    const own = rows.filter(
      (row) => !/absolute|fixed/.test(row.position) || long.includes(row) || rows.length === 1,
    );
    spans.push(...own.map(({ rect }) => rect));
    const [track] = own.length === 1 ? own : long.length === 1 ? long : [];
    if (!track?.open || !native(track.element).firstElementChild || tracks.length === deepestTrack) {
      const all = (own.length > 0 ? own : rows).map(({ rect }) => rect);
      return spans.length > 0 ? { tracks, rows: all, extent: spans.reduce(union) } : undefined;
    }
    tracks.push(track.element);
    parent = track.element;
  }
}

/** Whether the box pages, as slides, tabs and a row with buttons behind it do. What those hide is not further along a list. */
function isPager({ rows }: Contents, room: Rect, axis: Axis): boolean {
  const { size } = axes[axis];
  const fills = (row: Rect): boolean => Math.abs(row[size] - room[size]) <= 0.1 * room[size];
  return axis === "x" ? rows.some(fills) : rows.every(fills);
}

function hears(element: Element, what: keyof typeof dragEvents, orAround = false): boolean {
  const question = new Event(dragEvents[what], { cancelable: true, composed: true, bubbles: orAround });
  return !native(element).dispatchEvent(question);
}

/** The page has told the browser to leave a finger's move along this axis to its scripts, here and not all around. */
function keepsFinger(element: Element, axis: Axis): boolean {
  const keeps = (at: Element | null): boolean =>
    at !== null && !new RegExp(`auto|manipulation|pan-${axis}`).test(getComputedStyle(at).touchAction);
  return keeps(element) && !keeps(native(element).parentElement);
}

/** A box that is merely cut off, such as one behind "Read more", has no script that follows a finger on it. */
function isDragged(box: Element, { tracks, rows }: Contents, axis: Axis): boolean {
  const parts = [box, ...tracks];
  if (parts.some((part) => hears(part, "move"))) return true;
  // A framework listens further out, and a library often only once the finger is down.
  const placed = (track: Element): boolean =>
    track instanceof HTMLElement && placings[axis].some((name) => native(track).style.getPropertyValue(name));
  const inner = tracks.at(-1) ?? box;
  const [starts, moves] = [hears(inner, "start", true), hears(inner, "move", true)];
  if (parts.some((part) => keepsFinger(part, axis))) return starts || moves;
  if (rows.length < 3) return false;
  return (tracks.some(placed) && (starts || moves)) || (hears(box, "start") && moves);
}

/** How far a script's list reaches past its box, each way along one axis. Nothing if the box holds no such list. */
export function beyond(
  box: Element,
  axis: Axis,
  style = getComputedStyle(box),
): [back: number, on: number] | undefined {
  const { size, overflow } = axes[axis];
  if (!/hidden|clip/.test(style[overflow]) || !native(box).firstElementChild) return undefined;
  const room = boxOf(box);
  const contents = contentsOf(box, room, axis);
  if (!contents) return undefined;
  const { extent } = contents;
  if (extent[size] <= room[size] + roundingPx || intersect(extent, room)[size] === 0) return undefined;
  if (isPager(contents, room, axis) || !isDragged(box, contents, axis)) return undefined;
  return [room[axis] - extent[axis], extent[axis] + extent[size] - room[axis] - room[size]];
}

/** How far a finger can move a script's list, at most. */
export function dragSlack(box: Element, axis: Axis, style: CSSStyleDeclaration): number {
  return Math.max(0, ...(beyond(box, axis, style) ?? []));
}
