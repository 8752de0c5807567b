import type { Release } from "@tapproof/api/insight";
import { hasEnded, type RunSummary } from "@tapproof/api/runs";
import { notFound } from "@tapproof/messages";
import { overallVerdict } from "@tapproof/results";
import type { Db } from "../database/connection.ts";
import { requireProject } from "../database/lookups.ts";
import { lightRun, toSummary } from "../database/run-rows.ts";
import { byWeight } from "../triage/groups.ts";
import type { Triage } from "../triage/triage.ts";
import { requireEnded } from "./compare.ts";

const selectors = ["caseIds", "tags", "module", "failedIn"] as const;

/** What fits on one page. The rest is counted. */
const [mostCauses, mostNames] = [6, 4];

/** Only the first few are shown, and a case that is out of date must not push a bug off the page. */
function urgency({ finding }: Release["causes"][number]): number {
  if (!finding?.label) return 1;
  return finding.label === "app-bug" ? 2 : 0;
}

type Noted = Record<"quarantined" | "flaky" | "noExpectation" | "manual" | "skipped", boolean> & {
  name: string;
};

const titleOf = ({ number, suiteName }: Pick<RunSummary, "number" | "suiteName">): string =>
  `#${number} ${suiteName}`;

const some = (names: string[]): Release["caveats"]["flaky"] => ({
  count: names.length,
  names: [...new Set(names)].slice(0, mostNames),
});

/** A cancelled run is not passed over for a greener one before it, nor a whole run for a rerun of a few cases. */
async function latestRunIds(db: Db, suiteIds: string[]): Promise<string[]> {
  const rows = await db.$queryRaw<{ id: string | null }[]>`
    SELECT coalesce(
      (SELECT id FROM "Run" WHERE "suiteId" = wanted AND "finishedAt" IS NOT NULL
        AND NOT jsonb_exists_any(request, ${selectors}::text[]) ORDER BY number DESC LIMIT 1),
      (SELECT id FROM "Run" WHERE "suiteId" = wanted AND "finishedAt" IS NOT NULL ORDER BY number DESC LIMIT 1)
    ) AS id FROM unnest(${suiteIds}::text[]) wanted`;
  return rows.flatMap(({ id }) => id ?? []);
}

function notedCases(db: Db, runIds: string[]): Promise<Noted[]> {
  return db.$queryRaw<Noted[]>`
    SELECT * FROM (
      SELECT name, quarantined, flaky, status = 'manual' AS manual, status = 'skipped' AS skipped,
        status = 'passed' AND reason <> '' AND EXISTS (
        SELECT FROM "Attempt" WHERE "runCaseId" = c.id AND number = c.deciding
          AND result->>'noExpectation' = 'true' OFFSET 0) AS "noExpectation"
      FROM "RunCase" c WHERE "runId" = ANY(${runIds}::text[]) ORDER BY "runId", index
    ) noted WHERE quarantined OR flaky OR "noExpectation" OR manual OR skipped`;
}

/** Runs of the same suites since, that have not passed or not ended. */
function laterRuns(db: Db, runs: RunSummary[]): Promise<Pick<RunSummary, "number" | "suiteName">[]> {
  const last = new Map(runs.toSorted((a, b) => a.number - b.number).map((run) => [run.suiteId, run.number]));
  return db.run.findMany({
    where: {
      OR: [...last].map(([suiteId, number]) => ({ suiteId, number: { gt: number } })),
      AND: { status: { not: "passed" } },
    },
    orderBy: { number: "desc" },
    select: { number: true, suiteName: true },
  });
}

export async function releaseOf(
  db: Db,
  triage: Triage,
  projectId: string,
  chosen: string[] | undefined,
): Promise<Release> {
  await requireProject(db, projectId);
  const suites = await db.suite.findMany({
    where: { projectId, deletedAt: null },
    orderBy: { name: "asc" },
    select: { id: true, name: true },
  });
  const ids =
    chosen ??
    (await latestRunIds(
      db,
      suites.map(({ id }) => id),
    ));
  const rows = await db.run.findMany({
    where: { projectId, id: { in: ids } },
    orderBy: [{ suiteName: "asc" }, { number: "asc" }],
    omit: lightRun,
  });
  if (rows.length < new Set(ids).size) notFound("run-in-project");
  const runs = rows.map(toSummary);
  runs.forEach(requireEnded);

  const causes: Release["causes"] = [];
  for (const run of runs)
    for (const cause of await triage.causesOf(run)) causes.push({ ...cause, runId: run.id });
  const noted = await notedCases(db, ids);
  const casesThatAre = (what: Exclude<keyof Noted, "name">) =>
    some(noted.filter((one) => one[what]).map(({ name }) => name));
  const unrun = suites.filter(({ id }) => !runs.some(({ suiteId }) => suiteId === id));
  return {
    status: runs.length > 0 ? overallVerdict(runs.map(({ status }) => status).filter(hasEnded)) : null,
    at: new Date().toISOString(),
    runs,
    causes: causes.sort((a, b) => urgency(b) - urgency(a) || byWeight(a, b)).slice(0, mostCauses),
    moreCauses: Math.max(0, causes.length - mostCauses),
    caveats: {
      cancelled: some(runs.filter(({ reason }) => reason).map(titleOf)),
      partial: some(runs.filter(({ request }) => selectors.some((key) => request[key])).map(titleOf)),
      later: some(runs.length > 0 ? (await laterRuns(db, runs)).map(titleOf) : []),
      notRun: some(unrun.map(({ name }) => name)),
      manual: casesThatAre("manual"),
      skipped: casesThatAre("skipped"),
      quarantined: casesThatAre("quarantined"),
      noExpectation: casesThatAre("noExpectation"),
      flaky: casesThatAre("flaky"),
    },
  };
}
