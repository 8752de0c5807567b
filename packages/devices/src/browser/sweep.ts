import { type Action, mayShow, type Swept, type Way } from "@tapproof/protocol";
import { bringIntoView, dragOn } from "./dragging.ts";
import { ListView } from "./list-view.ts";
import type { Session } from "./session.ts";
import { flush } from "./settle.ts";

type Sweep = Extract<Action, { kind: "sweep" }>;

/** How long a page is given to begin its work after a scroll. */
const quietMs = 60;
/** How long to wait on a lone spinner among drawn rows, or on a socket that may bring more rows. */
const graceMs = 1_500;
/** A list may take a timer this long to load more, and several in a row that long. */
const longTimerMs = 2_000;
const timersCapMs = 5_000;

/** Scrolls lists a screen at a time, as fast as they draw their rows. */
class Sweeper {
  private readonly endsAt: number;
  private readonly setting: string;

  constructor(
    private readonly session: Session,
    private readonly action: Sweep,
    private readonly signal: AbortSignal,
  ) {
    this.endsAt = Date.now() + action.withinMs;
    this.setting = this.settingNow();
  }

  /** Scrolls along one way. Answers with where it stopped, or with nothing if it reached the end. */
  async follow(way: Way): Promise<Omit<Swept, "ended"> | undefined> {
    const { session, signal, action } = this;
    const { list } = this.look(way);
    if (way.node && (!list || list.visibility === "covered")) return undefined;
    if (list?.visibility === "offscreen") {
      await session.during(bringIntoView(session, list.ref), signal);
      await flush(session, signal);
    }
    for (let screens = 0; ; screens++) {
      if (screens >= way.screens || Date.now() >= this.endsAt || this.disturbed) return { screens };
      const { print } = this.look(way);
      session.tracker.ambient.scrolledOn();
      const moved = await this.advance(way);
      // A spinner on a page that does not scroll is no reason to put off the lists that do.
      if (!moved && !way.node && screens === 0 && action.ways.at(-1)?.node) return undefined;
      const outcome = moved ? await this.drawn(way, print) : await this.more(way, print);
      if (outcome === "loading" && !this.sighted) return { screens, loading: true };
      if (outcome === "end" && !this.disturbed) return undefined;
      if (action.text === undefined || this.sighted) return { screens: screens + 1 };
    }
  }

  private look(way: Way): ListView {
    return new ListView(this.session.tracker.screen, way);
  }

  private get sighted(): boolean {
    const { text, partly } = this.action;
    return text !== undefined && mayShow(this.session.tracker.screen, text, partly);
  }

  private settingNow(): string {
    const { nodes, activity } = this.session.tracker.screen;
    const dialogs = nodes.filter(({ role }) => role === "dialog").map(({ ref }) => ref);
    return `${activity.split(/[?#]/, 1)} ${dialogs}`;
  }

  /** A dialog or another page has come, which is for the sender to deal with. */
  private get disturbed(): boolean {
    return this.session.frozen || this.session.tab.loading || this.settingNow() !== this.setting;
  }

  private async advance(way: Way): Promise<boolean> {
    const { session, signal } = this;
    const { node, direction } = way;
    if (await session.during(session.tab.call("advance", node?.ref, direction), signal)) return true;
    return (await session.during(dragOn(session, node?.ref, direction), signal)) === true;
  }

  private asking(): boolean {
    return this.session.work.asking(Date.now());
  }

  /** The app has work under way, or has had too little time to begin any. */
  private working(since: number): boolean {
    const { work } = this.session;
    const now = Date.now();
    const timer =
      now < since + timersCapMs &&
      work.timers.some(({ origin, delayMs = 0 }) => origin >= work.actedAt && delayMs <= longTimerMs);
    const quietAt = Math.max(since, work.endedAt) + quietMs;
    return timer || now < quietAt || this.asking();
  }

  /** Looks at each change while `waiting` holds, and answers whether patience ran out. */
  private async waitWhile(way: Way, waiting: (view: ListView, since: number) => boolean): Promise<boolean> {
    const { session, signal } = this;
    const since = Date.now();
    for (let looks = 0; ; looks++) {
      await flush(session, signal);
      if (this.disturbed) return false;
      // Two frames pass before a page has heard what came into view, however slow the machine.
      if (!waiting(this.look(way), looks < 2 ? Date.now() : since)) return false;
      if (looks >= 2 && Date.now() >= since + this.action.patienceMs) return true;
      if (looks >= 2) await session.wakeup.wait(quietMs, signal);
    }
  }

  /** Waits for the rows that a step has brought into view. */
  private async drawn(way: Way, before: string): Promise<"moved" | "loading"> {
    let blanks = false;
    const gaveUp = await this.waitWhile(way, (view, since) => {
      const { signs, filled } = view;
      if (signs.length === 0 && filled && view.print !== before && !this.asking()) return false;
      blanks = signs.length > 2;
      const spinning = blanks || (signs.length > 0 && !view.loadsMore && Date.now() < since + graceMs);
      return !this.sighted && (spinning || this.working(since));
    });
    return gaveUp && blanks ? "loading" : "moved";
  }

  /** At the end of the list, waits for further rows to load. */
  private async more(way: Way, before: string): Promise<"moved" | "loading" | "end"> {
    const { work } = this.session;
    const words = (view: ListView): number => view.nodes.filter(({ text }) => text).length;
    const had = words(this.look(way));
    const gaveUp = await this.waitWhile(way, (view, since) => {
      const pushed = work.listens && Date.now() < since + graceMs;
      const grown = !view.loadsMore && words(view) > had;
      return !grown && (view.loadsMore || pushed || this.working(since));
    });
    const view = this.look(way);
    if (view.print !== before && (this.sighted || words(view) > had + 1)) return "moved";
    if (await this.advance(way)) return this.drawn(way, view.print);
    return gaveUp && (view.loadsMore || this.asking()) ? "loading" : "end";
  }
}

export async function sweep(session: Session, action: Sweep, signal: AbortSignal): Promise<Swept> {
  const sweeper = new Sweeper(session, action, signal);
  for (const [ended, way] of action.ways.entries()) {
    const stop = await sweeper.follow(way);
    if (stop) return { ended, ...stop };
  }
  return { ended: action.ways.length, screens: 0 };
}
