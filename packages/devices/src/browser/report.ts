import type { Direction, NodeHandle, Point, Rect, ScreenNode } from "@tapproof/protocol";
import type { NodeChanges } from "./node-changes.ts";
import type { ChangeCause } from "./work-report.ts";

/* What passes between the scripts inside a page and the device outside it. */

export const worldName = "tapproof";
export const mostElements = 50_000;
export const tooManyElements = "too-many-elements";
export const reportBinding = "__tapproofReport";
export const missedBinding = "__tapproofMissed";
export const locationBinding = "__tapproofLocation";
/** Fired on the window when the page goes to the background, comes back, may go on to ask for its location, or is about to be acted on. */
export const systemEvents = {
  left: "tapproof-left",
  returned: "tapproof-returned",
  answered: "tapproof-answered",
  acted: "tapproof-acted",
} as const;

/** Fired on the window when a list is scrolled for a case, as a finger would have. */
export const scrolledEvent = "tapproof-scrolled";

/** Fired on the window with, as its `relatedTarget`, an element that has been given a tap handler. */
export const listenerEvent = "tapproof-listener";

/** Fired on an element to ask whether a script hears a finger land on it, or move. If one does, it is cancelled. */
export const dragEvents = { start: "tapproof-drag-start", move: "tapproof-drag-move" } as const;

/** Fired on a canvas: to ask what has been drawn on it, with the answer as JSON in `detail`, and when that has changed. */
export const canvasEvents = {
  ask: "tapproof-canvas-ask",
  answer: "tapproof-canvas-answer",
  changed: "tapproof-canvas-changed",
} as const;

/** Fired on the window once the reader listens for the events that carry an element. It cancels each that it hears. */
export const listeningEvent = "tapproof-listening";

/** Fired on the window with a loose node that is about to be put in a closed root, with a root's new host, and when a script has had roots parsed. */
export const shadowEvents = {
  probe: "tapproof-probe",
  attached: "tapproof-shadow",
  parsed: "tapproof-parsed",
} as const;

/** Where a frame lies, in the screen units of the page that holds it. */
export interface Embed {
  ref: number;
  box: Rect;
  /** The frame's own units to those. */
  scale: number;
  /** The part that shows now, and the part that scrolling can show. */
  view: Rect;
  reach: Rect;
  /** What is painted over it. One that is `passing` can be scrolled clear of. */
  covers: { box: Rect; passing: boolean }[];
  /** The frame's element names a page to load. */
  addressed: boolean;
}

export interface PageReport {
  url: string;
  nodes: ScreenNode[];
  /** CSS pixels to screen units. A page that is not made for phones is shrunk to fit. */
  scale: number;
  /** The layers that float over a page, as against those that are a page. */
  floating: number[];
  /** The layers that an animation with an end is playing on. */
  animated: number[];
  /** The nodes of a notice whose text was written anew, perhaps with the same words. */
  rewritten: number[];
  /** The nodes of carousels that move by themselves. */
  sliding: number[];
  /** A frame's document is larger than its view. */
  scrolls: boolean;
  /** A short animation or a scroll is under way. */
  moving: boolean;
  /** The cause of what has changed since the last report, if it is known. */
  cause?: ChangeCause;
  /** The frames that are drawn, if any. */
  embeds?: Embed[];
  /** A frame's document has not all arrived. */
  parsing?: boolean;
  /** Why the page could not be read: `tooManyElements`, or the error that reading it threw. */
  unreadable?: string;
}

/** A report as it crosses from the page. */
export type SentReport = Omit<PageReport, "nodes"> & { changes: NodeChanges };

export type Aim =
  | { kind: "refused"; reason: "gone" | "moved" | "covered" }
  | {
      kind: "aimed";
      point: Point;
      /** Where a swipe on the node runs. */
      lane: Rect;
      /** One of the boxes of a code, which hands the focus on as each character comes. */
      oneCharacter: boolean;
      /** A tap opens a picker of the system's own, which is no part of the page. */
      picker: boolean;
      /** The node is dragged by the browser's own drag and drop. */
      draggable: boolean;
      /** Set for a drop-down list. */
      options?: { text: string; selected: boolean; disabled: boolean }[];
    };

export interface Drag {
  from: Point;
  to: Point;
}

/** Points and boxes are in screen units. */
export interface PageApi {
  /** Reports the page, if it has changed, after its next frame. It answers as `look` does. */
  flush(): Promise<boolean>;
  /** Reports it at once, and answers whether HTML has been parsed that may have declared closed shadow roots. */
  look(): boolean;
  /** A picture is about to be taken. Until the next `look`, a change is reported even if the tree does not show it. */
  expose(): Promise<void>;
  /** The device has searched for those closed shadow roots. */
  searched(): void;
  /** A frame is read only once this is called. */
  watchFrom(firstRef: number): void;
  /**
   * The next touch is meant for a frame in this page, and is kept from the page itself. It lands there if a pop-up has
   * come between, or if the browser has yet to learn where a frame of another process now lies.
   */
  guardEmbed(): void;
  /** With `guarded`, the next touch does not reach the page if the node has been covered by then. */
  aim(node: NodeHandle, guarded?: boolean): Aim;
  reveal(ref: number): boolean;
  /** A phone's browser raises `contextmenu` during a long press, and a desktop's does not. */
  contextMenu(ref: number): void;
  /** False if nothing could go that way. */
  scroll(direction: Direction, ref: number | undefined): boolean;
  /** Scrolls that very list, or else the page, and answers whether it moved. */
  advance(ref: number | undefined, direction: Direction): boolean;
  /** For lists that a script moves: the drag that takes one, or the page, further that way; else that brings a node nearer. */
  drag(ref: number | undefined, direction?: Direction): Drag | undefined;
  /** An action is about to be done, so what the canvases have had drawn on them so far is none of its doing. */
  forgetDrawing(): void;
  /** Selects all that the field holds. False if typing would not reach it. */
  selectContents(ref: number): boolean;
  /** Does what the system's picker would do. */
  pick(ref: number, choice: string | number): void;
  tell(news: keyof typeof systemEvents): void;
  contents(ref: number): { value: string; password: boolean } | undefined;
}
