import type { Page } from "@tapproof/api/basics";
import type { Revision } from "@tapproof/api/suites";
import type { Tx } from "../database/connection.ts";
import { toPage } from "../paging.ts";

type Row = { version: number; change: string; by: string; at: Date; body: unknown };

/** `rows` are newest first, and one more than `limit` if there are more. */
export function toHistory(rows: Row[], limit: number): Page<Revision> {
  const revisions = rows.map(({ version, change, by, at, body }, index) => ({
    version,
    change: change as Revision["change"],
    by,
    at: at.toISOString(),
    body: body as Revision["body"],
    before: (rows[index + 1]?.body ?? null) as Revision["before"],
  }));
  return toPage(revisions, limit, "version", (revision) => revision);
}

/** Who last changed each of these cases by hand. Asked with no case, it answers for the suite's settings. */
export async function lastEditors(
  tx: Tx,
  suiteId: string,
  things: { caseId?: string }[],
): Promise<(caseId: string | undefined) => string> {
  if (things.length === 0) return () => "";
  const ids = JSON.stringify(things.flatMap(({ caseId }) => caseId ?? []));
  const rows = await tx.$queryRaw<{ id: string | null; by: string }[]>`
    (SELECT DISTINCT ON ("caseId") "caseId" AS id, by FROM "CaseRevision"
      WHERE "caseId" IN (SELECT json_array_elements_text(${ids}::text::json))
      ORDER BY "caseId", change IN ('created', 'edited', 'restored', 'deleted') DESC, version DESC)
    UNION ALL
    (SELECT NULL, coalesce(r.by, s."updatedBy") FROM "Suite" s
      LEFT JOIN "SuiteRevision" r ON r."suiteId" = s.id AND r.change <> 'imported'
      WHERE s.id = ${suiteId} ORDER BY r.version DESC LIMIT 1)`;
  const editors = new Map(rows.map(({ id, by }) => [id, by]));
  return (caseId) => editors.get(caseId ?? null) ?? "";
}
