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

/** A step is 0.7 of the view, so no row is passed over while a smaller share than the rest is without words. */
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

  /** Changes when rows come, go or move. */
  get print(): string {
    const rows = this.nodes.filter(({ state, role }) => !state.ticking && role !== "progress");
    return rows.map(({ text, label, bounds }) => `${text ?? label} ${bounds.x} ${bounds.y}`).join();
  }

  /** No stretch of it is still to be drawn. */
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

  /** As shares of the view, along the way. */
  private span({ bounds }: ScreenNode): [number, number] {
    const [start, size] = this.vertical ? (["y", "height"] as const) : (["x", "width"] as const);
    const from = (bounds[start] - this.view[start]) / this.view[size];
    return [from, from + bounds[size] / this.view[size]];
  }
}
