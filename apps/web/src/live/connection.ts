import type { LiveSessionInfo, LiveView, StartLive } from "@tapproof/api/live";
import { ApiError, api } from "../api/client.ts";

export interface LiveState {
  session?: LiveSessionInfo;
  view?: LiveView;
  connecting?: boolean;
  /** Why the last session ended, or the next did not start. */
  problem?: unknown;
}

const retryMs = 1_000;

/** One tab's live session. Its id is kept under `key`, so that a reload finds the device as it was left. */
export class LiveConnection {
  state: LiveState = {};
  private readonly listeners = new Set<() => void>();
  private following = new AbortController();
  private starting: Promise<void> | undefined;
  private mounted = false;

  constructor(private readonly key: string) {}

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  get id(): string {
    return this.state.session?.id ?? "";
  }

  /** Resumes the tab's session, if it has one. Returns the clean-up function. */
  mount(): () => void {
    this.mounted = true;
    const kept = sessionStorage.getItem(this.key);
    // A session that ended while the page was away needs no explaining.
    if (kept) void this.begin(api.get("/api/live/{id}", { id: kept }), false);
    return () => {
      this.mounted = false;
      void this.disconnect();
    };
  }

  async connect(request: StartLive): Promise<void> {
    await this.starting;
    if (!this.state.session)
      await (this.starting ?? this.begin(api.post("/api/live", { body: request }), true));
  }

  async disconnect(): Promise<void> {
    const { id, state } = this;
    if (!state.session) return;
    this.forget();
    // If this is lost, the server takes the device back once nobody watches it.
    await api.delete("/api/live/{id}", { id }).catch(() => undefined);
  }

  private begin(answer: Promise<LiveSessionInfo>, explain: boolean): Promise<void> {
    this.set({ connecting: true });
    this.starting = answer
      .then(
        (session) => {
          sessionStorage.setItem(this.key, session.id);
          this.set({ session });
          void (this.mounted ? this.follow() : this.disconnect());
        },
        (problem: unknown) => this.forget(explain ? problem : undefined),
      )
      .finally(() => {
        this.starting = undefined;
      });
    return this.starting;
  }

  private async follow(): Promise<void> {
    this.following = new AbortController();
    const { signal } = this.following;
    while (!signal.aborted) {
      const { view } = this.state;
      try {
        const next = await api.get("/api/live/{id}/view", {
          id: this.id,
          query: { after: view?.version ?? 0 },
          signal,
        });
        if (!signal.aborted)
          this.set({ ...this.state, view: { screen: view?.screen, picture: view?.picture, ...next } });
      } catch (error) {
        if (signal.aborted) return;
        if (error instanceof ApiError && error.status >= 400 && error.status < 500) return this.forget(error);
        await new Promise((resolve) => setTimeout(resolve, retryMs));
      }
    }
  }

  private forget(problem?: unknown): void {
    this.following.abort();
    sessionStorage.removeItem(this.key);
    this.set({ problem });
  }

  private set(state: LiveState): void {
    this.state = state;
    for (const listener of this.listeners) listener();
  }
}
