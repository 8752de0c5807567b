import { setTimeout as sleep } from "node:timers/promises";
import { message } from "@tapproof/messages";
import { DeviceError, type Screen, type Transient } from "@tapproof/protocol";
import { type Snapshot, SourceReader, type Surroundings } from "../page-source/reader.ts";
import { Carousels } from "../settling/carousels.ts";
import { Tracker } from "../settling/tracker.ts";
import type { Driver } from "./driver.ts";

const pollingTimes = {
  /** Between one read and the next. */
  gapMs: 50,
  /** A window's animation shows in no source, and a tap during it may be lost. */
  quietMs: 300,
  /** Settling gives up on a screen that keeps changing after this long, and three reads. */
  capMs: 3_000,
  /** A read that ended longer ago is not acted on. */
  freshMs: 200,
  /** How long an app is given to come forward, a field to take the focus, or a toast to go. */
  patienceMs: 8_000,
};
export type PollingTimes = typeof pollingTimes;

const mostReads = 5;
const surroundingsLastMs = 1_000;
const blank: Screen = {
  app: "",
  activity: "",
  trail: [],
  keyboard: false,
  width: 1,
  height: 1,
  rotation: 0,
  nodes: [],
};

/** Reads the screen again and again, and follows it from one action to the next. */
export class Watcher {
  readonly tracker = new Tracker(blank);
  readonly reader = new SourceReader();
  snapshot: Snapshot = {
    screen: blank,
    points: new Map(),
    floating: [],
    toasts: [],
    keyboardUnplaced: false,
    empty: true,
  };
  /** When the last read began. What it shows is no older. */
  lookedAt = 0;
  /** The last read found the screen as it had been for a while. */
  still = false;
  onNotice = (): void => {};
  private readonly carousels = new Carousels();
  private readEndedAt = 0;
  private toasts: Transient[] = [];
  private last = { source: "", around: {} as Surroundings, askedAt: Number.NEGATIVE_INFINITY };
  private readonly times: PollingTimes;

  constructor(
    private readonly driver: Driver,
    times?: Partial<PollingTimes>,
  ) {
    this.times = { ...pollingTimes, ...times };
  }

  get transients(): Transient[] {
    return [...this.tracker.transients, ...this.toasts].sort((a, b) => a.atMs - b.atMs);
  }

  /** Called just before an action. */
  begin(scrolling: boolean): void {
    this.tracker.begin(performance.now(), scrolling);
    this.carousels.begin(this.tracker.actedAt, scrolling);
    this.toasts = [];
    this.still = false;
    this.last.askedAt = Number.NEGATIVE_INFINITY;
  }

  async fresh(signal: AbortSignal): Promise<void> {
    if (performance.now() - this.readEndedAt > this.times.freshMs) await this.read(signal);
  }

  /** Reads again where a page went stale or was between two windows. */
  async read(signal: AbortSignal): Promise<void> {
    for (let reads = 1; ; reads++) {
      try {
        return await this.readOnce(signal);
      } catch (error) {
        if (!(error instanceof DeviceError) || error.code !== "unreadable" || reads === mostReads)
          throw error;
        await sleep(this.times.gapMs * 2 ** reads, undefined, { signal });
      }
    }
  }

  /** Reads until `done`, or until a read that began after `deadline`. */
  async until(
    done: () => boolean,
    signal: AbortSignal,
    deadline = performance.now() + this.times.patienceMs,
  ): Promise<boolean> {
    while (!done()) {
      if (this.lookedAt >= deadline) return false;
      await sleep(this.times.gapMs, undefined, { signal });
      await this.read(signal);
    }
    return true;
  }

  /** Waits for stillness, counted from no earlier than `since`. */
  async settle(since: number, signal: AbortSignal): Promise<void> {
    const cap = performance.now() + this.times.capMs;
    let reads = 0;
    const settled = (): boolean => this.still && this.lookedAt >= since + this.times.quietMs;
    const givenUp = (): boolean => reads++ >= 3 && this.lookedAt >= cap;
    await this.until(() => settled() || givenUp(), signal, Number.POSITIVE_INFINITY);
  }

  private async readOnce(signal: AbortSignal): Promise<void> {
    const { driver, tracker, last } = this;
    const began = performance.now();
    const source = await driver.source(signal);
    const ask = source !== last.source || began - last.askedAt > surroundingsLastMs;
    const around = ask ? await driver.surroundings(signal) : last.around;
    const before = this.snapshot;
    const same = source === last.source && JSON.stringify(around) === JSON.stringify(last.around);
    const snapshot = same ? before : this.reader.read(source, around);
    // Nothing is absent from a screen that was not read.
    if (snapshot.empty) throw new DeviceError("unreadable", message("phone.no-window"));
    const now = performance.now();
    this.last = { source, around, askedAt: ask ? began : last.askedAt };
    // A change may have begun as early as the read before, however long ago that was.
    const sliding = same ? [] : this.carousels.follow(before.screen, snapshot.screen, this.lookedAt);
    [this.snapshot, this.lookedAt, this.readEndedAt] = [snapshot, began, now];
    if (!same) {
      const { screen, floating } = snapshot;
      const noticed = tracker.record(
        { screen, floating, rewritten: [], animated: [], sliding, background: false },
        now,
      );
      const toasts = snapshot.toasts.filter((text) => !before.toasts.includes(text));
      for (const text of toasts) {
        this.toasts.push({ change: "came", text, notice: true, atMs: Math.round(now - tracker.actedAt) });
        tracker.reacted = true;
      }
      if (noticed || toasts.length > 0) this.onNotice();
    }
    this.still = began >= tracker.settlesAt(0, this.times.quietMs);
  }
}
