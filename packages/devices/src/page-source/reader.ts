import { area, centre, type Point, type Rect, type Screen, type ScreenNode } from "@tapproof/protocol";
import { place } from "./place.ts";
import { type ReadField, type SourceNode, simplify } from "./source-node.ts";
import { readUiAutomator } from "./uiautomator.ts";
import type { Size, View } from "./view.ts";
import { readXcuiTest } from "./xcuitest.ts";
import { readXml } from "./xml.ts";

/** What a device knows that its page source does not tell. */
export interface Surroundings {
  app?: string;
  activity?: string;
  keyboard?: boolean;
  /** The size of the display, whichever way up. */
  size?: Size;
}

export interface Snapshot {
  screen: Screen;
  /** Where a finger can reach each visible node. */
  points: ReadonlyMap<number, Point>;
  /** The windows that float over the page. */
  floating: number[];
  /** Android's toasts have no place on the screen. */
  toasts: string[];
  /** A keyboard is up, and the source does not say what lies under it. */
  keyboardUnplaced: boolean;
  /** The source has no window, as happens between two Activities. */
  empty: boolean;
}

/** Past this many, names are forgotten at the next reset. */
const mostNames = 100_000;
const longestText = 10_000;
const muteRoles = ["group", "image", "button", "surface"];

/** A game is one large view, which may have a label such as "Game view". */
function isMute({ text, role, placed, children }: SourceNode, display: Rect): boolean {
  const large = area(placed.view.bounds) >= 0.6 * area(display);
  return !text && muteRoles.includes(role) && large && children.every((child) => isMute(child, display));
}

/** Turns one page source after another, UiAutomator's or XCUITest's, into Screens. */
export class SourceReader {
  private readonly numbers = new Map<string, number>();
  private readonly fields = new Map<string, { first: string; password: boolean }>();
  private lastPage: { views: View[]; app: string } | undefined;
  private trail: string[] = [];

  /** Called when an app is about to start, so that the old page is not taken to be under its dialogs. */
  forget(): void {
    this.lastPage = undefined;
    this.trail = [];
    this.fields.clear();
    if (this.numbers.size > mostNames) this.numbers.clear();
  }

  read(source: string, around: Surroundings = {}): Snapshot {
    const root = readXml(source);
    const windows = root.tag === "hierarchy" ? readUiAutomator(root, around.size) : readXcuiTest(root);
    const { width, height, rotation, layers, toasts } = windows;
    const display = { x: 0, y: 0, width, height };
    const app = windows.app || around.app || "";
    if (windows.page.length > 0) this.lastPage = { views: windows.page, app };
    const activity = around.activity ?? app;
    if (this.trail.at(-1) !== activity) this.trail = [...this.trail.slice(-4), activity];

    const covers = windows.keyboard ? [windows.keyboard] : [];
    const nodesOf = (view: View, name: string): SourceNode[] =>
      simplify(
        place(view, name, display, covers, (path) => String(this.number(path))),
        this.readField,
      );
    const above = layers.toReversed().flatMap(({ view, modal }, index) => {
      const name = `${app} layer ${index}`;
      const sourceNodes = nodesOf(view, name);
      if (sourceNodes.length > 0) covers.push(modal ? display : view.bounds);
      return sourceNodes.length > 0 ? [{ name, bounds: view.bounds, modal, sourceNodes }] : [];
    });
    // Android lists nothing beneath a dialog, so the page is as it was last seen.
    if (windows.page.length === 0) covers.push(display);
    const { views = [], app: owner = app } = this.lastPage ?? {};
    const page = views.flatMap((view, index) => nodesOf(view, `${owner} page ${index}`));

    const list = new Listing((key) => this.number(key));
    if (views.length > 0 && page.every((one) => isMute(one, display)))
      list.addBox("surface", "surface", display, !covers.includes(display), false);
    else for (const one of page) list.add(one, undefined, 0);
    for (const { name, bounds, modal, sourceNodes } of above.toReversed()) {
      const shows = sourceNodes.some(({ placed }) => placed.visibility === "visible");
      const ref = list.addBox(`${name} box`, modal ? "dialog" : "group", bounds, shows, true);
      for (const one of sourceNodes) list.add(one, ref, ref);
    }
    const { nodes, points, floating } = list;
    const keyboard = windows.keyboard !== undefined || around.keyboard === true;
    return {
      screen: { app, activity, trail: this.trail, keyboard, width, height, rotation, nodes },
      points,
      floating,
      toasts,
      keyboardUnplaced: keyboard && !windows.keyboard,
      empty: windows.page.length === 0 && above.length === 0,
    };
  }

  private number(name: string): number {
    const number = this.numbers.get(name) ?? this.numbers.size + 1;
    this.numbers.set(name, number);
    return number;
  }

  private readonly readField: ReadField = ({ view, path }) => {
    const { value = "", hint, id } = view;
    const key = `${path} ${hint}`;
    const known = this.fields.get(key) ?? { first: value, password: false };
    // A password field stays one after "Show password", if it has a name to tell it from one on another page.
    const password = view.password || (known.password && (id !== undefined || !!hint));
    this.fields.set(key, { ...known, password });
    // Older sources do not tell a hint from a value. What the field first showed then serves to name it.
    const likelyHint = hint === undefined && !/^[•●*]*$/.test(known.first) ? known.first : undefined;
    const hidden = value === likelyHint ? "" : "•".repeat(value.length);
    return { hint: hint || likelyHint, value: password ? hidden : value, password };
  };
}

/** The nodes of one Screen, in reading order. */
class Listing {
  readonly nodes: ScreenNode[] = [];
  readonly points = new Map<number, Point>();
  readonly floating: number[] = [];

  constructor(private readonly refOf: (key: string) => number) {}

  addBox(key: string, role: ScreenNode["role"], bounds: Rect, shows: boolean, floats: boolean): number {
    const ref = this.refOf(key);
    const visibility = shows ? "visible" : "covered";
    this.nodes.push({ ref, window: floats ? ref : 0, role, bounds, visibility, state: {} });
    if (shows) this.points.set(ref, centre(bounds));
    if (floats) this.floating.push(ref);
    return ref;
  }

  add(
    { placed, key, role, state, children, ...said }: SourceNode,
    parent: number | undefined,
    around: number,
  ): void {
    const ref = this.refOf(`node ${key}`);
    const window = role === "dialog" ? ref : around;
    if (role === "dialog") this.floating.push(ref);
    const { view, visibility = "visible", points } = placed;
    const texts = Object.entries({ ...said, id: view.id }).flatMap(([name, text]) =>
      text === undefined ? [] : [[name, text.slice(0, longestText)]],
    );
    const kin = parent === undefined ? {} : { parent };
    this.nodes.push({
      ref,
      ...kin,
      window,
      role,
      ...Object.fromEntries(texts),
      bounds: view.bounds,
      visibility,
      state,
    });
    if (points[0] && visibility === "visible") this.points.set(ref, points[0]);
    for (const child of children) this.add(child, ref, window);
  }
}
