import { createInterface } from "node:readline";
import { setTimeout as delay } from "node:timers/promises";
import {
  hasEnded,
  liveEventSchema,
  type Progress,
  type RunCase,
  type RunReport,
  runCaseDetailSchema,
  runCaseSchema,
  runReportSchema,
  runSummarySchema,
} from "@tapproof/api/runs";
import type { CaseResult } from "@tapproof/results";
import { parseJson, type ServerClient, Unreachable } from "./client.ts";

/** Long enough for a server to be upgraded. */
const awayMs = 5 * 60_000;
/** A live stream says something every few seconds. */
const silenceMs = 30_000;
const retryMs = 500;

export interface Audience {
  step(progress: Progress): void;
  caseEnded(result: CaseResult): void;
  say(text: string): void;
}

/** Follows one run to its end. Events only make it prompt: what it missed, it reads when it is back. */
export class Follower {
  private readonly told = new Set<number>();
  private readonly path: string;
  private cancelled = false;
  private awaySince: number | undefined;

  constructor(
    private readonly client: ServerClient,
    private readonly runId: string,
    private readonly audience: Audience,
  ) {
    this.path = `/api/runs/${runId}`;
  }

  /** `signal` cancels the run, which is still followed to its end. */
  async follow(signal: AbortSignal): Promise<RunReport> {
    for (;;) {
      try {
        if (signal.aborted && !this.cancelled) await this.cancel();
        const run = await this.client.json(runSummarySchema, `${this.path}/summary`);
        if (this.awaySince) this.audience.say("The server is back.");
        this.awaySince = undefined;
        if (hasEnded(run.status)) {
          await this.catchUp();
          return await this.client.json(runReportSchema, this.path);
        }
        if (await this.listen(this.cancelled ? undefined : signal)) continue;
      } catch (error) {
        if (!(error instanceof Unreachable)) throw error;
        if (signal.aborted || Date.now() - (this.awaySince ?? Date.now()) > awayMs) throw error;
        if (!this.awaySince)
          this.audience.say("The server is out of reach. Waiting for it for up to 5 minutes.");
        this.awaySince ??= Date.now();
      }
      await delay(retryMs);
    }
  }

  private async cancel(): Promise<void> {
    await this.client.cancel(this.runId);
    this.cancelled = true;
  }

  /** Answers true if there is something to do at once. Why a stream broke is left for the next request to find. */
  private async listen(interrupt?: AbortSignal): Promise<boolean> {
    const hangUp = new AbortController();
    const silence = setTimeout(() => hangUp.abort(), silenceMs);
    try {
      const signal = AbortSignal.any([hangUp.signal, ...(interrupt ? [interrupt] : [])]);
      const input = (await this.client.stream(`${this.path}/events`, signal)).on("error", () => {});
      const lines = createInterface({ input })
        .on("error", () => {})
        [Symbol.asyncIterator]();
      await this.catchUp();
      for await (const line of lines) {
        silence.refresh();
        const event = liveEventSchema.safeParse(parseJson(line.replace(/^data:/, ""))).data;
        if (event?.type === "progress") this.audience.step(event.progress);
        if (event?.type === "case") await this.tell(event.case);
        if (event?.type === "run" && hasEnded(event.run.status)) return true;
      }
      return false;
    } catch {
      return interrupt?.aborted === true;
    } finally {
      clearTimeout(silence);
      hangUp.abort();
    }
  }

  private async catchUp(): Promise<void> {
    for (const one of await this.client.list(runCaseSchema, `${this.path}/cases`)) await this.tell(one);
  }

  private async tell({ index, status, attempts }: RunCase): Promise<void> {
    if (!hasEnded(status) || attempts === 0 || this.told.has(index)) return;
    const { history, deciding } = await this.client.json(runCaseDetailSchema, `${this.path}/cases/${index}`);
    const result = history.find(({ number }) => number === deciding)?.result;
    this.told.add(index);
    if (result) this.audience.caseEnded(result);
  }
}
