import { runRequestSchema, type StartRun } from "@tapproof/api/runs";
import { SuiteError } from "@tapproof/cases";
import { message, Refusal, reasonOf } from "@tapproof/messages";
import { InputError } from "@tapproof/runner";
import type { Core } from "../core.ts";
import { type Firing, Prisma, type Schedule } from "../database/generated/client.ts";
import { storedWhy } from "../database/run-rows.ts";
import type { Runs } from "../runs/runs.ts";
import { nextTime, owed } from "./timing.ts";

const dayMs = 86_400_000;
const keptMs = 90 * dayMs;
/** How long a fault of the server's own is tried again, before the firing is given up. */
const patienceMs = 10 * 60_000;

/**
 * Turns due times into runs, in two steps that each survive a crash. A firing is recorded in the transaction that
 * moves its schedule's due time on, so only one server records it. Its run is then started under a key of the
 * firing's own, so any server may try that any number of times.
 */
export class Scheduler {
  private readonly faultSince = new Map<number, number>();

  constructor(
    private readonly core: Core,
    private readonly runs: Runs,
  ) {
    core.lifetime.every(core.times.beatMs, "Firing schedules", () => this.fireDue(new Date()));
    core.lifetime.every(dayMs / 24, "Trimming firings", () =>
      core.db.firing.deleteMany({ where: { createdAt: { lt: new Date(Date.now() - keptMs) } } }),
    );
  }

  async fireDue(now: Date): Promise<void> {
    const { db, log } = this.core;
    const logged = (error: unknown): void => log.error({ err: error }, "A schedule could not fire");
    for (const schedule of await db.schedule.findMany({ where: { dueAt: { lte: now } } }))
      await this.record(schedule, now).catch(logged);
    const waiting = await db.firing.findMany({
      where: { outcome: "starting" },
      include: { schedule: true },
      orderBy: { id: "asc" },
    });
    for (const firing of waiting) await this.start(firing, firing.schedule).catch(logged);
  }

  private async record(schedule: Schedule, now: Date): Promise<void> {
    const { id: scheduleId, dueAt, version } = schedule;
    if (!dueAt) return;
    const { runFor, missed } = owed(schedule, dueAt, now, schedule.catchUp);
    await this.core.db.$transaction(async (tx) => {
      const moved = await tx.schedule.updateMany({
        where: { id: scheduleId, dueAt, version },
        data: { dueAt: nextTime(schedule, now) },
      });
      if (moved.count === 0) return;
      if (missed > 0)
        await tx.firing.create({ data: { scheduleId, dueAt, outcome: "missed", times: missed } });
      if (!runFor) return;
      // In this order, a firing that is becoming a run is seen as one or the other.
      const busy =
        !schedule.overlap &&
        ((await tx.firing.count({ where: { scheduleId, outcome: "starting" } })) > 0 ||
          (await tx.run.count({ where: { scheduleId, status: { in: ["queued", "running"] } } })) > 0);
      await tx.firing.create({ data: { scheduleId, dueAt: runFor, outcome: busy ? "skipped" : "starting" } });
    });
  }

  private async start({ id }: Firing, schedule: Schedule): Promise<void> {
    const { db } = this.core;
    const onceKey = `firing:${id}`;
    try {
      const run =
        (await db.run.findUnique({ where: { onceKey }, select: { id: true } })) ??
        (await this.runs.start(requestOf(schedule), { by: schedule.name, scheduleId: schedule.id, onceKey }));
      await db.firing.updateMany({
        where: { id },
        data: { outcome: "started", runId: run.id, reason: null, cause: Prisma.DbNull },
      });
    } catch (error) {
      const since = this.faultSince.get(id) ?? Date.now();
      this.faultSince.set(id, since);
      const explained =
        error instanceof Refusal || error instanceof InputError || error instanceof SuiteError;
      const mayPass = !explained || (error instanceof Refusal && error.extra.code === "unavailable");
      if (mayPass && Date.now() - since < patienceMs) throw error;
      const cause = explained ? reasonOf(error) : message("schedule.server-fault");
      await db.firing.updateMany({
        where: { id, outcome: "starting" },
        data: { outcome: "refused", ...storedWhy(cause, 2_000) },
      });
    }
    this.faultSince.delete(id);
  }
}

export function requestOf({ name, request }: Schedule): StartRun {
  return { name, ...runRequestSchema.parse(request) };
}
