import type { RunSummary } from "@tapproof/api/runs";
import type { Db } from "../database/connection.ts";
import type { Finding } from "../database/generated/client.ts";
import { pinnedTarget } from "../planning/targets.ts";
import { caseIdsOf, type Group, wordingKeysOf } from "./groups.ts";

export interface Standing {
  finding: Finding & { _count: { comments: number } };
  /** False when the cause went away after the finding, and has come back. */
  covers: boolean;
}

/** A case whose record since a finding says whether its cause went away. Null is any row, or any device. */
interface Witness {
  caseId: string;
  row: number | null;
  target: string | null;
}

/** A pass in another environment, or one that took a retry, does not show that anything was fixed. */
async function anyPassedSince(
  db: Db,
  finding: Finding,
  run: RunSummary,
  witnesses: Witness[],
): Promise<boolean> {
  const passed = await db.$queryRaw<unknown[]>`
    SELECT 1 AS one FROM jsonb_to_recordset(${JSON.stringify(witnesses)}::text::jsonb)
      w ("caseId" text, "row" int, target text)
    WHERE EXISTS (
      SELECT FROM "RunCase" c
      WHERE c."caseId" = w."caseId"
        AND c.id > (SELECT id FROM "RunCase" WHERE "runId" = ${finding.runId} ORDER BY index LIMIT 1)
        AND c.status::text = 'passed' AND NOT c.flaky
        AND c."row" = coalesce(w."row", c."row") AND c.target = coalesce(w.target, c.target)
        AND (SELECT number > ${finding.lastRun} AND number <= ${run.number}
            AND coalesce(request->>'environmentId', '') = ${run.request.environmentId ?? ""}
          FROM "Run" WHERE id = c."runId")
      OFFSET 0) LIMIT 1`;
  return passed.length > 0;
}

/**
 * A cause has stayed unless one of its cases has passed since it was last seen. One is enough, since a fix is often
 * checked on a single case. If it is now in other cases altogether, those that it was seen in stand for them.
 */
async function hasStayed(db: Db, finding: Finding, run: RunSummary, group: Group): Promise<boolean> {
  if (run.number <= finding.lastRun) return true;
  const seenIn = new Set(finding.caseIds);
  const again = group.cases
    .filter(({ caseId }) => seenIn.has(caseId))
    .map(({ caseId, row, target }) => ({ caseId, row, target: pinnedTarget(target) }));
  if (again.length > 0) return !(await anyPassedSince(db, finding, run, again));
  const former = finding.caseIds.map((caseId) => ({ caseId, row: null, target: null }));
  return !(await anyPassedSince(db, finding, run, former));
}

/** The latest finding on each cause that has one, by fingerprint. One that was begun before causes had codes goes by its English. */
export async function standingsOf(db: Db, run: RunSummary, groups: Group[]): Promise<Map<string, Standing>> {
  const wanted = groups.map((group) => ({ fingerprint: group.fingerprint, keys: wordingKeysOf(group) }));
  const ids = await db.$queryRaw<{ id: number; fingerprint: string }[]>`
    SELECT latest.id, w.fingerprint
    FROM jsonb_to_recordset(${JSON.stringify(wanted)}::text::jsonb) w (fingerprint text, keys text[]), LATERAL (
      SELECT id FROM "Finding" f WHERE "suiteId" = ${run.suiteId} AND "firstRun" <= ${run.number}
        AND (f.fingerprint = w.fingerprint OR "wordingKey" = ANY(w.keys))
      ORDER BY "firstRun" DESC, f.fingerprint = w.fingerprint DESC, id LIMIT 1) latest`;
  const rows = await db.finding.findMany({
    where: { id: { in: ids.map(({ id }) => id) } },
    include: { _count: { select: { comments: true } } },
  });
  const findings = new Map(
    ids.map(({ id, fingerprint }) => [fingerprint, rows.find((row) => row.id === id)]),
  );
  const standings = new Map<string, Standing>();
  for (const group of groups) {
    const finding = findings.get(group.fingerprint);
    if (finding)
      standings.set(group.fingerprint, { finding, covers: await hasStayed(db, finding, run, group) });
  }
  return standings;
}

/** Moves a finding up to a later run that it covers, so that it outlives the earlier ones. It takes that run's fingerprint. */
export async function carryTo(db: Db, finding: Finding, run: RunSummary, group: Group): Promise<void> {
  await db.finding.updateMany({
    where: { id: finding.id, lastRun: { lte: run.number } },
    data: {
      fingerprint: group.fingerprint,
      runId: run.id,
      lastRun: run.number,
      caseIds: [...new Set([...caseIdsOf(group), ...finding.caseIds])],
    },
  });
}
