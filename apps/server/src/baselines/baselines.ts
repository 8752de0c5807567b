import { createHash } from "node:crypto";
import type { Baseline, BaselinePicture, BaselinesQuery } from "@tapproof/api/baselines";
import type { Page } from "@tapproof/api/basics";
import type { BaselineKey, Baselines, Candidate } from "@tapproof/engine";
import { MessageError, message, notFound, Refusal } from "@tapproof/messages";
import { bitmapCodec } from "@tapproof/runner";
import type { Db } from "../database/connection.ts";
import { numberCursor, toPage } from "../paging.ts";

/** The run's case that a picture comes from. */
export interface Origin {
  caseId: string;
  caseName: string;
  runId: string;
  runIndex: number;
}

/** A name with a variable in it could otherwise fill the database. */
const mostPerSuite = 2_000;
const nothingWaits = { candidate: null, candidateDigest: null, diff: null, hasDiff: false };
const pictures = { image: true, candidate: true, diff: true } as const;
const inLiveSuite = { suite: { deletedAt: null } };

/** The baselines of every suite, and the pictures that wait for approval. */
export class BaselineStore {
  constructor(private readonly db: Db) {}

  /** Without an `origin`, as on a live device, nothing is proposed. */
  of(suiteId: string, origin?: Origin): Baselines {
    const { baseline } = this.db;
    return {
      codec: bitmapCodec,
      load: async (key) =>
        (await baseline.findFirst({ where: { suiteId, ...key }, select: { image: true } }))?.image ??
        undefined,
      propose: async (key, candidate) => {
        if (!origin) return message("remedy.save-to-approve");
        await this.propose(suiteId, key, candidate, origin);
        return message("remedy.approve-in-review");
      },
      // Two cases may share a baseline, and the one that passes must not withdraw the other's picture.
      withdraw: async (key) => {
        if (!origin) return;
        const where = { suiteId, ...key, caseId: origin.caseId, runId: { not: origin.runId } };
        await baseline.updateMany({
          where: { ...where, candidateDigest: { not: null } },
          data: nothingWaits,
        });
      },
    };
  }

  async list(projectId: string, { state, suiteId, limit, cursor }: BaselinesQuery): Promise<Page<Baseline>> {
    const rows = await this.db.baseline.findMany({
      where: {
        suiteId,
        suite: { projectId, deletedAt: null },
        id: { gt: numberCursor(cursor) },
        ...(state && { [state === "waiting" ? "candidateDigest" : "digest"]: { not: null } }),
      },
      omit: pictures,
      include: { suite: { select: { name: true } } },
      orderBy: { id: "asc" },
      take: limit + 1,
    });
    return toPage(
      rows,
      limit,
      "id",
      ({ id, name, profile, suite, digest, approvedAt, candidateDigest, proposedAt, ...row }): Baseline => ({
        ...{ id, name, profile, suiteId: row.suiteId, suiteName: suite.name },
        approved:
          digest && approvedAt
            ? {
                url: `/api/baselines/${id}/image/${digest}`,
                by: row.approvedBy ?? "",
                at: approvedAt.toISOString(),
              }
            : undefined,
        waiting:
          candidateDigest && proposedAt
            ? {
                url: `/api/baselines/${id}/candidate/${candidateDigest}`,
                diffUrl: row.hasDiff ? `/api/baselines/${id}/diff/${candidateDigest}` : undefined,
                digest: candidateDigest,
                caseName: row.caseName ?? "",
                runId: row.runId ?? "",
                runIndex: row.runIndex ?? 0,
                at: proposedAt.toISOString(),
              }
            : undefined,
      }),
    );
  }

  countWaiting(projectId: string): Promise<number> {
    return this.db.baseline.count({
      where: { suite: { projectId, deletedAt: null }, candidateDigest: { not: null } },
    });
  }

  async picture({ id, picture, digest }: BaselinePicture): Promise<Uint8Array> {
    const row = await this.db.baseline.findFirst({
      where: { id, ...inLiveSuite, ...(picture === "image" ? { digest } : { candidateDigest: digest }) },
      select: pictures,
    });
    return row?.[picture] ?? notFound("picture");
  }

  /** Approving, rejecting and deleting each return the baseline's name for the audit log. */
  async approve(id: number, digest: string, by: string): Promise<string> {
    const title = await this.titleOf(id);
    const changed = await this.db.$executeRaw`
      UPDATE "Baseline" SET image = candidate, digest = "candidateDigest", "approvedBy" = ${by},
        "approvedAt" = now() AT TIME ZONE 'UTC', candidate = NULL, "candidateDigest" = NULL, diff = NULL, "hasDiff" = false
      WHERE id = ${id} AND "candidateDigest" = ${digest}`;
    return changed > 0 ? title : refuseStale();
  }

  async reject(id: number, digest: string): Promise<string> {
    const title = await this.titleOf(id);
    const where = { id, candidateDigest: digest };
    const gone = await this.db.baseline.deleteMany({ where: { ...where, digest: null } });
    const kept = await this.db.baseline.updateMany({ where, data: nothingWaits });
    return gone.count + kept.count > 0 ? title : refuseStale();
  }

  async remove(id: number): Promise<string> {
    const title = await this.titleOf(id);
    await this.db.baseline.deleteMany({ where: { id } });
    return title;
  }

  private async titleOf(id: number): Promise<string> {
    const select = { name: true, profile: true, suite: { select: { name: true } } };
    const row =
      (await this.db.baseline.findFirst({ where: { id, ...inLiveSuite }, select })) ?? notFound("baseline");
    return `${row.suite.name} › ${row.name} (${row.profile})`;
  }

  private async propose(
    suiteId: string,
    key: BaselineKey,
    { image, diff }: Candidate,
    origin: Origin,
  ): Promise<void> {
    const { baseline } = this.db;
    if ((await baseline.count({ where: { suiteId, NOT: key } })) >= mostPerSuite)
      throw new MessageError(message("baseline.too-many", { most: mostPerSuite }));
    const waiting = {
      ...origin,
      candidate: new Uint8Array(image),
      candidateDigest: createHash("sha256").update(image).digest("hex"),
      diff: diff ? new Uint8Array(diff) : null,
      hasDiff: diff !== undefined,
      proposedAt: new Date(),
    };
    await baseline.upsert({
      where: { suiteId_profile_name: { suiteId, ...key } },
      create: { suiteId, ...key, ...waiting },
      update: waiting,
      select: { id: true },
    });
  }
}

function refuseStale(): never {
  throw new Refusal("conflict", message("baseline.no-longer-waiting"), {
    code: "conflict",
  });
}
