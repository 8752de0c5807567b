/** Teardown's time after a stop. Steps on a screen get less, so that a phone that hangs leaves time for HTTP steps. */
const graceMs = { screens: 30_000, requests: 60_000 };

export interface TeardownSignals extends Record<keyof typeof graceMs, AbortSignal> {
  end(): void;
}

/** The abort signals for teardown, which fire some time after the run's own. */
export function teardownSignals(signal: AbortSignal, devicesLost?: AbortSignal): TeardownSignals {
  const [screens, requests] = [new AbortController(), new AbortController()];
  const timers: ReturnType<typeof setTimeout>[] = [];
  const begin = (): void => {
    timers.push(setTimeout(() => screens.abort(), graceMs.screens));
    timers.push(setTimeout(() => requests.abort(), graceMs.requests));
  };
  if (signal.aborted) begin();
  else signal.addEventListener("abort", begin);
  return {
    screens: devicesLost ? AbortSignal.any([screens.signal, devicesLost]) : screens.signal,
    requests: requests.signal,
    end() {
      signal.removeEventListener("abort", begin);
      for (const timer of timers) clearTimeout(timer);
    },
  };
}
