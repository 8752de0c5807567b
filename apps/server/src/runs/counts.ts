import { overallVerdict, type Verdict, verdictSchema } from "@tapproof/results";
import type { Tx } from "../database/connection.ts";
import type { Prisma } from "../database/generated/client.ts";
import { type LightCase, type LightRun, lightRun } from "../database/run-rows.ts";

export type Ended = Pick<LightCase, "status" | "flaky" | "quarantined">;

/** The cases that a change ended. `undone` has the earlier state of those whose verdict was replaced. */
export interface Endings {
  ended: Ended[];
  undone?: Ended[];
}

const tests = {
  passed: ({ status }) => status === "passed",
  failed: ({ status }) => status === "failed",
  errors: ({ status }) => status === "error",
  skipped: ({ status }) => status === "skipped",
  manual: ({ status }) => status === "manual",
  flaky: ({ flaky }) => flaky,
  excused: ({ status, quarantined }) => quarantined && (status === "failed" || status === "error"),
} satisfies Record<string, (one: Ended) => boolean>;

type Counts = Record<keyof typeof tests, number>;

export function countsAfter(before: Partial<Counts>, { ended, undone = [] }: Endings): Counts {
  const counts = Object.entries(tests).map(([name, is]) => [
    name,
    (before[name as keyof Counts] ?? 0) + ended.filter(is).length - undone.filter(is).length,
  ]);
  return Object.fromEntries(counts);
}

/** Keeps a run's counts true, and gives it its verdict once no case is left to run. */
export async function count(tx: Tx, run: LightRun, endings: Endings): Promise<LightRun> {
  const counts = countsAfter(run, endings);
  const { passed, failed, errors, skipped, manual } = counts;
  const last = endings.ended.length > 0 && passed + failed + errors + skipped + manual === run.total;
  const end = last && { status: await verdictOf(tx, run.id), finishedAt: run.finishedAt ?? new Date() };
  return tx.run.update({ where: { id: run.id }, data: { ...counts, ...end }, omit: lightRun });
}

/** A quarantined case cannot turn a run red, nor one that was left out. A run that was cut short is never `passed`. */
async function verdictOf(tx: Tx, runId: string): Promise<Verdict> {
  const where: Prisma.RunCaseWhereInput = { runId, OR: [{ quarantined: false }, { status: "passed" }] };
  const groups = await tx.runCase.groupBy({ by: ["status"], where });
  const cutShort = await tx.run.count({ where: { id: runId, reason: { not: null } } });
  return overallVerdict([
    ...groups.flatMap(({ status }) => verdictSchema.safeParse(status).data ?? []),
    ...(cutShort ? (["error"] as const) : []),
  ]);
}
