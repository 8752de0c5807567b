import type { RunRequest } from "@tapproof/api/runs";
import { message, notFound, Refusal } from "@tapproof/messages";
import type { Db } from "../database/connection.ts";
import { type LivingCase, livingCases } from "../database/lookups.ts";

const folded = (text: string): string => text.normalize("NFKC").trim().toLowerCase();

async function didNotPass(db: Db, suiteId: string, runId: string): Promise<Set<string>> {
  const run = await db.run.findFirst({
    where: { suiteId, ...(runId === "last" ? { finishedAt: { not: null } } : { id: runId }) },
    orderBy: { number: "desc" },
    select: { cases: { where: { status: { in: ["failed", "error"] } }, select: { caseId: true } } },
  });
  if (!run) return notFound("earlier-run");
  if (run.cases.length === 0) throw new Refusal("invalid", message("selection.all-passed"));
  return new Set(run.cases.map(({ caseId }) => caseId));
}

/** The cases that a request asks for, in the suite's order. */
export async function choose(
  db: Db,
  { suiteId, caseIds, tags, module, failedIn }: RunRequest,
): Promise<LivingCase[]> {
  const rows = await livingCases(db, suiteId);
  const ids = caseIds && new Set(caseIds);
  const failed = failedIn === undefined ? undefined : await didNotPass(db, suiteId, failedIn);
  const wantedTags = tags && new Set(tags.map(folded));
  const chosen = rows.filter(
    ({ id, body }) =>
      (ids?.has(id) ?? true) &&
      (failed?.has(id) ?? true) &&
      (!wantedTags || body.tags?.some((tag) => wantedTags.has(folded(tag)))) &&
      (!module || `${body.module ?? ""}/`.startsWith(`${module}/`)),
  );
  if (chosen.length > 0) return chosen;
  throw new Refusal(
    "invalid",
    rows.length === 0 ? message("selection.empty-suite") : message("selection.no-match"),
  );
}
