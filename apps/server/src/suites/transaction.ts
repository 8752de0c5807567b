import { setImmediate } from "node:timers/promises";
import { modulePath, type Revision } from "@tapproof/api/suites";
import { type CaseJson, suiteLimits } from "@tapproof/cases";
import { message, notFound, Refusal, refuseInvalid } from "@tapproof/messages";
import type { Db, Tx } from "../database/connection.ts";
import { storableJson } from "../database/storable.ts";
import { searchTextOf } from "./search.ts";

/** A case as it is to be stored. */
export interface CaseWrite {
  id: string;
  position: number;
  body: CaseJson;
  /** The case as its file last had it. A case that was written in the editor has none. */
  base?: CaseJson | null;
  quarantined: boolean;
  change: Revision["change"];
}

export type CaseState = Omit<CaseWrite, "change"> & { deleted: boolean };

/** Transaction time limits that allow for the largest import, and for the edits that wait behind it. */
export const longTransaction = { timeout: 300_000, maxWait: 60_000 };

const rowsAtOnce = 1_000;

/** Does `work` all or not at all, and while nobody else changes the suite. */
export function editSuite<T>(
  db: Db,
  suiteId: string,
  by: string,
  work: (edit: SuiteTransaction) => Promise<T>,
): Promise<T> {
  return db.$transaction(async (tx) => work(await SuiteTransaction.lock(tx, suiteId, by)), longTransaction);
}

/** The one way in which cases change, so that none misses its history or gets past a limit. */
export class SuiteTransaction {
  private constructor(
    readonly tx: Tx,
    readonly suiteId: string,
    readonly by: string,
  ) {}

  static async lock(tx: Tx, suiteId: string, by: string): Promise<SuiteTransaction> {
    const where = { id: suiteId, deletedAt: null };
    const { count } = await tx.suite.updateMany({ where, data: { updatedAt: new Date() } });
    return count === 0 ? notFound("suite") : new SuiteTransaction(tx, suiteId, by);
  }

  load(ids?: string[]): Promise<CaseState[]> {
    return loadCases(this.tx, this.suiteId, ids);
  }

  /** The fields that it takes to name and order cases, for every case that is not deleted. */
  outline(): Promise<{ id: string; name: string; module: string }[]> {
    return this.tx.testCase.findMany({
      where: { suiteId: this.suiteId, deletedAt: null },
      select: { id: true, name: true, module: true },
      orderBy: [{ position: "asc" }, { id: "asc" }],
    });
  }

  async nextPosition(): Promise<number> {
    const { _max } = await this.tx.testCase.aggregate({
      where: { suiteId: this.suiteId },
      _max: { position: true },
    });
    return (_max.position ?? -1) + 1;
  }

  /** Returns their ids. */
  async write(cases: CaseWrite[]): Promise<string[]> {
    const { tx, suiteId, by } = this;
    const now = new Date().toISOString();
    for (let start = 0; start < cases.length; start += rowsAtOnce) {
      const rows = JSON.stringify(storableJson(cases.slice(start, start + rowsAtOnce).map(toRow)));
      await tx.$executeRaw`
        WITH given AS (
          SELECT *, ${now}::text::timestamp AS at FROM json_to_recordset(${rows}::text::json) AS r(
            id text, position int, body json, base json, quarantined boolean, change text, name text, code text,
            module text, priority text, tags text[], "searchText" text, "stepCount" int, size int)
        ), written AS (
          INSERT INTO "TestCase" AS c (id, "suiteId", position, body, base, quarantined, "updatedBy", "updatedAt",
            "deletedAt", name, code, module, priority, tags, "searchText", "stepCount", size)
          SELECT id, ${suiteId}, position, body, base, quarantined, ${by}, at,
            CASE WHEN change = 'deleted' THEN at END, name, code, module, priority, tags, "searchText", "stepCount", size
          FROM given
          ON CONFLICT (id) DO UPDATE SET version = c.version + 1, position = excluded.position,
            body = excluded.body, base = excluded.base,
            quarantined = excluded.quarantined, "updatedBy" = excluded."updatedBy",
            "updatedAt" = excluded."updatedAt", "deletedAt" = excluded."deletedAt", name = excluded.name,
            code = excluded.code, module = excluded.module, priority = excluded.priority, tags = excluded.tags,
            "searchText" = excluded."searchText", "stepCount" = excluded."stepCount", size = excluded.size
          RETURNING id, version, "updatedBy"
        )
        INSERT INTO "CaseRevision" ("caseId", version, change, body, quarantined, by, at)
        SELECT id, version, change, body, quarantined, "updatedBy", at FROM written JOIN given USING (id)`;
      // The embedded database answers without a turn of the event loop, which would leave every socket waiting.
      await setImmediate();
    }
    if (cases.some(({ change }) => change !== "deleted")) await this.check();
    return cases.map(({ id }) => id);
  }

