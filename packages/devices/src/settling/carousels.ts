import { centre, holdsPoint, type Screen, type ScreenNode, treeOf } from "@tapproof/protocol";
import { meaning } from "./ambient-changes.ts";

/** A slide that an action causes begins within this time of it. */
const beginsMs = 500;
/** Steps that follow one another this closely are one slide. */
const slideGapMs = 400;
/** A box that has not moved by itself for this long is no longer expected to. */
const forgetMs = 15_000;
/** A picture, a title and a few lines, with their boxes. More is a list. */
const mostPartsOfSlide = 8;

interface Slide {
  last: number;
  /** The carousel moved by itself, not because of the action. */
  own: boolean;
  /** When it last moved with no action that could explain it. */
  unpromptedAt: number;
}

const hasLetters = ({ text, label }: ScreenNode): boolean => /\p{L}/u.test(text ?? label ?? "");

function inside(screen: Screen, node: ScreenNode): ScreenNode[] {
  return treeOf(screen)
    .children(node)
    .flatMap((child) => [child, ...inside(screen, child)]);
}

/** All the words in a box have moved sideways, or have given way to others in the same places. */
function slid(box: ScreenNode, was: ScreenNode[], is: ScreenNode[]): boolean {
  const inView = (nodes: ScreenNode[]): ScreenNode[] =>
    nodes.filter(({ visibility }) => visibility === "visible");
  const old = new Map(was.map((node) => [node.ref, node]));
  let [sideways, crossed] = [false, false];
  for (const node of is) {
    const same = old.get(node.ref);
    if (!same || same.text !== node.text || same.label !== node.label) continue;
    const [from, to] = [same.bounds, node.bounds];
    const flips = same.visibility !== node.visibility;
    if (from.y !== to.y && !flips) return false;
    const moves = from.x !== to.x || from.width !== to.width;
    if (!moves && node.visibility === "visible" && hasLetters(node)) return false;
    sideways ||= moves;
    crossed ||= moves && flips;
  }
  if (!box.state.scrollable) return crossed;
  const [left, came] = [inView(was), inView(is)];
  const rows = (nodes: ScreenNode[]): string => nodes.map(({ bounds }) => bounds.y).join();
  const replaced = left.map(meaning).join() !== came.map(meaning).join() && rows(left) === rows(came);
  return sideways || (replaced && came.length <= mostPartsOfSlide);
}

/** The dots or the "2/5" on a carousel, or just under it. */
function markersOf({ nodes }: Screen, { bounds, window }: ScreenNode): ScreenNode[] {
  const around = { ...bounds, height: bounds.height * 1.15 };
  return nodes.filter(
    (node) => node.window === window && !hasLetters(node) && holdsPoint(around, centre(node.bounds)),
  );
}

/**
 * Tells a carousel that moves on by itself from one that an action has moved, on a device that cannot see causes.
 * A carousel is a wide box of less than half the screen's height. A taller one is the page, which is being turned.
 */
export class Carousels {
  private readonly slides = new Map<number, Slide>();
  private actedAt = 0;
  private scrolling = false;

  begin(now: number, scrolling: boolean): void {
    [this.actedAt, this.scrolling] = [now, scrolling];
    for (const [ref, { last }] of this.slides) if (now - last > forgetMs) this.slides.delete(ref);
  }

  /** The nodes, on either screen, of the carousels that are moving by themselves. `at` is when the change began. */
  follow(before: Screen, screen: Screen, at: number): number[] {
    const sliding: ScreenNode[] = [];
    for (const box of screen.nodes) {
      const { x, y, width, height } = box.bounds;
      if (width < screen.width * 0.6 || height >= screen.height / 2) continue;
      const old = treeOf(before).node(box.ref);
      if (!old || old.bounds.x !== x || old.bounds.y !== y) continue;
      const [was, is] = [inside(before, old), inside(screen, box)];
      const moves = slid(box, was, is);
      const known = this.slides.get(box.ref);
      const underWay = known !== undefined && at - known.last < slideGapMs;
      if (moves) this.slides.set(box.ref, this.explain(known, underWay, at));
      if (!(moves || underWay) || !this.slides.get(box.ref)?.own) continue;
      for (const one of [before, screen]) sliding.push(...markersOf(one, box));
      if (moves) sliding.push(...was, ...is);
    }
    return sliding.map(({ ref }) => ref);
  }

  private explain(known: Slide | undefined, underWay: boolean, at: number): Slide {
    const { unpromptedAt = Number.NEGATIVE_INFINITY } = known ?? {};
    const prompt = at - this.actedAt < beginsMs;
    if (prompt && this.scrolling) return { last: at, own: false, unpromptedAt };
    if (known && underWay) return { ...known, last: at };
    if (prompt) return { last: at, own: at - unpromptedAt < forgetMs, unpromptedAt };
    return { last: at, own: true, unpromptedAt: at };
  }
}
