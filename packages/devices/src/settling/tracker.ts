import type { Screen, ScreenNode, Transient } from "@tapproof/protocol";
import { AmbientChanges, meaning, sameMeaning } from "./ambient-changes.ts";
import { type Layers, TransientLog } from "./transient-log.ts";
import { unshared } from "./unshared.ts";

export interface Change extends Layers {
  screen: Screen;
  /** The app's own recurring work made the change, not the action. */
  background: boolean;
  /** The windows that an animation with an end is playing on. */
  animated: readonly number[];
  /** The nodes of carousels that move by themselves, where the device can tell. */
  sliding?: readonly number[];
  /** When it was made, where the device can tell. */
  madeAt?: number;
}

interface Timer {
  startedAt: number;
  delayMs?: number;
}

/** The timer that takes a toast away is set about when the toast comes. */
const toastTimerSlackMs = 600;
const longestToastMs = 8_000;

/** Dialogs and bars. A toast has at most an action and a close button. */
function panelsOf({ nodes }: Screen): Set<number> {
  const controls = new Map<number, number>();
  for (const { window, role, state } of nodes) {
    controls.set(
      window,
      (controls.get(window) ?? 0) +
        (role === "dialog" || role === "option" ? 3 : Number(state.clickable === true)),
    );
  }
  return new Set([...controls].filter(([, count]) => count >= 3).map(([window]) => window));
}

/** Follows a screen from one action to the next. It keeps no time of its own, so any trace can be played to it. */
export class Tracker {
  revision = 0;
  reacted = false;
  actedAt = 0;
  /** When anything but a ticking node last changed or moved. */
  changedAt = 0;
  /** When a text last came that background work did not bring. */
  textCameAt = 0;
  readonly ambient = new AmbientChanges();
  private timers: readonly Timer[] = [];
  private current: Change;
  private readonly log = new TransientLog();
  private loggedAt = 0;
  private scrolling = false;
  private toasts = new Set<number>();

  constructor(blank: Screen) {
    this.current = { screen: blank, background: false, floating: [], rewritten: [], animated: [] };
  }

  /** Called just before an action. */
  begin(now: number, scrolling: boolean): void {
    this.revision++;
    this.reacted = false;
    this.actedAt = now;
    this.scrolling = scrolling;
    this.ambient.begin(now, scrolling);
    this.log.begin(now, scrolling, this.toasts);
  }

  /** Takes in a new screen, and answers whether a notice came. */
  record(change: Change, now: number): boolean {
    const before = this.current.screen;
    const oldNotices = this.log.notices().filter((tracked) => (tracked.noticeAt ?? now) < this.actedAt);
    const leaving = new Set(oldNotices.map(({ node }) => node).filter(({ ref }) => this.toasts.has(ref)));
    // A slide that the action began, or that is drawn anew, is no longer among them.
    const sliding = new Set(
      change.sliding?.length ? [...(this.current.sliding ?? []), ...change.sliding] : [],
    );
    this.current = change;
    const entries = this.log.entries.length;
    // Reports can arrive out of order, and the log's times must not go back.
    this.loggedAt = Math.max(this.loggedAt, this.actedAt, Math.min(change.madeAt ?? now, now));
    const noticed = this.log.record(change.screen, change, this.loggedAt);
    if (!change.background && this.log.entries.slice(entries).some((entry) => entry.change === "came"))
      this.textCameAt = this.loggedAt;
    const moved = this.ambient.follow(before.nodes, change.screen.nodes, change.background, now);
    const differs = this.differs(before, change.screen, leaving, new Set());
    const answers = differs && (sliding.size === 0 || this.differs(before, change.screen, leaving, sliding));
    const navigated = before.activity !== change.screen.activity;

    if (navigated || (!change.background && (answers || noticed || (moved && this.scrolling))))
      this.reacted = true;
    if (navigated || (!change.background && (differs || moved))) this.changedAt = now;
    const toastsChanged = this.findToasts();
    if (toastsChanged || entries !== this.log.entries.length || before !== change.screen) this.revision++;
    return noticed;
  }

  setTimers(timers: readonly Timer[]): void {
    this.timers = timers;
    if (this.findToasts()) this.revision++;
  }

  /** When the screen counts as settled if nothing more happens: once it has reacted, or `reactBy`, and been quiet. */
  settlesAt(reactBy: number, quietMs: number): number {
    return Math.max(this.reacted ? 0 : reactBy, Math.max(this.changedAt, this.actedAt) + quietMs);
  }

  get transients(): Transient[] {
    return this.log.entries.map((entry) => ({ ...entry }));
  }

  get screen(): Screen {
    const { screen } = this.current;
    const nodes = screen.nodes.map((node) => {
      const [toast, ticking] = [this.toasts.has(node.ref), this.ambient.isTicking(node.ref)];
      return toast || ticking
        ? { ...node, state: { ...node.state, ...(toast && { toast }), ...(ticking && { ticking }) } }
        : node;
    });
    return { ...screen, nodes };
  }

  /** A notice is a toast while a timer or an animation that began with it is still to end. */
  private findToasts(): boolean {
    const { screen, animated } = this.current;
    const notices = this.log.notices();
    const panels = notices.length > 0 ? panelsOf(screen) : new Set<number>();
    const timers = this.timers.filter(({ delayMs = 0 }) => delayMs <= longestToastMs);
    const toasts = notices
      .filter(({ node }) => node.state.live || !panels.has(node.window))
      .filter(
        ({ node, noticeAt = 0 }) =>
          animated.includes(node.window) ||
          timers.some(({ startedAt }) => Math.abs(startedAt - noticeAt) < toastTimerSlackMs),
      )
      .map(({ node }) => node.ref);
    const changed = toasts.length !== this.toasts.size || toasts.some((ref) => !this.toasts.has(ref));
    this.toasts = new Set(toasts);
    return changed;
  }

  /** Leaves out focus, progress indicators, ticking nodes and the going of a toast from an earlier action. */
  private differs(before: Screen, screen: Screen, leaving: Set<ScreenNode>, ignored: Set<number>): boolean {
    const balance = new Map<string, number>();
    const weigh = (nodes: ScreenNode[], weight: number): void => {
      for (const node of nodes) {
        const wordless = node.role === "group" || node.role === "progress";
        if (ignored.has(node.ref) || this.ambient.isTicking(node.ref) || (wordless && !node.state.clickable))
          continue;
        balance.set(meaning(node), (balance.get(meaning(node)) ?? 0) + weight);
      }
    };
    const [was, is] = unshared(
      before.nodes,
      screen.nodes,
      (a, b) => sameMeaning(a, b) && a.state.clickable === b.state.clickable,
    );
    const present = new Set(is.map((node) => node.ref));
    weigh(
      was.filter((node) => present.has(node.ref) || !leaving.has(node)),
      -1,
    );
    weigh(is, 1);
    return [...balance.values()].some((sum) => sum !== 0);
  }
}
