import type { ChannelSettings, Notice, NoticeOf } from "@tapproof/api/notifications";
import { type CaseStatus, runRequestSchema } from "@tapproof/api/runs";
import { verdictSchema } from "@tapproof/results";
import type { Db } from "../database/connection.ts";
import { whyOf } from "../database/run-rows.ts";

/** An ended run or a schedule that did not run, and which channels want to hear of it. */
export interface ProjectEvent {
  notice: Notice;
  /** Where in the web app it is shown. */
  path: string;
  scheduled: boolean;
  wanted: Record<ChannelSettings["when"], boolean>;
}

const casesNamed = 10;
/** The statuses that turn a run red. */
const red: CaseStatus[] = ["failed", "error"];

export function projectOf(db: Db, id: string): Promise<Notice["project"]> {
  return db.project.findUniqueOrThrow({ where: { id }, select: { id: true, name: true } });
}

/** Running one case again says nothing about the whole suite, so only runs that were set up alike are compared. */
async function runBefore(db: Db, id: string) {
  const [before] = await db.$queryRaw<{ id: string; number: number; status: string }[]>`
    SELECT b.id, b.number, b.status::text FROM "Run" r JOIN "Run" b ON b."projectId" = r."projectId"
    WHERE r.id = ${id} AND b.number < r.number AND b."finishedAt" IS NOT NULL AND NOT b.cancelled
      AND (b."scheduleId" = r."scheduleId" OR (
        b."scheduleId" IS NULL AND r."scheduleId" IS NULL AND b."suiteName" = r."suiteName"
        AND b.request - 'name' - 'suiteId' = r.request - 'name' - 'suiteId'))
    ORDER BY b.number DESC LIMIT 1`;
  return before;
}

async function casesOf(db: Db, runId: string, statuses: CaseStatus[]) {
  const rows = await db.runCase.findMany({
    where: { runId, status: { in: statuses }, quarantined: false },
    select: { id: true, name: true, module: true, status: true },
    orderBy: [{ status: "asc" }, { index: "asc" }],
  });
  return rows.map((row) => ({ ...row, key: `${row.module}\n${row.name}` }));
}

export async function runEvent(db: Db, id: string): Promise<ProjectEvent> {
  const run = await db.run.findUniqueOrThrow({ where: { id }, omit: { suite: true, variables: true } });
  const { number, suiteName, startedBy, cancelled, total, passed, failed, flaky, excused, skipped, manual } =
    run;
  const status = verdictSchema.parse(run.status);
  const before = cancelled ? undefined : await runBefore(db, id);
  const notPassed = cancelled ? [] : await casesOf(db, id, red);
  const now = new Set(notPassed.map(({ key }) => key));
  const earlier = new Set((before ? await casesOf(db, before.id, red) : []).map(({ key }) => key));
  // A case that is no longer run has not been fixed.
  const leftOut = new Set(
    (skipped + manual > 0 ? await casesOf(db, id, ["skipped", "manual"]) : []).map(({ key }) => key),
  );
  const isNew = ({ key }: { key: string }): boolean => before !== undefined && !earlier.has(key);
  const [broken, fixed] = [
    notPassed.filter(isNew).length,
    [...earlier].filter((key) => !now.has(key) && !leftOut.has(key)).length,
  ];

  const named = [...notPassed.filter(isNew), ...notPassed.filter((one) => !isNew(one))].slice(0, casesNamed);
  const reasons = await db.runCase.findMany({
    where: { id: { in: named.map(({ id }) => id) } },
    select: { id: true, reason: true, cause: true },
  });
  const { _sum } = await db.runCase.aggregate({ where: { runId: id }, _sum: { healed: true } });
  const notice: NoticeOf<"run.ended"> = {
    version: 1,
    event: "run.ended",
    project: await projectOf(db, run.projectId),
    run: {
      ...{ id, number, suiteName, startedBy, cancelled, status },
      name: runRequestSchema.parse(run.request).name,
      ...whyOf({ ...run, reason: run.reason ?? undefined }),
      counts: { total, passed, failed, error: run.errors, flaky, excused, skipped, manual },
      durationMs: run.startedAt ? Number(run.finishedAt) - Number(run.startedAt) : 0,
    },
    schedule:
      (await db.schedule.findUnique({
        where: { id: run.scheduleId ?? "" },
        select: { id: true, name: true },
      })) ?? undefined,
    before: before && { number: before.number, status: verdictSchema.parse(before.status), broken, fixed },
    healed: _sum.healed || undefined,
    cases: named.map((one) => ({
      name: one.name,
      status: verdictSchema.parse(one.status),
      ...whyOf(reasons.find(({ id }) => id === one.id) ?? { reason: "", cause: null }),
      isNew: isNew(one),
    })),
  };
  const changed = status !== (before?.status ?? "passed") || broken + fixed > 0;
  return {
    notice,
    path: `/runs/${id}`,
    scheduled: run.scheduleId !== null,
    wanted: { always: true, failure: !cancelled && status !== "passed", change: !cancelled && changed },
  };
}

export async function firingEvent(db: Db, id: number): Promise<ProjectEvent | undefined> {
  const { schedule, outcome, dueAt, times, reason, cause } = await db.firing.findUniqueOrThrow({
    where: { id },
    include: { schedule: true },
  });
  if (outcome === "starting" || outcome === "started") return undefined;
  const last = await db.firing.findFirst({
    where: { scheduleId: schedule.id, id: { lt: id } },
    orderBy: { id: "desc" },
  });
  const repeats = last?.outcome === outcome && last.reason === reason;
  // One long run can make a frequent schedule skip many times.
  if (repeats && outcome === "skipped") return undefined;
  return {
    notice: {
      ...({ version: 1, event: "schedule.notRun", outcome, times } as const),
      project: await projectOf(db, schedule.projectId),
      schedule: { id: schedule.id, name: schedule.name },
      dueAt: dueAt.toISOString(),
      ...whyOf({ reason: reason ?? undefined, cause }),
    },
    path: `/p/${schedule.projectId}/schedules/${schedule.id}`,
    scheduled: true,
    wanted: { always: true, failure: true, change: !repeats },
  };
}
