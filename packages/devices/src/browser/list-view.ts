import { loadingSigns } from "@tapproof/cases/vocabulary";
import {
  intersect,
  isWordy,
  type Rect,
  type Screen,
  type ScreenNode,
  Tree,
  type Way,
} from "@tapproof/protocol";

/** The share of the view that may be blank. Each scroll moves 0.7 of the view, so a smaller gap than 0.3 hides no row. */
const widestGap = 0.25;

/** What shows of one list at one moment. */
export class ListView {
  readonly nodes: ScreenNode[];
  readonly list: ScreenNode | undefined;
  private readonly view: Rect;
  private readonly vertical: boolean;

  constructor(
    { nodes, width, height }: Screen,
    private readonly way: Way,
  ) {
    const tree = new Tree(nodes);
    const list = tree.node(way.node?.ref);
    const display = { x: 0, y: 0, width, height };
    this.list = list;
    this.nodes = list ? nodes.filter((node) => node !== list && tree.lineage(node).includes(list)) : nodes;
    this.view = intersect(list?.bounds ?? display, display);
    this.vertical = way.direction === "up" || way.direction === "down";
  }

  /** A fingerprint of the view, which changes when rows come, go or move. */
  get print(): string {
    const rows = this.nodes.filter(({ state, role }) => !state.ticking && role !== "progress");
    return rows.map(({ text, label, bounds }) => `${text ?? label} ${bounds.x} ${bounds.y}`).join();
  }

  /** No part of the list's view is still waiting to be drawn. */
  get filled(): boolean {
    const spans = this.nodes.filter(({ text }) => text && isWordy(text)).map((node) => this.span(node));
    let reached = 0;
    for (const [from, to] of spans.sort(([a], [b]) => a - b)) {
      if (Math.min(from, 1) - reached > widestGap) return false;
      reached = Math.max(reached, to);
    }
    return 1 - reached <= widestGap;
  }

  get signs(): ScreenNode[] {
    return loadingSigns(this);
  }

  /** A spinner stands after the last rows, where further ones would come. */
  get loadsMore(): boolean {
    const forward = this.way.direction === "down" || this.way.direction === "right";
    const place = (node: ScreenNode): number => (forward ? this.span(node)[0] : -this.span(node)[1]);
    const { signs } = this;
    const rows = this.nodes.filter(
      (node) => node.text && node.visibility === "visible" && !signs.includes(node),
    );
    return signs.some((sign) => rows.filter((row) => place(row) > place(sign)).length <= (forward ? 6 : 2));
  }

  /** Where a node starts and ends along the direction of scrolling, as shares of the view. */
  private span({ bounds }: ScreenNode): [number, number] {
    const [start, size] = this.vertical ? (["y", "height"] as const) : (["x", "width"] as const);
    const from = (bounds[start] - this.view[start]) / this.view[size];
    return [from, from + bounds[size] / this.view[size]];
  }
}
