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
export interface TrackedText {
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

function countByWindow(
  trackedTexts: Iterable<TrackedText>,
  counted = (_: TrackedText): boolean => true,
): Map<number, number> {
  const counts = new Map<number, number>();
  for (const tracked of trackedTexts)
    if (counted(tracked)) counts.set(tracked.node.window, (counts.get(tracked.node.window) ?? 0) + 1);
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
  private trackedTexts = new Map<number, TrackedText>();
  private startedAt = 0;
  private noticesOnly = false;

  /** While scrolling, a list draws and drops its rows, which is no news. */
  begin(now: number, scrolling: boolean, toasts: ReadonlySet<number>): void {
    this.entries = [];
    this.startedAt = now;
    this.noticesOnly = scrolling;
    for (const tracked of this.trackedTexts.values()) {
      tracked.entries = [];
      // A layer that has come to stay, such as a tab bar, is a part of the page from now on.
      if (!tracked.node.state.live && !toasts.has(tracked.node.ref)) tracked.noticeAt = undefined;
      tracked.known ||= tracked.node.visibility === "offscreen";
    }
  }

  notices(): TrackedText[] {
    return [...this.trackedTexts.values()].filter((tracked) => tracked.noticeAt !== undefined);
  }

  /** Takes in a new screen, and answers whether a notice came. */
  record(screen: Screen, layers: Layers, now: number): boolean {
    // A bar that is always there is not a notice because its text changes.
    const standing = countByWindow(
      this.trackedTexts.values(),
      (old) => old.known && old.noticeAt === undefined,
    );
    const lost = this.follow(screen);
    const rewritten = new Set(layers.rewritten);
    const sizes = countByWindow(this.trackedTexts.values());
    const isNotice = ({ window, state }: ScreenNode): boolean =>
      state.live === true ||
      (layers.floating.includes(window) &&
        !standing.has(window) &&
        (sizes.get(window) ?? 0) <= mostTextsInNotice);

    const came = new Map<ScreenNode, TrackedText>();
    const kept = countByWindow(this.trackedTexts.values(), (tracked) => tracked.known);
    for (const tracked of lost) {
      if (!tracked.known) continue;
      // Text that changed in a dialog which stays did not come and go with it.
      const flickered =
        !tracked.node.state.live && kept.has(tracked.node.window) && lost.length < this.trackedTexts.size;
      if (flickered && tracked.node.window !== 0 && this.holdsControls(screen, tracked.node.window)) {
        for (const entry of tracked.entries) entry.notice = false;
      }
      this.log({ change: "went", text: tracked.text, notice: tracked.noticeAt !== undefined }, now);
    }
    for (const tracked of this.trackedTexts.values()) {
      const renewed =
        rewritten.has(tracked.node.ref) && tracked.noticeAt !== undefined && tracked.entries.length === 0;
      if (tracked.node.visibility !== "visible" || (tracked.known && !renewed)) continue;
      const notice = renewed || isNotice(tracked.node);
      Object.assign(tracked, { known: true, noticeAt: notice ? now : undefined });
      tracked.entries = this.log({ change: "came", text: tracked.text, notice }, now);
      came.set(tracked.node, tracked);
    }
    if (came.size > 0) for (const line of readings(aroundView(screen))) this.logLine(line, came, now);
    return [...came.values()].some((tracked) => tracked.noticeAt !== undefined);
  }

  /** Pairs the screen's texts with those seen before, and answers with the ones that have gone. */
  private follow(screen: Screen): TrackedText[] {
    const trackedTexts = new Map<number, TrackedText>();
    const fresh: TrackedText[] = [];
    for (const node of screen.nodes) {
      // Asking for a node's words may build the whole tree, so it is left to the few that have a name.
      const text = node.text || (node.label || node.hint ? wordsOf(screen, node) : undefined);
      if (!text || text === node.hint) continue;
      const old = this.trackedTexts.get(node.ref);
      const tracked = old?.text === text ? old : { known: false, entries: [], node, text };
      tracked.node = node;
      trackedTexts.set(node.ref, tracked);
      if (tracked !== old) fresh.push(tracked);
    }
    // A page that is redrawn makes new elements for the same words.
    const twin = ({ node, text }: TrackedText): string => `${node.window === 0} ${node.state.live} ${text}`;
    const orphans = new Map<string, TrackedText[]>();
    for (const tracked of [...this.trackedTexts.values()].reverse()) {
      if (trackedTexts.get(tracked.node.ref) === tracked) continue;
      const same = orphans.get(twin(tracked));
      if (same) same.push(tracked);
      else orphans.set(twin(tracked), [tracked]);
    }
    for (const tracked of fresh)
      Object.assign(tracked, orphans.get(twin(tracked))?.pop(), { node: tracked.node });
    this.trackedTexts = trackedTexts;
    return [...orphans.values()].flat().reverse();
  }

  private holdsControls(screen: Screen, window: number): boolean {
    return screen.nodes.some((node) => node.window === window && node.state.clickable && node.ref !== window);
  }

  private logLine(
    { parts, text, visibility }: Reading,
    came: Map<ScreenNode, TrackedText>,
    now: number,
  ): void {
    const fresh = parts.flatMap((part) => came.get(part) ?? []);
    if (parts.length < 2 || fresh.length === 0 || visibility !== "visible") return;
    const notice = fresh.every((tracked) => tracked.noticeAt !== undefined);
    const entries = this.log({ change: "came", text, notice, joined: true }, now);
    for (const tracked of fresh) tracked.entries.push(...entries);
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
