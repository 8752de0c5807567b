/** The share of the page's time that reading it may take before reports are deferred. */
const readingShare = 0.3;
const burstMs = 200;
/** A layer that changes more often than this is an animation, not a toast. */
const mostUrgentPerSecond = 12;
/** A reading this young, with no sign of a change since, is used again to aim a touch. */
const freshMs = 100;
/** A tap moves the focus. Waiting this long lets one reading take in both that and what the tap does. */
const afterFocusMs = 50;

/** A token bucket of the time that reading the page may take. */
class ReadingBudget {
  leftMs = burstMs;
  private refilledAt = 0;
  private urgentAt: number[] = [];

  /** An urgent reading is allowed beyond the budget, up to a rate of its own. */
  allows(urgent: boolean): boolean {
    const now = performance.now();
    this.leftMs = Math.min(burstMs, this.leftMs + (now - this.refilledAt) * readingShare);
    this.refilledAt = now;
    if (urgent)
      this.urgentAt = [...this.urgentAt.filter((at) => now - at < 1_000), now].slice(
        -mostUrgentPerSecond - 1,
      );
    return this.leftMs > 0 || (urgent && this.urgentAt.length <= mostUrgentPerSecond);
  }
}

/**
 * A change makes a `current` reading `stale`, and asks for a turn: the next frame, or the end of the task. At that turn
 * the page is read, or else the reading is `deferred` until there is budget for it. Any reading makes it `current`.
 */
type State = { kind: "current" } | { kind: "stale" } | { kind: "deferred"; timer: number };

/** Decides when the page is read. */
export class ReportSchedule {
  private state: State = { kind: "current" };
  private frameTurn = false;
  private taskTurn: "none" | "normal" | "urgent" = "none";
  /** Callers that will read the page at the next frame themselves. */
  private frameWaiters = 0;
  private readAt = Number.NEGATIVE_INFINITY;
  private readonly budget = new ReadingBudget();

  /** `read` reports the page, and answers whether it is still moving. */
  constructor(private readonly read: () => boolean) {}

  get isFresh(): boolean {
    return this.state.kind === "current" && performance.now() - this.readAt < freshMs;
  }

  /** A script has changed the page, or a reading has been held back. */
  get isOverdue(): boolean {
    return this.taskTurn !== "none" || this.state.kind === "deferred";
  }

  get isOverBudget(): boolean {
    return this.budget.leftMs <= 0;
  }

  readNow(): void {
    if (this.state.kind === "deferred") {
      clearTimeout(this.state.timer);
      this.state = { kind: "stale" };
    }
    if (!document.documentElement) return;
    const started = performance.now();
    const moving = this.read();
    this.state = { kind: "current" };
    this.readAt = performance.now();
    this.budget.leftMs -= this.readAt - started;
    if (moving) this.atNextFrame();
  }

  readIfStale(): void {
    if (this.state.kind !== "current") this.readNow();
  }

  atNextFrame(): void {
    this.markStale();
    if (this.frameTurn) return;
    this.frameTurn = true;
    requestAnimationFrame(() => {
      this.frameTurn = false;
      if (this.frameWaiters === 0) this.takeTurn(false);
    });
  }

  /** Nobody sees what a script does before its task has ended. This comes before any timer that is due by then. */
  afterTask(urgent: boolean): void {
    this.markStale();
    const asked = this.taskTurn !== "none";
    if (urgent || !asked) this.taskTurn = urgent ? "urgent" : "normal";
    if (asked) return;
    const turn = (): void => {
      const wasUrgent = this.taskTurn === "urgent";
      this.taskTurn = "none";
      this.takeTurn(wasUrgent);
    };
    void scheduler.postTask(turn, { priority: "user-blocking" });
  }

  afterFocus(): void {
    this.markStale();
    setTimeout(() => this.takeTurn(false), afterFocusMs);
  }

  /** Waits for a frame, for a caller that will then read the page. A tab that is not in front draws none. */
  async awaitFrame(): Promise<void> {
    this.frameWaiters++;
    await new Promise((resolve) => {
      requestAnimationFrame(resolve);
      setTimeout(resolve, 100);
    });
    this.frameWaiters--;
  }

  private markStale(): void {
    if (this.state.kind === "current") this.state = { kind: "stale" };
  }

  private takeTurn(urgent: boolean): void {
    if (this.state.kind === "current") return;
    if (this.budget.allows(urgent)) this.readNow();
    else if (this.state.kind === "stale") {
      const delayMs = Math.min(500, -this.budget.leftMs / readingShare);
      this.state = { kind: "deferred", timer: window.setTimeout(() => this.readNow(), delayMs) };
    }
  }
}
