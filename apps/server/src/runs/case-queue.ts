import type { ManualVerdict } from "@tapproof/api/runs";
import { type Message, message, notFound, Refusal, verbatim } from "@tapproof/messages";
import { causeOf } from "@tapproof/results";
import type { Core } from "../core.ts";
import type { Tx } from "../database/connection.ts";
import type { Run, RunCase } from "../database/generated/client.ts";
import {
  type LightCase,
  type LightRun,
  lightCase,
  lightRun,
  requestOf,
  storedWhy,
  toRunCase,
  whyOf,
} from "../database/run-rows.ts";
import { storableJson } from "../database/storable.ts";
import { workWaiting } from "../devices/topics.ts";
import { count, type Ended, type Endings } from "./counts.ts";
import { type AttemptOutcome, judge } from "./judge.ts";
import { caseEvent, runChanged, runEnded, runStopped } from "./topics.ts";

/** A case that one driver has the right to run. */
export interface Claim {
  attemptId: number;
  row: RunCase;
  run: Run;
}

/**
 * Every change to the state of a run's cases. Each is one transaction, and all but a claim hold the run's row, so
 * its counts are always true and it ends exactly once.
 */
export class CaseQueue {
  constructor(private readonly core: Core) {}

  /** Takes the case that has waited longest for any of `targets`, if its id is below `before`. */
  async claim(
    targets: string[],
    device: string,
    epoch: number,
    before = 2 ** 31 - 1,
  ): Promise<Claim | undefined> {
    const { db, bus } = this.core;
    const [claimed] = await db.$queryRaw<{ id: number; runCaseId: number }[]>`
      WITH oldest AS (
        SELECT head.id FROM unnest(${targets}::text[]) wanted, LATERAL (
          SELECT id FROM "RunCase" WHERE status = 'queued' AND target = wanted AND id < ${before}
          ORDER BY id LIMIT 1 FOR UPDATE SKIP LOCKED
        ) head WHERE EXISTS (SELECT 1 FROM "Lease" WHERE epoch = ${epoch}) ORDER BY 1 LIMIT 1
      ), taken AS (
        UPDATE "RunCase" c SET status = 'running', attempts = attempts + 1,
          device = CASE WHEN verdict IS NULL THEN ${device} ELSE device END
        FROM oldest WHERE c.id = oldest.id RETURNING c.id, attempts
      )
      INSERT INTO "Attempt" ("runCaseId", number, device, epoch)
      SELECT id, attempts, ${device}, ${epoch} FROM taken RETURNING id, "runCaseId"`;
    if (!claimed) return undefined;
    const { run, ...row } = await db.runCase.findUniqueOrThrow({
      where: { id: claimed.runCaseId },
      include: { run: true },
    });
    if (run.status === "queued") {
      const data = { status: "running", startedAt: new Date() } as const;
      await db.run.updateMany({ where: { id: run.id, status: "queued" }, data });
      bus.publish(runChanged, { runId: run.id });
    }
    const { body, ...light } = row;
    this.publish(light);
    return { attemptId: claimed.id, row, run };
  }

  /** Ends an attempt. Only its first outcome counts, so a server that was taken for dead cannot change it. */
  async settle(runId: string, attemptId: number, ending: AttemptOutcome): Promise<void> {
    const { result, cutOff, trace, images } = ending;
    const stored = {
      status: result.status,
      cutOff: cutOff !== undefined,
      result: storableJson(result),
      trace,
    };
    let changed: LightCase | undefined;
    await this.withRun(runId, async (tx, run) => {
      const [attempt] = await tx.attempt.updateManyAndReturn({
        where: { id: attemptId, status: "running" },
        data: stored,
        select: { device: true, runCase: true },
      });
      if (!attempt) return { ended: [] };
      // Prisma would compile and keep a query plan for each different list.
      if (images)
        await tx.$executeRaw`UPDATE "Attempt" SET images = ${images}::text[] WHERE id = ${attemptId}`;
      const rules = { retries: requestOf(run).retries ?? 0, stopped: run.reason !== null };
      const data = judge(attempt.runCase, attempt.device, ending, rules);
      changed = await tx.runCase.update({ where: { id: attempt.runCase.id }, data, omit: lightCase });
      return { ended: changed.status === "queued" ? [] : [changed] };
    });
    if (changed) this.publish(changed);
    if (changed?.status === "queued") this.core.bus.publish(workWaiting, null);
  }

