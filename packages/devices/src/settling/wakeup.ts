/** Wakes whoever is waiting for something to happen. */
export class Wakeup {
  private readonly waiters = new Set<() => void>();

  notify(): void {
    for (const wake of [...this.waiters]) wake();
  }

  /** Ends at the next `notify` or after `ms`, and rejects on abort. */
  wait(ms: number, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      const wake = (): void => {
        clearTimeout(timer);
        signal.removeEventListener("abort", wake);
        this.waiters.delete(wake);
        if (signal.aborted) reject(signal.reason);
        else resolve();
      };
      const timer = setTimeout(wake, Math.max(1, ms));
      signal.addEventListener("abort", wake);
      this.waiters.add(wake);
    });
  }
}
