import type { CaseLints } from "@tapproof/api/imports";
import type { SuiteJson } from "@tapproof/cases";
import type { Db } from "../database/connection.ts";
import type { Suites } from "../suites/suites.ts";
import { loadCases } from "../suites/transaction.ts";
import type { Workers } from "../workers/workers.ts";

/** The stored cases that will not do what their writer meant, as `tapproof check` would find them in a file. */
export async function lintsOf(
  suiteId: string,
  { db, suites, workers }: { db: Db; suites: Suites; workers: Workers },
): Promise<CaseLints> {
  const { settings } = await suites.settings(suiteId);
  const cases = (await loadCases(db, suiteId)).filter(({ deleted }) => !deleted);
  const found = await workers.run("lint", { ...settings, cases: cases.map(({ body }) => body) } as SuiteJson);
  return {
    items: found.flatMap(({ caseIndex = -1, level, message, cause }) => {
      const caseId = cases[caseIndex]?.id;
      return caseId ? { caseId, level, message, cause } : [];
    }),
  };
}
