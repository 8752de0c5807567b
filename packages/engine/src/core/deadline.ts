import { type Message, message } from "@tapproof/messages";
import type { Stop } from "./stop.ts";

/** What a wait is woken by. */
export interface ChangeSource {
  now(): number;
  /** Waits for a change, but not past `until`. Answers false, at once, if that time has already come. */
  awaitChange(until: number): Promise<boolean>;
}

/** What a look answers to be repeated at once, as after it has scrolled. */
export const again = Symbol("again");

interface WaitOptions {
  /** By default, the deadline. */
  until?: number;
  /** What is waited for, to be noted in the step's log. */
  what?: Message;
}

class Wait<T> {
  constructor(
    readonly atTimeout: () => T | typeof again,
    readonly options: WaitOptions,
  ) {}
}

/** What a look answers to be repeated after the next change. `atTimeout` gives the result if no time is left. */
export function waitOr<T>(atTimeout: () => T | typeof again, options: WaitOptions = {}): Wait<T> {
  return new Wait(atTimeout, options);
}

/** As `waitOr`, for a wait that ends the step if no time is left. */
export function waitOrStop(stop: () => Stop, options?: WaitOptions): Wait<never> {
  return waitOr<never>(() => {
    throw stop();
  }, options);
}

type Look<T> = T | Wait<T> | typeof again;

/** The time that a step has left, and the one loop in which the engine waits for an app. */
export class Deadline {
  private end: number;
  private named = false;

  constructor(
    private readonly source: ChangeSource,
    private timeout: number,
    private readonly note: (note: Message) => void = () => {},
    startedAt = source.now(),
  ) {
    this.end = startedAt + timeout;
  }

  get at(): number {
    return this.end;
  }

  get leftMs(): number {
    return this.end - this.source.now();
  }

  get passed(): boolean {
    return this.leftMs <= 0;
  }

  get timeoutMs(): number {
    return this.timeout;
  }

  /** The step names its own timeout, so an app that takes longer has failed it. */
  get isStepsOwn(): boolean {
    return this.named;
  }

  /** The time `ms` from now, as an `until`. */
  after(ms: number): number {
    return this.source.now() + ms;
  }

  renew(ms = this.timeout): void {
    this.end = this.after(ms);
  }

  /** Starts again with the timeout that the step names, if it names one. */
  useStepsOwn(timeoutMs: number | undefined): void {
    if (timeoutMs === undefined) return;
    [this.timeout, this.named] = [timeoutMs, true];
    this.renew();
  }

  /** Calls `look` now, and after each change, until it gives a result. The last look sees the last change. */
  async retry<T>(look: () => NoInfer<Look<T> | Promise<Look<T>>>): Promise<T> {
    let noted: Message | undefined;
    for (;;) {
      let outcome = await look();
      if (outcome instanceof Wait) {
        const { what = noted, until = this.end } = outcome.options;
        if (what && JSON.stringify(what) !== JSON.stringify(noted))
          this.note(message("note.waited", { what }));
        noted = what;
        outcome = (await this.source.awaitChange(until)) ? again : outcome.atTimeout();
      }
      if (outcome !== again) return outcome as T;
    }
  }

  /** Answers whether `holds` came true in time. */
  waitFor(holds: () => boolean | Promise<boolean>, until?: number): Promise<boolean> {
    return this.retry<boolean>(async () => (await holds()) || waitOr(() => false, { until }));
  }

  /** Follows every change for this long, whatever the deadline. */
  async watchFor(ms: number): Promise<void> {
    await this.waitFor(() => false, this.after(ms));
  }
}
