import { type Reading, readings, wordsOf } from "@tapproof/cases/vocabulary";
import { mostTransients, type Screen, type ScreenNode, type Transient } from "@tapproof/protocol";

/** What the source of a Screen knows of it beyond its nodes. */
export interface Layers {
  /** The windows that float over a page. */
  floating: readonly number[];
  /** The nodes of a notice whose text was written anew, perhaps with the same words. */
  rewritten: readonly number[];
}

/** One text, for as long as it is on the page. */
export interface Sight {
  node: ScreenNode;
  text: string;
  /** It has been logged, or was there to be scrolled to before the action. */
  known: boolean;
  /** When it came, if it came as a notice. */
  noticeAt?: number;
  entries: Transient[];
}

/** A floating layer with more texts than this is a panel, not a message. */
const mostTextsInNotice = 12;

/** A line in view is never joined to a node that is this many nodes away. */
const nearInTree = 200;

function countByWindow(sights: Iterable<Sight>, counted = (_: Sight): boolean => true): Map<number, number> {
  const counts = new Map<number, number>();
  for (const sight of sights)
    if (counted(sight)) counts.set(sight.node.window, (counts.get(sight.node.window) ?? 0) + 1);
  return counts;
}

/** The screen without the long stretches that are out of view. */
function aroundView(screen: Screen): Screen {
  const near = new Uint8Array(screen.nodes.length);
  screen.nodes.forEach(({ visibility }, index) => {
    if (visibility === "visible") near.fill(1, Math.max(0, index - nearInTree), index + nearInTree);
  });
  return near.includes(0) ? { ...screen, nodes: screen.nodes.filter((_, index) => near[index]) } : screen;
}

/** Each text that came or went since the last action. */
export class TransientLog {
  entries: Transient[] = [];
  private sights = new Map<number, Sight>();
  private startedAt = 0;
  private noticesOnly = false;

  /** While scrolling, a list draws and drops its rows, which is no news. */
  begin(now: number, scrolling: boolean, toasts: ReadonlySet<number>): void {
    this.entries = [];
    this.startedAt = now;
    this.noticesOnly = scrolling;
    for (const sight of this.sights.values()) {
      sight.entries = [];
      // A layer that has come to stay, such as a tab bar, is a part of the page from now on.
      if (!sight.node.state.live && !toasts.has(sight.node.ref)) sight.noticeAt = undefined;
      sight.known ||= sight.node.visibility === "offscreen";
    }
  }

  notices(): Sight[] {
    return [...this.sights.values()].filter((sight) => sight.noticeAt !== undefined);
  }

  /** Answers whether a notice came. */
  record(screen: Screen, layers: Layers, now: number): boolean {
    // A bar that is always there is not a notice because its text changes.
    const standing = countByWindow(this.sights.values(), (old) => old.known && old.noticeAt === undefined);
    const lost = this.follow(screen);
    const rewritten = new Set(layers.rewritten);
    const sizes = countByWindow(this.sights.values());
    const isNotice = ({ window, state }: ScreenNode): boolean =>
      state.live === true ||
      (layers.floating.includes(window) &&
        !standing.has(window) &&
        (sizes.get(window) ?? 0) <= mostTextsInNotice);

    const came = new Map<ScreenNode, Sight>();
    const kept = countByWindow(this.sights.values(), (sight) => sight.known);
    for (const sight of lost) {
      if (!sight.known) continue;
      // Text that changed in a dialog which stays did not come and go with it.
      const flickered =
        !sight.node.state.live && kept.has(sight.node.window) && lost.length < this.sights.size;
      if (flickered && sight.node.window !== 0 && this.holdsControls(screen, sight.node.window)) {
        for (const entry of sight.entries) entry.notice = false;
      }
      this.log({ change: "went", text: sight.text, notice: sight.noticeAt !== undefined }, now);
    }
    for (const sight of this.sights.values()) {
      const renewed =
        rewritten.has(sight.node.ref) && sight.noticeAt !== undefined && sight.entries.length === 0;
      if (sight.node.visibility !== "visible" || (sight.known && !renewed)) continue;
      const notice = renewed || isNotice(sight.node);
      Object.assign(sight, { known: true, noticeAt: notice ? now : undefined });
      sight.entries = this.log({ change: "came", text: sight.text, notice }, now);
      came.set(sight.node, sight);
    }
    if (came.size > 0) for (const line of readings(aroundView(screen))) this.logLine(line, came, now);
    return [...came.values()].some((sight) => sight.noticeAt !== undefined);
  }

  /** Pairs the screen's texts with those seen before, and answers with the ones that have gone. */
  private follow(screen: Screen): Sight[] {
    const sights = new Map<number, Sight>();
    const fresh: Sight[] = [];
    for (const node of screen.nodes) {
      // Asking for a node's words may build the whole tree, so it is left to the few that have a name.
      const text = node.text || (node.label || node.hint ? wordsOf(screen, node) : undefined);
      if (!text || text === node.hint) continue;
      const old = this.sights.get(node.ref);
      const sight = old?.text === text ? old : { known: false, entries: [], node, text };
      sight.node = node;
      sights.set(node.ref, sight);
      if (sight !== old) fresh.push(sight);
    }
    // A page that is redrawn makes new elements for the same words.
    const twin = ({ node, text }: Sight): string => `${node.window === 0} ${node.state.live} ${text}`;
    const orphans = new Map<string, Sight[]>();
    for (const sight of [...this.sights.values()].reverse()) {
      if (sights.get(sight.node.ref) === sight) continue;
      const same = orphans.get(twin(sight));
      if (same) same.push(sight);
      else orphans.set(twin(sight), [sight]);
    }
    for (const sight of fresh) Object.assign(sight, orphans.get(twin(sight))?.pop(), { node: sight.node });
    this.sights = sights;
    return [...orphans.values()].flat().reverse();
  }

  private holdsControls(screen: Screen, window: number): boolean {
    return screen.nodes.some((node) => node.window === window && node.state.clickable && node.ref !== window);
  }

  private logLine({ parts, text, visibility }: Reading, came: Map<ScreenNode, Sight>, now: number): void {
    const fresh = parts.flatMap((part) => came.get(part) ?? []);
    if (parts.length < 2 || fresh.length === 0 || visibility !== "visible") return;
    const notice = fresh.every((sight) => sight.noticeAt !== undefined);
    const entries = this.log({ change: "came", text, notice, joined: true }, now);
    for (const sight of fresh) sight.entries.push(...entries);
  }

  private log(what: Omit<Transient, "atMs">, now: number): Transient[] {
    // A page that never stops changing must not fill the memory.
    const room = what.notice ? 2 * mostTransients : this.noticesOnly ? 0 : mostTransients;
    if (this.entries.length >= room) return [];
    const entry = { ...what, atMs: Math.round(now - this.startedAt) };
    this.entries.push(entry);
    return [entry];
  }
}
