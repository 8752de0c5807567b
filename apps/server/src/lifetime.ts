import type { FastifyBaseLogger } from "fastify";

/** What a server has started, so that it can be stopped in the reverse order. */
export class Lifetime {
  private readonly stops: (() => unknown)[] = [];

  constructor(private readonly log: FastifyBaseLogger) {}

  onStop(stop: () => unknown): void {
    this.stops.push(stop);
  }

  /**
   * Does `work` again and again, never twice at once, until the server stops. A failure is logged as `what`.
   * Returns a function that runs `work` now, or straight after the run that is under way.
   */
  every(ms: number, what: string, work: () => Promise<unknown>): () => void {
    let turn: Promise<void> | undefined;
    let wanted = false;
    let stopped = false;
    const takeTurns = async (): Promise<void> => {
      while (wanted && !stopped) {
        wanted = false;
        await work().catch((error: unknown) => this.log.error({ err: error }, `${what} failed`));
      }
      turn = undefined;
    };
    const wake = (): void => {
      wanted = true;
      if (!stopped) turn ??= takeTurns();
    };
    const timer = setInterval(wake, ms);
    this.onStop(() => {
      stopped = true;
      clearInterval(timer);
      return turn;
    });
    return wake;
  }

  async stop(): Promise<void> {
    for (let stop = this.stops.pop(); stop; stop = this.stops.pop()) {
      try {
        await stop();
      } catch (error) {
        this.log.error({ err: error }, "A part of the server did not stop cleanly");
      }
    }
  }
}
