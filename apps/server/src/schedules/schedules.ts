import type { Page, PageQuery } from "@tapproof/api/basics";
import { type RunSummary, runRequestSchema } from "@tapproof/api/runs";
import type {
  Firing,
  Preview,
  Schedule,
  ScheduleChange,
  ScheduleInput,
  Timing,
} from "@tapproof/api/schedules";
import { message, messageSchema, notFound, Refusal } from "@tapproof/messages";
import type { Core } from "../core.ts";
import type { Db } from "../database/connection.ts";
import type { Firing as FiringRow, Schedule as Row } from "../database/generated/client.ts";
import { runStatusOf } from "../database/run-rows.ts";
import { storableJson } from "../database/storable.ts";
import { numberCursor, toPage } from "../paging.ts";
import type { Runs } from "../runs/runs.ts";
import { requestOf, Scheduler } from "./scheduler.ts";
import { nextTime, nextTimes, readTiming } from "./timing.ts";

const mostInProject = 500;
const timesShown = 5;
const firingsShown = 10;

export class Schedules {
  readonly scheduler: Scheduler;
  private readonly db: Db;

  constructor(
    core: Core,
    private readonly runs: Runs,
  ) {
    this.db = core.db;
    this.scheduler = new Scheduler(core, runs);
  }

  preview(typed: Timing): Preview {
    const now = new Date();
    const timing = readTiming(typed, now);
    return { ...timing, next: nextTimes(timing, now, timesShown) };
  }

  async list(projectId: string, { limit, cursor }: PageQuery): Promise<Page<Schedule>> {
    const rows = await this.db.schedule.findMany({
      where: { projectId, id: { gt: cursor } },
      orderBy: { id: "asc" },
      take: limit + 1,
    });
    const { items, next } = toPage(rows, limit, "id", (row) => this.show(row));
    return { items: await Promise.all(items), next };
  }

  async get(id: string): Promise<Schedule> {
    return this.show(await this.find(id));
  }

  async create(projectId: string, input: ScheduleInput, admin?: string): Promise<Schedule> {
    const data = await this.checked(projectId, input, admin);
    if ((await this.db.schedule.count({ where: { projectId } })) >= mostInProject)
      throw new Refusal("conflict", message("schedule.too-many", { most: mostInProject }));
    return this.show(
      await this.db.schedule.create({ data: { ...data, projectId, dueAt: nextTime(data, new Date()) } }),
    );
  }

  async change(id: string, { version, ...input }: ScheduleChange, admin?: string): Promise<Schedule> {
    const old = await this.find(id);
    const data = await this.checked(old.projectId, input, admin);
    await this.db.$transaction(async (tx) => {
      const { count } = await tx.schedule.updateMany({
        where: { id, version: version ?? old.version },
        data: { ...data, version: { increment: 1 } },
      });
      if (count === 0)
        throw new Refusal("conflict", message("schedule.edit-conflict"), {
          code: "conflict",
        });
      // Otherwise the due time stays, so that an edit just as it comes does not lose it.
      if (data.cron !== old.cron || data.timeZone !== old.timeZone)
        await tx.schedule.updateMany({
          where: { id, dueAt: { not: null } },
          data: { dueAt: nextTime(data, new Date()) },
        });
    });
    return this.get(id);
  }

  /** Due times that pass during a pause are not made up afterwards. */
  async pause(id: string, paused: boolean): Promise<Schedule> {
    const row = await this.find(id);
    const dueAt = paused ? null : nextTime(row, new Date());
    await this.db.schedule.updateMany({ where: { id, dueAt: paused ? undefined : null }, data: { dueAt } });
    return this.get(id);
  }

  async remove(id: string): Promise<void> {
    await this.db.schedule.delete({ where: { id } });
  }

  /** Starts a run even if the schedule is paused or still running. Its due times do not move. */
  async runNow(id: string, by: string): Promise<RunSummary> {
    const run = await this.runs.start(requestOf(await this.find(id)), { by, scheduleId: id });
    await this.db.firing.create({
      data: { scheduleId: id, dueAt: new Date(), outcome: "started", by, runId: run.id },
    });
    return run;
  }

  async history(scheduleId: string, { limit, cursor }: PageQuery): Promise<Page<Firing>> {
    const rows = await this.db.firing.findMany({
      where: { scheduleId, id: { lt: numberCursor(cursor) } },
      orderBy: { id: "desc" },
      take: limit + 1,
    });
    const runs = await this.db.run.findMany({
      where: { id: { in: rows.flatMap(({ runId }) => runId ?? []) } },
      select: { id: true, number: true, status: true, cancelled: true },
    });
    const runsById = new Map(runs.map((run) => [run.id, { ...run, status: runStatusOf(run) }]));
    const toFiring = (row: FiringRow): Firing => ({
      ...row,
      dueAt: row.dueAt.toISOString(),
      cause: messageSchema.safeParse(row.cause).data,
      run: runsById.get(row.runId ?? ""),
    });
    return toPage(rows, limit, "id", toFiring);
  }

  private async find(id: string): Promise<Row> {
    return (await this.db.schedule.findUnique({ where: { id } })) ?? notFound("schedule");
  }

  private async checked(projectId: string, input: ScheduleInput, admin: string | undefined) {
    const timing = readTiming(input, new Date());
    if ((await this.db.suite.count({ where: { id: input.request.suiteId, projectId } })) === 0)
      notFound("suite-in-project");
    await this.runs.check(input.request, admin);
    return { ...input, ...timing, request: storableJson(input.request) };
  }

  private async show(row: Row): Promise<Schedule> {
    const { dueAt } = row;
    return {
      ...row,
      request: runRequestSchema.parse(row.request),
      paused: !dueAt,
      next: dueAt ? [dueAt.toISOString(), ...nextTimes(row, dueAt, timesShown - 1)] : [],
      recent: (await this.history(row.id, { limit: firingsShown })).items,
    };
  }
}
