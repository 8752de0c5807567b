import type { Page } from "@tapproof/api/basics";
import { type FlakyCase, type FlakyQuery, flakyWindow } from "@tapproof/api/insight";
import type { Db } from "../database/connection.ts";
import { requireProject } from "../database/lookups.ts";
import { groupBy } from "../group-by.ts";
import { pageFrom } from "../paging.ts";
import { pinnedTarget } from "../planning/targets.ts";

type Mark = FlakyCase["history"][number];

interface Result extends Mark {
  caseId: string;
  target: string;
  /** The case as it was, its data row, and the environment. */
  setting: string;
}

/** A bug that appeared and was fixed makes two flips between passed and failed. */
const leastFlips = 3;

const badness = ({ status, flaky }: Mark): number => ({ failed: 3, error: 2, passed: Number(flaky) })[status];

/** `results` are one case's, oldest first. An error says nothing of the case, so it is no flip. */
function recordOf(results: Result[]): Pick<FlakyCase, "retried" | "flips" | "history"> {
  const lines = new Map<string, { status: string; flips: number }>();
  const worst = new Map<string, Mark>();
  for (const { caseId, target, setting, ...mark } of results) {
    const held = worst.get(mark.runId);
    if (!held || badness(mark) > badness(held)) worst.set(mark.runId, mark);
    if (mark.status === "error") continue;
    const key = `${setting} ${pinnedTarget(target)}`;
    const { status, flips } = lines.get(key) ?? { status: mark.status, flips: 0 };
    lines.set(key, { status: mark.status, flips: flips + Number(status !== mark.status) });
  }
  return {
    retried: results.filter(({ flaky }) => flaky).length,
    // Not their sum: one bug that is fixed flips every data row and device.
    flips: Math.max(0, ...[...lines.values()].map(({ flips }) => flips)),
    history: [...worst.values()],
  };
}

/**
 * The results of the cases that could be flaky, in the latest runs of each suite. `OFFSET 0` holds the planner to
 * going run by run, so that the cost does not grow with the history.
 */
function recentResults(db: Db, suiteIds: string[], quarantined: string[]): Promise<Result[]> {
  return db.$queryRaw<Result[]>`
    SELECT "caseId", "runId", "runNumber", index, status, flaky, target,
      concat(md5(body::text), "row", environment) AS setting
    FROM (
      SELECT c.*, r.number AS "runNumber", r.environment, bool_or(c.flaky) OVER one AS retried,
        bool_or(c.status = 'failed') OVER one AND bool_or(c.status = 'passed') OVER one AS mixed
      FROM unnest(${suiteIds}::text[]) wanted,
        LATERAL (SELECT id, number, request->>'environmentId' AS environment FROM "Run"
          WHERE "suiteId" = wanted AND "finishedAt" IS NOT NULL ORDER BY number DESC LIMIT ${flakyWindow}) r,
        LATERAL (SELECT "caseId", "runId", index, "row", status::text, flaky, target, body FROM "RunCase"
          WHERE "runId" = r.id AND attempts > 0 OFFSET 0) c
      WINDOW one AS (PARTITION BY c."caseId")
    ) result
    WHERE retried OR mixed OR "caseId" = ANY(${quarantined}::text[]) ORDER BY "runNumber", index`;
}

/** The least steady come first. A quarantined case is listed however it does, so that it is not forgotten. */
export async function flakyCases(db: Db, projectId: string, query: FlakyQuery): Promise<Page<FlakyCase>> {
  await requireProject(db, projectId);
  const suites = await db.suite.findMany({
    where: { projectId, id: query.suiteId, deletedAt: null },
    select: { id: true, name: true },
  });
  const suiteNames = new Map(suites.map(({ id, name }) => [id, name]));
  const living = { suiteId: { in: [...suiteNames.keys()] }, deletedAt: null };
  const held = await db.testCase.findMany({ where: { ...living, quarantined: true }, select: { id: true } });
  const quarantined = held.map(({ id }) => id);

  const recent = await recentResults(db, living.suiteId.in, quarantined);
  const results = groupBy(recent, ({ caseId }) => caseId);
  const cases = await db.testCase.findMany({
    where: { ...living, id: { in: [...new Set([...results.keys(), ...quarantined])] } },
    select: { id: true, name: true, suiteId: true, quarantined: true },
  });
  const listed = cases
    .map(({ id, ...one }) => ({
      ...{ caseId: id, ...one, suiteName: suiteNames.get(one.suiteId) ?? "" },
      ...recordOf(results.get(id) ?? []),
    }))
    .filter(({ quarantined, retried, flips }) => quarantined || retried > 0 || flips >= leastFlips)
    .sort((a, b) => b.retried + b.flips - a.retried - a.flips || a.caseId.localeCompare(b.caseId));
  return pageFrom(listed, query);
}
