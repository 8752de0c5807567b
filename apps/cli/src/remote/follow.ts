import { createInterface } from "node:readline";
import { setTimeout as delay } from "node:timers/promises";
import { pageOf } from "@tapproof/api/basics";
import { readAll, urlOf } from "@tapproof/api/client";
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
import type { Message } from "@tapproof/messages";
import { parseJson } from "@tapproof/protocol";
import type { CaseResult } from "@tapproof/results";
import { type ServerClient, Unreachable } from "./client.ts";
import { t } from "./strings.ts";

/** Long enough for a server to be upgraded. */
const awayMs = 5 * 60_000;
/** A live stream says something every few seconds. */
const silenceMs = 30_000;
const retryMs = 500;

export interface RunListener {
  step(progress: Progress): void;
  caseEnded(result: CaseResult): void;
  notice(text: Message): void;
}

/** Follows one run to its end. Events only make it prompt: what it missed, it reads when it is back. */
export class Follower {
  private readonly reported = new Set<number>();
  private cancelled = false;
  private awaySince: number | undefined;

  constructor(
    private readonly client: ServerClient,
    private readonly id: string,
    private readonly listener: RunListener,
  ) {}

  /** `signal` cancels the run, which is still followed to its end. */
  async follow(signal: AbortSignal): Promise<RunReport> {
    const { id, client } = this;
    for (;;) {
      try {
        if (signal.aborted && !this.cancelled) await this.cancel();
        const run = await client.api.get("/api/runs/{id}/summary", { id, schema: runSummarySchema });
        if (this.awaySince) this.listener.notice(t.back);
        this.awaySince = undefined;
        if (hasEnded(run.status)) {
          await this.catchUp();
          return await client.api.get("/api/runs/{id}", { id, schema: runReportSchema });
        }
        if (await this.listen(this.cancelled ? undefined : signal)) continue;
      } catch (error) {
        if (!(error instanceof Unreachable)) throw error;
        if (signal.aborted || Date.now() - (this.awaySince ?? Date.now()) > awayMs) throw error;
        if (!this.awaySince) this.listener.notice(t.away);
        this.awaySince ??= Date.now();
      }
      await delay(retryMs);
    }
  }

  private async cancel(): Promise<void> {
    await this.client.cancel(this.id);
    this.cancelled = true;
  }

  /** Answers true if there is something to do at once. Why a stream broke is left for the next request to find. */
  private async listen(interrupt?: AbortSignal): Promise<boolean> {
    const hangUp = new AbortController();
    const silence = setTimeout(() => hangUp.abort(), silenceMs);
    try {
      const signal = AbortSignal.any([hangUp.signal, ...(interrupt ? [interrupt] : [])]);
      const url = urlOf("/api/runs/{id}/events", { id: this.id });
      const input = (await this.client.stream(url, signal)).on("error", () => {});
      const lines = createInterface({ input })
        .on("error", () => {})
        [Symbol.asyncIterator]();
      await this.catchUp();
      for await (const line of lines) {
        silence.refresh();
        const event = liveEventSchema.safeParse(parseJson(line.replace(/^data:/, ""))).data;
        if (event?.type === "progress") this.listener.step(event.progress);
        if (event?.type === "case") await this.report(event.case);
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
    const call = { id: this.id, schema: pageOf(runCaseSchema) };
    const cases = await readAll((query) => this.client.api.get("/api/runs/{id}/cases", { ...call, query }));
    for (const one of cases) await this.report(one);
  }

  private async report({ index, status, attempts }: RunCase): Promise<void> {
    if (!hasEnded(status) || attempts === 0 || this.reported.has(index)) return;
    const call = { id: this.id, index, schema: runCaseDetailSchema };
    const { history, deciding } = await this.client.api.get("/api/runs/{id}/cases/{index}", call);
    const result = history.find(({ number }) => number === deciding)?.result;
    this.reported.add(index);
    if (result) this.listener.caseEnded(result);
  }
}
