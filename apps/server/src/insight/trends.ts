import type { Figures, Trends, TrendsQuery } from "@tapproof/api/insight";
import type { Price } from "@tapproof/api/models";
import type { Db } from "../database/connection.ts";
import { requireProject } from "../database/lookups.ts";
import { periodsUpTo } from "./periods.ts";

const nothing = { runs: 0, cancelled: 0, passed: 0, failed: 0, error: 0, leftOut: 0, input: 0, output: 0 };

/** `period` counts from 1, and is null for the total. */
type Sums = typeof nothing & { period: number | null; runMs: number | null };

function figuresOf(sums: Sums | undefined, price: Price | undefined): Figures {
  const { runs, cancelled, passed, failed, error, leftOut, input, output } = sums?.runs ? sums : nothing;
  return {
    ...{ runs, cancelled, passed, failed, error, leftOut },
    passRate: passed + failed + error > 0 ? passed / (passed + failed + error) : null,
    runMs: sums?.runMs ?? null,
    tokens: { input, output },
    cost: price ? (input * price.input + output * price.output) / 1_000_000 : null,
  };
}

/** It reads only the counts that each run keeps, never its cases. */
export async function trendsOf(
  db: Db,
  projectId: string,
  query: TrendsQuery,
  price: Price | undefined,
): Promise<Trends> {
  await requireProject(db, projectId);
  const periods = periodsUpTo(Date.now(), query);
  const starts = periods.map(({ startMs }) => new Date(startMs).toISOString());
  const rows = await db.$queryRaw<Sums[]>`
    SELECT period, count(*)::int AS runs, count(*) FILTER (WHERE cancelled)::int AS cancelled,
      sum(passed)::float8 AS passed, sum(failed)::float8 AS failed, sum(errors)::float8 AS error,
      sum(skipped + manual)::float8 AS "leftOut",
      sum("inputTokens")::float8 AS input, sum("outputTokens")::float8 AS output,
      date_part('epoch', avg("finishedAt" - "startedAt") FILTER (WHERE reason IS NULL)) * 1000 AS "runMs"
    FROM (
      SELECT *, width_bucket("createdAt", (SELECT ${starts}::text[]::timestamp[])) AS period FROM "Run"
      WHERE "projectId" = ${projectId} AND "createdAt" >= (SELECT ${starts[0]}::text::timestamp)
        AND "suiteId" = coalesce(${query.suiteId ?? null}, "suiteId") AND "finishedAt" IS NOT NULL
    ) run GROUP BY ROLLUP (period)`;
  const sums = new Map(rows.map((row) => [row.period, row]));
  return {
    periods: periods.map(({ date }, at) => ({ date, ...figuresOf(sums.get(at + 1), price) })),
    total: figuresOf(sums.get(null), price),
    currency: price?.currency ?? null,
  };
}