  /** Enters a manual case's verdict. A later one replaces it, and the run's verdict follows. */
  async judgeByHand(
    runId: string,
    index: number,
    { status, note }: ManualVerdict,
    by: string,
  ): Promise<void> {
    const where = { runId_index: { runId, index } };
    let changed: LightCase | undefined;
    await this.withRun(runId, async (tx) => {
      const row = (await tx.runCase.findUnique({ where, omit: lightCase })) ?? notFound("case-in-run");
      if (row.status !== "manual" && row.judgedAt === null)
        throw new Refusal("conflict", message("verdict.not-manual", { name: row.name }));
      const data = {
        status,
        verdict: status,
        ...storedWhy(verbatim(note)),
        judgedBy: by,
        judgedAt: new Date(),
      };
      changed = await tx.runCase.update({ where, data, omit: lightCase });
      return { ended: [changed], undone: [row] };
    });
    if (changed) this.publish(changed);
  }

  /** Ends the cases that wait for `target`, since nobody is going to run them. */
  async giveUp(runId: string, target: string, cause: Message): Promise<void> {
    await this.withRun(runId, (tx) => endQueued(tx, runId, cause, target));
  }

  /** Ends the waiting cases, and tells the running ones to stop. */
  async stop(runId: string, cause: Message, cancelled = false): Promise<LightRun> {
    const run = await this.withRun(runId, async (tx, { finishedAt, reason: earlier }) => {
      if (finishedAt || earlier) return { ended: [] };
      await tx.run.update({
        where: { id: runId },
        data: { ...storedWhy(cause), cancelled },
        select: { id: true },
      });
      return endQueued(tx, runId, cause);
    });
    this.core.bus.publish(runStopped, { runId, cause: run.reason ? causeOf(whyOf(run)) : cause });
    return run;
  }

  private async withRun(
    runId: string,
    change: (tx: Tx, run: LightRun) => Promise<Endings>,
  ): Promise<LightRun> {
    const { db, bus, log } = this.core;
    const [before, after] = await db.$transaction(async (tx) => {
      // An update that changes nothing takes the row's lock, and reads it.
      const [run] = await tx.run.updateManyAndReturn({
        where: { id: runId },
        data: { total: { increment: 0 } },
        omit: lightRun,
      });
      if (!run) return notFound("run");
      return [run, await count(tx, run, await change(tx, run))];
    });
    bus.publish(runChanged, { runId });
    if (after.finishedAt && !before.finishedAt) {
      log.info({ runId, status: after.status }, "A run ended");
      bus.publish(runEnded, { runId });
    }
    return after;
  }

  private publish(row: LightCase): void {
    this.core.bus.publish(caseEvent, { runId: row.runId, event: { type: "case", case: toRunCase(row) } });
  }
}

/** A case that has had a verdict keeps it. One that was cut off says both what happened and why it stops here. */
async function endQueued(tx: Tx, runId: string, cause: Message, target?: string): Promise<Endings> {
  const notRun = storedWhy(message("case.not-run", { cause }));
  // Its English begins with the earlier reason, which each row puts in.
  const notAgain = storedWhy(message("case.not-started-again", { earlier: "", cause }));
  const ended = await tx.$queryRaw<Ended[]>`
    UPDATE "RunCase" SET status = coalesce(verdict, 'error'), reason = CASE
      WHEN verdict IS NOT NULL THEN reason
      WHEN attempts > 0 THEN reason || ${notAgain.reason}
      ELSE ${notRun.reason} END, cause = CASE
      WHEN verdict IS NOT NULL THEN cause
      WHEN attempts > 0 THEN jsonb_set(
        ${JSON.stringify(notAgain.cause)}::text::jsonb, '{params,earlier}', coalesce(cause, to_jsonb(reason)))
      ELSE ${JSON.stringify(notRun.cause)}::text::jsonb END
    WHERE "runId" = ${runId} AND status = 'queued' AND target = coalesce(${target ?? null}, target)
    RETURNING status::text, flaky, quarantined`;
  return { ended };
}
