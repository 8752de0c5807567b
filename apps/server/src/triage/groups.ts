import type { Cause } from "@tapproof/api/triage";
import type { Db } from "../database/connection.ts";
import { type LightCase, lightCase, toRunCase } from "../database/run-rows.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { fingerprintOfWording } from "./wording-fingerprint.ts";

export interface Group extends Pick<Cause, "fingerprint" | "where" | "status"> {
  cases: [LightCase, ...LightCase[]];
}

export function byWeight(a: Pick<Cause, "status" | "count">, b: Pick<Cause, "status" | "count">): number {
  return Number(b.status === "failed") - Number(a.status === "failed") || b.count - a.count;
}

/** A run's cases that did not pass, by cause. Failures come before errors, and the larger first. */
export async function groupsOf(db: Db, runId: string): Promise<Group[]> {
  const rows = await db.runCase.findMany({
    // Not `in`, which would let the planner go through every run's failures by the index on status.
    where: { runId, status: { notIn: ["queued", "running", "passed", "skipped", "manual"] } },
    orderBy: { index: "asc" },
    omit: lightCase,
  });
  const groups = new Map<string, Group>();
  for (const row of rows) {
    const cause = fingerprintOf(toRunCase(row));
    const status = row.status === "failed" ? "failed" : "error";
    const group = groups.get(cause.fingerprint);
    if (group) group.cases.push(row);
    else groups.set(cause.fingerprint, { ...cause, status, cases: [row] });
  }
  const weight = ({ status, cases }: Group) => ({ status, count: cases.length });
  return [...groups.values()].sort((a, b) => byWeight(weight(a), weight(b)));
}

/** The fingerprints that 0.1.0 would have given its cases. */
export function wordingKeysOf({ cases }: Group): string[] {
  return [...new Set(cases.map((row) => fingerprintOfWording(toRunCase(row)).fingerprint))];
}

export function caseIdsOf({ cases }: Group): string[] {
  return [...new Set(cases.map(({ caseId }) => caseId))];
}
