import { setImmediate } from "node:timers/promises";
import {
  type RetentionRule,
  retentionSchema,
  type StorageFigures,
  sweepSchema,
} from "@tapproof/api/operations";
import type { Core } from "../core.ts";
import { listAutomaticBackups } from "../database/automatic-backups.ts";
import { readSetting, writeSetting } from "../database/settings.ts";
import type { Images } from "../images/images.ts";
import { deleteOldRuns, dropOldTraces, type Pause } from "./old-runs.ts";
import { deleteUnusedImages } from "./unused-images.ts";

const queue = "retention";
const defaultRule: RetentionRule = { frameDays: 30, runDays: null, auditDays: null };
const sweepEverySeconds = 6 * 3_600;
const lookMs = 5 * 60_000;
/** Even when frames are kept for ever, those that nothing names go after this long. */
const strayImageDays = 30;
const entriesAtOnce = 1_000;

function daysAgo(days: number): Date {
  return new Date(Date.now() - days * 86_400_000);
}

/** Deletes what has grown too old. Each batch stands alone, so a sweep may be cut off anywhere. */
export class Retention {
  private readonly stopping = new AbortController();
  private sweeping: Promise<unknown> = Promise.resolve();
  private workerId = "";

  constructor(
    private readonly core: Core,
    private readonly images: Images,
  ) {}

  async start(): Promise<void> {
    const { jobs, lifetime, log } = this.core;
    // At most one sweep runs and one waits, over all servers.
    await jobs.createQueue(queue, {
      name: queue,
      policy: "stately",
      retryLimit: 0,
      expireInSeconds: sweepEverySeconds,
    });
    this.workerId = await jobs.work(queue, { pollingIntervalSeconds: 60 }, async () => {
      this.sweeping = this.sweep().catch((error: unknown) => {
        if (!this.stopping.signal.aborted) log.error({ err: error }, "Old data could not be deleted");
      });
      await this.sweeping;
    });
    // A cron would miss a server that is switched off at night.
    lifetime.every(lookMs, "Asking for a clean-up", () =>
      jobs.send(queue, {}, { singletonSeconds: sweepEverySeconds }),
    );
    lifetime.onStop(() => {
      this.stopping.abort();
      return this.sweeping;
    });
  }

  async rule(): Promise<RetentionRule> {
    return retentionSchema.parse((await readSetting(this.core.db, "retention")) ?? defaultRule);
  }

  async setRule(rule: RetentionRule): Promise<RetentionRule> {
    await writeSetting(this.core.db, "retention", rule);
    return rule;
  }

  async sweepSoon(): Promise<void> {
    await this.core.jobs.send(queue, {});
    this.core.jobs.notifyWorker(this.workerId);
  }

  async figures(): Promise<StorageFigures> {
    const { db, database, options } = this.core;
    const { rows } = await database.sql("SELECT pg_database_size(current_database())::float8 AS bytes");
    const { _count, _sum } = await db.image.aggregate({ _count: true, _sum: { bytes: true } });
    return {
      database: { kind: database.embedded ? "embedded" : "postgresql", bytes: Number(rows[0]?.bytes) },
      images: { kind: this.images.store.kind, count: _count, bytes: _sum.bytes ?? 0 },
      runs: await db.run.count(),
      lastSweep: sweepSchema.safeParse(await readSetting(this.core.db, "last-sweep")).data ?? null,
      backups: await listAutomaticBackups(options.dataDir),
    };
  }

  private async sweep(): Promise<void> {
    const { core, images } = this;
    const pause: Pause = () => setImmediate(undefined, { signal: this.stopping.signal });
    const { frameDays, runDays, auditDays } = await this.rule();
    // A run that stays only for its last pass keeps no other frames.
    const traceDays = Math.min(frameDays ?? Infinity, runDays ?? Infinity);
    await this.ageExplorations(traceDays, runDays);
    const deleted = {
      runs: runDays ? await deleteOldRuns(core, daysAgo(runDays), pause) : 0,
      traces: traceDays < Infinity ? await dropOldTraces(core, daysAgo(traceDays), pause) : 0,
      auditEntries: auditDays ? await this.deleteAuditEntries(daysAgo(auditDays), pause) : 0,
      images: await deleteUnusedImages(core, images, daysAgo(Math.min(traceDays, strayImageDays)), pause),
    };
    // The embedded database has no autovacuum, so it would never use the freed room again.
    if (core.database.embedded) await core.database.sql("VACUUM (ANALYZE)");
    await writeSetting(this.core.db, "last-sweep", { finishedAt: new Date().toISOString(), ...deleted });
    core.log.info(deleted, "Old data was deleted");
  }

  /** Explorations are kept for as long as runs, and their frames for as long as runs' frames. */
  private async ageExplorations(traceDays: number, runDays: number | null): Promise<void> {
    const { exploration } = this.core.db;
    const older = (days: number) => ({ createdAt: { lt: daysAgo(days) } });
    if (runDays) await exploration.deleteMany({ where: older(runDays) });
    if (traceDays < Infinity)
      await exploration.updateMany({
        where: { ...older(traceDays), images: { isEmpty: false } },
        data: { images: [] },
      });
  }

  private async deleteAuditEntries(time: Date, pause: Pause): Promise<number> {
    for (let deleted = 0; ; await pause()) {
      const { count } = await this.core.db.auditEntry.deleteMany({
        where: { at: { lt: time } },
        limit: entriesAtOnce,
      });
      deleted += count;
      if (count < entriesAtOnce) return deleted;
    }
  }
}
