import { type SuiteJson, suiteFromJson } from "@tapproof/cases";
import type { CasePlan } from "@tapproof/engine";
import type { Db } from "../database/connection.ts";
import type { Taken } from "../devices/fleet.ts";
import { openGiven } from "./address.ts";
import type { Claim } from "./ledger.ts";
import type { ExecutionParts } from "./parts.ts";
import { planCases } from "./plan.ts";
import { requestOf } from "./rows.ts";
import type { CaseJson } from "./selection.ts";

/** The app's address may hold a secret, so it is worked out for each attempt and never stored. */
export async function planAttempt(
  db: Db,
  parts: ExecutionParts,
  claim: Claim,
  { phone, own }: Pick<Taken, "phone" | "own">,
): Promise<CasePlan> {
  const { run, row } = claim;
  const { sealer, environments, allowList, accountPools, example } = parts;
  const { url, variables } = openGiven(parts, run);
  const request = { ...requestOf(run), url };
  const opened = (sealed: string | null) => (sealed ? JSON.parse(sealer.open(sealed)) : {});
  const environment = await environments.resolve(run.projectId, request.environmentId);
  const suite = suiteFromJson({ ...(run.suite as Omit<SuiteJson, "cases">), cases: [row.body as CaseJson] });
  suite.accounts = {
    ...(await accountPools.resolve(run.projectId, request.environmentId)),
    ...opened(run.accounts),
  };
  Object.assign(suite.variables, await example.variablesFor(suite));
  const [planned] = planCases(suite, { request, environment, variables, phone });
  if (!planned) throw new Error("The stored case is empty.");
  if (own) await allowList.check(planned.app);
  return {
    ...planned,
    variables: Object.fromEntries(planned.sources.flatMap(Object.entries)),
    secrets: [...environment.secrets, ...(request.secrets ?? [])],
    hasOtherRows: planned.testCase.data.length > 0 && (await hasOtherRows(db, claim)),
  };
}

async function hasOtherRows(db: Db, { row: { runId, caseId, row, id } }: Claim): Promise<boolean> {
  const where = { caseId, id: { gt: id }, runId, row: 1 };
  return row > 0 || (await db.runCase.findFirst({ where, select: { id: true } })) !== null;
}
