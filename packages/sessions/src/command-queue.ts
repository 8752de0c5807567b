import { message, Refusal } from "@tapproof/messages";

const mostWaiting = 20;

/** A device does one thing at a time. Commands wait in line, and while none runs the screen is watched. */
export class CommandQueue {
  private current = new AbortController();
  private last: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  private watching = false;
  private ending: Error | undefined;

  /** `watch` goes on until its signal is aborted, and never rejects. */
  constructor(private readonly watch: (signal: AbortSignal) => Promise<void>) {}

  /** Stops the command or the watch that is under way. */
  get signal(): AbortSignal {
    return this.current.signal;
  }

  get busy(): boolean {
    return this.waiting > 0;
  }

  take<Result>(command: () => Promise<Result>): Promise<Result> {
    if (this.waiting >= mostWaiting)
      throw new Refusal("too-many", message("session.queue-full", { most: mostWaiting }));
    this.waiting++;
    if (this.watching) this.current.abort();
    const result = this.last.then(() => {
      if (this.ending) throw this.ending;
      this.begin(false);
      return command();
    });
    const watchAgain = (): Promise<void> | undefined =>
      --this.waiting === 0 && !this.ending ? this.watch(this.begin(true)) : undefined;
    this.last = result.then(watchAgain, watchAgain);
    return result;
  }

  /** Cuts the command under way short. */
  cancel(): void {
    if (!this.watching) this.current.abort();
  }

  /** Answers once the device is no longer in use. Commands that still wait throw `error`. */
  async end(error: Error): Promise<void> {
    this.ending = error;
    this.current.abort(error);
    await this.last;
  }

  private begin(watching: boolean): AbortSignal {
    this.watching = watching;
    this.current = new AbortController();
    return this.current.signal;
  }
}
