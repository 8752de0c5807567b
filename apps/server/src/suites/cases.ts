import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { Page, PageQuery } from "@tapproof/api/basics";
import type {
  BulkRequest,
  CaseEdit,
  CaseRestore,
  CaseSummary,
  CasesQuery,
  ChangedCases,
  ModuleRename,
  Revision,
  StoredCase,
} from "@tapproof/api/suites";
import type { CaseJson } from "@tapproof/cases";
import { notFound } from "@tapproof/messages";
import type { Core } from "../core.ts";
import type { Db, Tx } from "../database/connection.ts";
import { literally, requireSuite } from "../database/lookups.ts";
import { numberCursor, toPage } from "../paging.ts";
import { actOnCases, renameModule } from "./bulk.ts";
import { toHistory } from "./history.ts";
import { searchFor } from "./search.ts";
import { conflict } from "./suites.ts";
import { editSuite, tidyModule } from "./transaction.ts";

export class Cases {
  private readonly db: Db;

  constructor(private readonly core: Core) {
    this.db = core.db;
  }

  async list(suiteId: string, query: CasesQuery): Promise<Page<CaseSummary>> {
    const { limit, tag, priority, deleted } = query;
    await requireSuite(this.db, suiteId);
    const skip = numberCursor(query.cursor) ?? 0;
    const module = tidyModule(query.module);
    const rows = await this.db.testCase.findMany({
      where: {
        suiteId,
        priority,
        deletedAt: deleted ? { not: null } : null,
        tags: tag === undefined ? undefined : { has: tag },
        OR: module ? [{ module }, { module: { startsWith: literally(`${module}/`) } }] : undefined,
        AND: searchFor(query.search),
      },
      select: {
        id: true,
        name: true,
        code: true,
        module: true,
        priority: true,
        tags: true,
        quarantined: true,
      },
      orderBy: [{ position: "asc" }, { id: "asc" }],
      skip,
      take: limit + 1,
    });
    return toPage(rows, limit, skip + limit, (row) => row);
  }

  get(id: string): Promise<StoredCase> {
    return find(this.db, id);
  }

  async add(suiteId: string, given: object, by: string): Promise<StoredCase> {
    const [id, body] = [randomUUID(), await this.core.workers.readPart("readCase", given)];
    return editSuite(this.db, suiteId, by, async (edit) => {
      await edit.write([
        { id, body, position: await edit.nextPosition(), quarantined: false, change: "created" },
      ]);
      return find(edit.tx, id);
    });
  }

  async save(id: string, { body, version }: CaseEdit, by: string): Promise<StoredCase> {
    return this.put(id, await this.core.workers.readPart("readCase", body), version, by, "edited");
  }

  /** Restoring an old version makes a new one, so it can be undone in turn. */
  async restore(id: string, { to, version }: CaseRestore, by: string): Promise<StoredCase> {
    const where = { caseId_version: { caseId: id, version: to } };
    const { body } = (await this.db.caseRevision.findUnique({ where })) ?? notFound("case-version");
    return this.put(id, body as CaseJson, version, by, "restored");
  }

  async history(id: string, { limit, cursor }: PageQuery): Promise<Page<Revision>> {
    await this.get(id);
    const rows = await this.db.caseRevision.findMany({
      where: { caseId: id, version: { lt: numberCursor(cursor) } },
      orderBy: { version: "desc" },
      take: limit + 1,
    });
    return toHistory(rows, limit);
  }

  async bulk(suiteId: string, request: BulkRequest, by: string): Promise<ChangedCases> {
    return { caseIds: await editSuite(this.db, suiteId, by, (edit) => actOnCases(edit, request)) };
  }

  async renameModule(suiteId: string, rename: ModuleRename, by: string): Promise<ChangedCases> {
    return { caseIds: await editSuite(this.db, suiteId, by, (edit) => renameModule(edit, rename)) };
  }

  private async put(
    id: string,
    body: CaseJson,
    version: number,
    by: string,
    change: "edited" | "restored",
  ): Promise<StoredCase> {
    return editSuite(this.db, (await this.get(id)).suiteId, by, async (edit) => {
      const current = await find(edit.tx, id);
      // An identical body succeeds even with a stale version, since a client may resend a save that got no answer.
      if (!current.deleted && isDeepStrictEqual(current.body, body)) return current;
      if (current.version !== version) throw conflict("case", current);
      const rows = await edit.load([id]);
      await edit.write(rows.map((row) => ({ ...row, body, change: row.deleted ? "restored" : change })));
      return find(edit.tx, id);
    });
  }
}

async function find(tx: Tx, id: string): Promise<StoredCase> {
  const row =
    (await tx.testCase.findUnique({ where: { id, suite: { deletedAt: null } } })) ?? notFound("case");
  const { suiteId, quarantined, version, updatedBy } = row;
  const [body, deleted, updatedAt] = [
    row.body as CaseJson,
    row.deletedAt !== null,
    row.updatedAt.toISOString(),
  ];
  return { id, suiteId, body, quarantined, deleted, version, updatedBy, updatedAt };
}