  /** The cases themselves do not change, so this is no part of their history. */
  async setBases(cases: Pick<CaseState, "id" | "base">[]): Promise<void> {
    for (let start = 0; start < cases.length; start += rowsAtOnce) {
      const rows = JSON.stringify(
        cases.slice(start, start + rowsAtOnce).map(({ id, base }) => ({ id, base })),
      );
      await this.tx.$executeRaw`
        UPDATE "TestCase" c SET base = given.base
        FROM json_to_recordset(${rows}::text::json) AS given(id text, base json) WHERE c.id = given.id`;
    }
  }

  /** A case's place is no part of its history, and no reason for a conflict. */
  async order(ids: string[]): Promise<void> {
    await this.tx.$executeRaw`
      UPDATE "TestCase" c SET position = given.place - 1
      FROM json_array_elements_text(${JSON.stringify(ids)}::text::json) WITH ORDINALITY AS given(id, place)
      WHERE c.id = given.id AND c.position <> given.place - 1`;
  }

  private async check(): Promise<void> {
    const { tx, suiteId } = this;
    const where = { suiteId, deletedAt: null };
    const { _count, _sum } = await tx.testCase.aggregate({
      where,
      _count: true,
      _sum: { stepCount: true, size: true },
    });
    const totals = [
      [_count, suiteLimits.maxCases, "cases"],
      [_sum.stepCount ?? 0, suiteLimits.maxStepsInSuite, "steps"],
      [_sum.size ?? 0, suiteLimits.maxExpandedSize, "characters"],
    ] as const;
    for (const [total, most, unit] of totals) {
      if (total <= most) continue;
      refuseInvalid(message("suite.would-be-too-large", { most, unit }));
    }
    const [twice] = await tx.$queryRaw<{ field: "name" | "id"; value: string }[]>`
      SELECT 'name' AS field, name AS value FROM "TestCase"
        WHERE "suiteId" = ${suiteId} AND "deletedAt" IS NULL GROUP BY module, name HAVING count(*) > 1
      UNION ALL SELECT 'id', code FROM "TestCase"
        WHERE "suiteId" = ${suiteId} AND "deletedAt" IS NULL AND code IS NOT NULL GROUP BY code HAVING count(*) > 1
      LIMIT 1`;
    if (!twice) return;
    const reason = message(`suite.case-${twice.field}-taken`, { value: twice.value.slice(0, 200) });
    throw new Refusal("conflict", reason, { code: "taken" });
  }
}

/** In the suite's order, the deleted ones too. */
export async function loadCases(tx: Tx, suiteId: string, ids?: string[]): Promise<CaseState[]> {
  const rows = await tx.$queryRaw<
    (Omit<CaseState, "body" | "base"> & { body: string; base: string | null })[]
  >`
    SELECT id, position, body::text, base::text, quarantined, "deletedAt" IS NOT NULL AS deleted
    FROM "TestCase"
    WHERE "suiteId" = ${suiteId}
      AND (${!ids} OR id IN (SELECT json_array_elements_text(${JSON.stringify(ids ?? [])}::text::json)))
    ORDER BY position, id`;
  return rows.map((row) => ({ ...row, body: JSON.parse(row.body), base: JSON.parse(row.base ?? "null") }));
}

export function tidyModule(module: string | undefined): string {
  return modulePath(module).join("/");
}

function toRow(write: CaseWrite): object {
  const { name, id, module, priority, tags = [], setup = [], steps, teardown = [] } = write.body;
  return {
    ...write,
    name,
    code: id,
    module: tidyModule(module),
    priority,
    tags,
    searchText: searchTextOf(write.body),
    stepCount: setup.length + steps.length + teardown.length,
    size: JSON.stringify(write.body).length,
  };
}
