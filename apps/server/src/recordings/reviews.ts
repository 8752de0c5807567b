import type { Page } from "@tapproof/api/basics";
import type {
  Decided,
  Decision,
  DeviceKind,
  HealShots,
  QueuedReview,
  ReviewCounts,
  ReviewFilter,
  ReviewsQuery,
} from "@tapproof/api/recordings";
import { decideReview } from "@tapproof/engine";
import { message, Refusal } from "@tapproof/messages";
import { caseRecordingSchema, type Review } from "@tapproof/results";
import { soundRecording } from "@tapproof/runner";
import type { Db } from "../database/connection.ts";
import type { Prisma } from "../database/generated/client.ts";
import { requireProject } from "../database/lookups.ts";
import { numberCursor, toPage } from "../paging.ts";
import { LockedRecording, type Slot } from "./locked-recording.ts";

/** For one request, so that none is slow after an edit of thousands of cases. The next requests do the rest. */
const mostRelisted = 50;

/** A deleted case keeps its reviews, out of sight until it is restored. */
function within(projectId: string, { suiteId, caseId }: ReviewFilter = {}): Prisma.RecordingWhereInput {
  return { caseId, case: { suiteId, deletedAt: null, suite: { projectId, deletedAt: null } } };
}

/** A project's heals and reduced checks that wait for a person. */
export class Reviews {
  constructor(private readonly db: Db) {}

  async list(projectId: string, query: ReviewsQuery): Promise<Page<QueuedReview>> {
    await this.catchUp(projectId, query);
    const ofCase = { select: { name: true, suiteId: true, suite: { select: { name: true } } } };
    const rows = await this.db.review.findMany({
      where: {
        kind: query.kind,
        id: { gt: numberCursor(query.cursor) },
        recording: within(projectId, query),
      },
      include: { recording: { select: { caseId: true, device: true, case: ofCase } } },
      orderBy: { id: "asc" },
      take: query.limit + 1,
    });
    const runs = await this.db.run.findMany({
      where: { id: { in: rows.flatMap(({ runId }) => runId ?? []) } },
      select: { id: true, number: true },
    });
    const runsById = new Map<string | null, (typeof runs)[number]>(runs.map((run) => [run.id, run]));
    const toItem = ({ id, body, recording, shots, runId, runIndex, createdAt }: (typeof rows)[number]) => {
      const run = runsById.get(runId);
      return {
        ...(body as Review),
        id,
        suiteId: recording.case.suiteId,
        suiteName: recording.case.suite.name,
        caseId: recording.caseId,
        caseName: recording.case.name,
        device: recording.device as DeviceKind,
        shots: (shots ?? {}) as HealShots,
        run: run ? { ...run, index: runIndex ?? 0 } : null,
        createdAt: createdAt.toISOString(),
      };
    };
    return toPage(rows, query.limit, "id", toItem);
  }

  async count(projectId: string, filter: ReviewFilter): Promise<ReviewCounts> {
    await this.catchUp(projectId, filter);
    const where = { recording: within(projectId, filter) };
    const groups = await this.db.review.groupBy({ by: ["kind"], where, _count: true });
    return { heal: 0, checks: 0, ...Object.fromEntries(groups.map(({ kind, _count }) => [kind, _count])) };
  }

  async decide(projectId: string, { ids, decision }: Decision): Promise<Decided & { steps: string[] }> {
    const slots = await this.db.recording.findMany({
      where: { ...within(projectId), reviews: { some: { id: { in: ids } } } },
      select: { caseId: true, device: true },
    });
    const done: { id: number; step: string }[] = [];
    for (const slot of slots) {
      await LockedRecording.hold(this.db, slot, async (locked) => {
        let recording = soundRecording(locked.stored);
        if (!recording) return;
        for (const { id, body } of await locked.tx.review.findMany({
          where: { id: { in: ids }, recording: slot },
        })) {
          const review = body as Review;
          const decided = decideReview(recording, review.id, decision);
          if (!decided) continue;
          recording = decided;
          done.push({ id, step: review.step });
          // A twin of it, from another take, must not inherit its row.
          await locked.tx.review.deleteMany({ where: { id } });
        }
        await locked.write(recording);
      });
    }
    if (done.length > 0) return { decided: done.map(({ id }) => id), steps: done.map(({ step }) => step) };
    throw new Refusal("conflict", message("reviews.not-waiting"), { code: "conflict" });
  }

  /** An edit of a step withdraws its reviews, and taking the edit back restores them. */
  private async catchUp(projectId: string, { caseId }: ReviewFilter): Promise<void> {
    await requireProject(this.db, projectId);
    const edited = await this.db.$queryRaw<Slot[]>`
      SELECT r."caseId", r.device FROM "Recording" r
      JOIN "TestCase" c ON c.id = r."caseId" JOIN "Suite" s ON s.id = c."suiteId"
      LEFT JOIN "SharedFlows" f ON f."projectId" = s."projectId"
      WHERE s."projectId" = ${projectId} AND c.id = coalesce(${caseId ?? null}, c.id)
        AND c."deletedAt" IS NULL AND s."deletedAt" IS NULL
        AND r."listedFor" <> concat_ws('.', s.version, c.version, f.version)
      ORDER BY c."updatedAt" DESC LIMIT ${mostRelisted}`;
    for (const slot of edited) {
      await LockedRecording.hold(this.db, slot, async (locked) => {
        if (locked.stored !== undefined)
          await locked.listReviews(caseRecordingSchema.safeParse(locked.stored).data);
      });
    }
  }
}
