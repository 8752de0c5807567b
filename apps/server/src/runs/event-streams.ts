import { PassThrough, type Readable } from "node:stream";
import { hasEnded, type LiveEvent, type Progress } from "@tapproof/api/runs";
import type { Core } from "../core.ts";
import { gap } from "../database/bus.ts";
import type { Results } from "./results.ts";
import { caseEvent, runChanged, runEnded } from "./topics.ts";

const summaryEveryMs = 200;
/** A reader this far behind is dropped. It catches up by connecting again. */
const mostUnreadBytes = 4 * 1024 * 1024;

interface Subscribers {
  streams: Set<PassThrough>;
  timer?: NodeJS.Timeout;
}

function send(stream: PassThrough, event: LiveEvent): void {
  if (stream.writableLength > mostUnreadBytes) stream.destroy();
  else if (stream.writable) stream.write(`data: ${JSON.stringify(event)}\n\n`);
}

/** A run's live events, from whichever servers are running it. */
export class RunEventStreams {
  private readonly subscribers = new Map<string, Subscribers>();
  /** The latest progress by run and case, for subscribers who join mid-run. */
  private readonly progress = new Map<string, Map<number, Progress>>();

  constructor(
    { bus, lifetime, times }: Core,
    private readonly results: Results,
  ) {
    bus.on(caseEvent, ({ runId, event }) => {
      const running = this.progress.get(runId) ?? new Map<number, Progress>();
      if (event.type === "progress") running.set(event.progress.index, event.progress);
      else running.delete(event.case.index);
      if (running.size > 0) this.progress.set(runId, running);
      else this.progress.delete(runId);
      for (const stream of this.subscribers.get(runId)?.streams ?? []) send(stream, event);
    });
    bus.on(runChanged, ({ runId }) => this.summariseSoon(runId));
    bus.on(runEnded, ({ runId }) => this.progress.delete(runId));
    bus.on(gap, () => this.dropAll());
    lifetime.onStop(() => this.dropAll());
    // This also keeps proxies from closing a quiet stream.
    lifetime.every(times.beatMs, "Sending runs' summaries", async () => {
      for (const runId of this.subscribers.keys()) this.summariseSoon(runId);
    });
  }

  async follow(runId: string): Promise<Readable> {
    const run = await this.results.summary(runId);
    const stream = new PassThrough();
    send(stream, { type: "run", run });
    if (hasEnded(run.status)) return stream.end();
    for (const progress of this.progress.get(runId)?.values() ?? [])
      send(stream, { type: "progress", progress });

    const ofRun = this.subscribers.get(runId) ?? { streams: new Set() };
    this.subscribers.set(runId, ofRun);
    ofRun.streams.add(stream);
    stream.once("close", () => {
      ofRun.streams.delete(stream);
      if (ofRun.streams.size > 0) return;
      clearTimeout(ofRun.timer);
      this.subscribers.delete(runId);
    });
    // It may have changed while it was being read.
    this.summariseSoon(runId);
    return stream;
  }

  private summariseSoon(runId: string): void {
    const ofRun = this.subscribers.get(runId);
    if (!ofRun || ofRun.timer) return;
    ofRun.timer = setTimeout(async () => {
      ofRun.timer = undefined;
      const run = await this.results.summary(runId).catch(() => undefined);
      for (const stream of ofRun.streams) {
        if (run) send(stream, { type: "run", run });
        if (!run || hasEnded(run.status)) stream.end();
      }
    }, summaryEveryMs);
  }

  private dropAll(): void {
    this.progress.clear();
    for (const { streams } of this.subscribers.values()) for (const stream of streams) stream.end();
  }
}
