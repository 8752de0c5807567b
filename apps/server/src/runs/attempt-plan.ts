import type { CaseJson } from "@tapproof/cases";
import { type SuiteJson, suiteFromJson } from "@tapproof/cases";
import type { CasePlan } from "@tapproof/engine";
import { toCasePlan } from "@tapproof/runner";
import type { Db } from "../database/connection.ts";
import { requestOf } from "../database/run-rows.ts";
import type { LeasedDevice } from "../devices/fleet.ts";
import { planCases } from "../planning/plan.ts";
import type { Claim } from "./case-queue.ts";
import type { ExecutionParts } from "./parts.ts";
import { openGiven } from "./sealed-address.ts";
import { withServerValues } from "./server-values.ts";

/** The app's address may hold a secret, so it is worked out for each attempt and never stored. */
export async function planAttempt(
  db: Db,
  parts: ExecutionParts,
  claim: Claim,
  { phone, own }: Pick<LeasedDevice, "phone" | "own">,
): Promise<CasePlan> {
  const { run, row } = claim;
  const { environmentId, app, secrets } = requestOf(run);
  const settings: SuiteJson = {
    ...(run.suite as Omit<SuiteJson, "cases">),
    accounts: run.accounts ? JSON.parse(parts.cipher.decrypt(run.accounts)) : {},
    cases: [row.body as CaseJson],
  };
  const { suite, environment } = await withServerValues(parts, run.projectId, environmentId, settings);
  const given = { ...openGiven(parts, run), app, secrets, environment, phone };
  const [planned] = planCases(suiteFromJson(suite), given);
  if (!planned) throw new Error("The stored case is empty.");
  if (own) await parts.allowList.check(planned.app);
  return {
    ...toCasePlan(planned),
    hasOtherRows: planned.testCase.data.length > 0 && (await hasOtherRows(db, claim)),
  };
}

async function hasOtherRows(db: Db, { row: { runId, caseId, row, id } }: Claim): Promise<boolean> {
  const where = { caseId, id: { gt: id }, runId, row: 1 };
  return row > 0 || (await db.runCase.findFirst({ where, select: { id: true } })) !== null;
}
