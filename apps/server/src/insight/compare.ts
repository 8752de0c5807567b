import {
  type Change,
  type ChangeKind,
  type Comparison,
  type ComparisonQuery,
  changeKindSchema,
} from "@tapproof/api/insight";
import { hasEnded, type RunCase, type RunSummary } from "@tapproof/api/runs";
import { message, Refusal } from "@tapproof/messages";
import type { Db } from "../database/connection.ts";
import { lightCase, lightRun, toRunCase, toSummary } from "../database/run-rows.ts";
import { pageFrom } from "../paging.ts";
import type { Results } from "../runs/results.ts";
import { haveOneCause } from "../triage/fingerprint.ts";

const kinds = changeKindSchema.options;

/** Both must hold, so that neither a short case's jitter nor a long case's is news. */
const slower = { times: 1.5, byMs: 1_000 };

const isLeftOut = ({ status }: RunCase): boolean => status === "skipped" || status === "manual";

function kindOf(before: RunCase | null, after: RunCase | null): ChangeKind | undefined {
  if (!after) return "removed";
  if (!before) return "added";
  // A case that is no longer run must not pass for one that was fixed.
  if (isLeftOut(after)) return isLeftOut(before) ? undefined : "noVerdict";
  if (isLeftOut(before) && after.status === "passed") return undefined;
  if (after.status === "error") return "noVerdict";
  if (after.status === "failed") return before.status === "failed" ? "stillFailing" : "newlyFailing";
  if (before.status !== "passed") return before.status === "failed" ? "fixed" : "recovered";
  const least = Math.max(before.durationMs * slower.times, before.durationMs + slower.byMs);
  return after.durationMs >= least ? "slower" : undefined;
}

/** A data row goes by its values, so that adding one does not shift the rest. */
async function linesOf(db: Db, runId: string, byDevice: boolean): Promise<Map<string, RunCase>> {
  const rows = await db.runCase.findMany({ where: { runId }, orderBy: { index: "asc" }, omit: lightCase });
  const dataRows = await db.$queryRaw<{ index: number; data: string }[]>`
    SELECT index, md5(body->>'data') AS data FROM "RunCase" WHERE "runId" = ${runId} AND body->>'data' IS NOT NULL`;
  const dataAt = new Map(dataRows.map(({ index, data }) => [index, data]));
  const lines = new Map<string, RunCase>();
  const repeats = new Map<string, number>();
  for (const line of rows.map(toRunCase)) {
    const key = JSON.stringify([line.caseId, dataAt.get(line.index), byDevice && line.device]);
    repeats.set(key, (repeats.get(key) ?? 0) + 1);
    lines.set(key + repeats.get(key), line);
  }
  return lines;
}

async function changesBetween(db: Db, earlier: RunSummary, run: RunSummary): Promise<Change[]> {
  // A pool deals its cases to any device, so devices count only where a run repeats the cases on each.
  const byDevice = Boolean(run.request.eachDevice || earlier.request.eachDevice);
  const [was, is] = [await linesOf(db, earlier.id, byDevice), await linesOf(db, run.id, byDevice)];
  const changes = [...new Set([...is.keys(), ...was.keys()])].flatMap((key) => {
    const [before = null, after = null] = [was.get(key), is.get(key)];
    const kind = kindOf(before, after);
    const otherCause =
      kind === "stillFailing" && before !== null && after !== null && !haveOneCause(before, after);
    return kind ? { kind, before, after, otherCause } : [];
  });
  const passed = ({ before, after }: Change): number => Number((after ?? before)?.status === "passed");
  return changes.sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind) || passed(a) - passed(b));
}

async function previousOf(db: Db, { suiteId, number }: RunSummary): Promise<RunSummary | null> {
  const row = await db.run.findFirst({
    where: { suiteId, number: { lt: number }, finishedAt: { not: null }, cancelled: false },
    orderBy: { number: "desc" },
    omit: lightRun,
  });
  return row && toSummary(row);
}

export function requireEnded({ status, number }: RunSummary): void {
  if (!hasEnded(status))
    throw new Refusal("conflict", message("insight.run-not-ended", { number }), {
      code: "running",
    });
}

export async function compare(
  db: Db,
  results: Results,
  runId: string,
  query: ComparisonQuery,
): Promise<Comparison> {
  const run = await results.summary(runId);
  const against = query.against ? await results.summary(query.against) : await previousOf(db, run);
  if (against && against.suiteId !== run.suiteId)
    throw new Refusal(
      "invalid",
      message("insight.other-suite", { number: against.number, suite: run.suiteName }),
    );
  requireEnded(run);
  if (against) requireEnded(against);
  const changes = against ? await changesBetween(db, against, run) : [];
  const only = (wanted: ChangeKind): Change[] => changes.filter(({ kind }) => kind === wanted);
  return {
    ...pageFrom(query.kind ? only(query.kind) : changes, query),
    against,
    counts: Object.fromEntries(kinds.map((kind) => [kind, only(kind).length])) as Comparison["counts"],
    unchanged: against ? run.counts.total - changes.filter(({ after }) => after).length : 0,
  };
}
