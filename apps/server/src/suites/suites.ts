import { isDeepStrictEqual } from "node:util";
import type { Page, PageQuery } from "@tapproof/api/basics";
import type {
  NewSuite,
  Revision,
  SavedSuite,
  SettingsEdit,
  SuiteSettings,
  SuiteSummary,
  SuitesQuery,
} from "@tapproof/api/suites";
import type { SuiteJson } from "@tapproof/cases";
import { message, notFound, Refusal } from "@tapproof/messages";
import type { Core } from "../core.ts";
import type { Db, Tx } from "../database/connection.ts";
import { livingCases, requireProject } from "../database/lookups.ts";
import { lightRun, toSummary } from "../database/run-rows.ts";
import { storableJson, storableText } from "../database/storable.ts";
import { refuseCycles, withSharedFlows } from "../library/flows.ts";
import { numberCursor, toPage } from "../paging.ts";
import type { Settings } from "../workers/read-suite.ts";
import { toHistory } from "./history.ts";
import { type PlanOptions, planImport } from "./merge/plan.ts";
import { refuseOpenConflicts, saveCases } from "./merge/save.ts";
import { stateOf } from "./state.ts";
import { editSuite, longTransaction, SuiteTransaction } from "./transaction.ts";

export interface SaveOptions extends Partial<PlanOptions> {
  by: string;
}

export class Suites {
  private readonly db: Db;

  constructor(private readonly core: Core) {
    this.db = core.db;
  }

  async list(projectId: string, { limit, cursor, name, deleted }: SuitesQuery): Promise<Page<SuiteSummary>> {
    await requireProject(this.db, projectId);
    const skip = numberCursor(cursor) ?? 0;
    const rows = await this.db.suite.findMany({
      where: { projectId, name, deletedAt: deleted ? { not: null } : null },
      orderBy: [{ name: "asc" }, { createdAt: "asc" }, { id: "asc" }],
      skip,
      take: limit + 1,
    });
    const summaries = rows.map(async ({ id, name, settings, updatedAt }): Promise<SuiteSummary> => {
      const cases = await this.db.testCase.count({ where: { suiteId: id, deletedAt: null } });
      const run = await this.db.run.findFirst({
        where: { suiteId: id },
        orderBy: { number: "desc" },
        omit: lightRun,
      });
      const { url, app } = settings as Settings;
      const lastRun = run && toSummary(run);
      return { id, projectId, name, url, app, cases, updatedAt: updatedAt.toISOString(), lastRun };
    });
    return toPage(await Promise.all(summaries), limit, skip + limit, (summary) => summary);
  }

  /** The suite in the shape of its file. */
  async toJson(id: string): Promise<SuiteJson & { suite: string }> {
    const { name, settings } = await this.settings(id);
    const rows = await livingCases(this.db, id);
    return { suite: name, ...settings, cases: rows.map(({ body }) => body) };
  }

  /** Saves a suite that has been read and found good, all or nothing: as a new one, or merged into the one named. */
  save(
    into: { projectId: string; key?: string } | { suiteId: string },
    suite: SuiteJson,
    options: SaveOptions,
  ): Promise<SavedSuite> {
    const { suite: name, cases, ...settings } = suite;
    const { by, mode = "merge" } = options;
    return this.db.$transaction(async (tx) => {
      const id = "suiteId" in into ? into.suiteId : await create(tx, into, name ?? "Suite", settings, by);
      const edit = await SuiteTransaction.lock(tx, id, by);
      const old = await settingsOf(tx, id);
      const plan = await planImport(tx, id, suite, { ...options, mode });
      await refuseOpenConflicts(edit, plan);
      const { name: nextName = old.name, ...next } = plan.settings.heading;
      await change(edit, old, nextName, next, "imported");
      return { ...(await saveCases(edit, plan, mode)), state: await stateOf(tx, id) };
    }, longTransaction);
  }

  async addEmpty(projectId: string, { name, settings }: NewSuite, by: string): Promise<SuiteSettings> {
    const read = await this.core.workers.readPart("readSettings", settings);
    return this.settings(await create(this.db, { projectId }, name, read, by));
  }

  settings(id: string): Promise<SuiteSettings> {
    return settingsOf(this.db, id);
  }

  async saveSettings(
    id: string,
    { name, version, ...given }: SettingsEdit,
    by: string,
  ): Promise<SuiteSettings> {
    const settings = await this.core.workers.readPart("readSettings", given.settings);
    return editSuite(this.db, id, by, async (edit) => {
      const old = await settingsOf(edit.tx, id);
      if (old.version !== version) throw conflict("settings", old);
      await change(edit, old, name, settings, "edited");
      return settingsOf(edit.tx, id);
    });
  }

  async settingsHistory(id: string, { limit, cursor }: PageQuery): Promise<Page<Revision>> {
    await this.settings(id);
    const rows = await this.db.suiteRevision.findMany({
      where: { suiteId: id, version: { lt: numberCursor(cursor) } },
      orderBy: { version: "desc" },
      take: limit + 1,
    });
    return toHistory(rows, limit);
  }

  /** A deleted suite keeps its cases, their history and their recordings, so that it can be brought back. */
  async setDeleted(id: string, deleted: boolean): Promise<void> {
    const data = { deletedAt: deleted ? new Date() : null };
    if ((await this.db.suite.updateMany({ where: { id }, data })).count === 0) notFound("suite");
  }
}

/** An edit conflict. Its details hold the saved copy, so that a person can choose between the two. */
export function conflict(what: "case" | "settings", theirs: { version: number; updatedBy: string }): Refusal {
  const reason = message("suite.edit-conflict", { what, by: theirs.updatedBy, version: theirs.version });
  return new Refusal("conflict", reason, { code: "conflict", details: theirs });
}

/** Creates a suite. If the project has one with this key, returns that instead, and undeletes it. */
async function create(
  tx: Tx,
  place: { projectId: string; key?: string },
  name: string,
  settings: Settings,
  by: string,
): Promise<string> {
  const { projectId, key } = place;
  await requireProject(tx, projectId);
  refuseCycles(settings);
  const data = { projectId, key, name: storableText(name), settings: storableJson(settings), updatedBy: by };
  if (key === undefined) return (await tx.suite.create({ data })).id;
  await tx.suite.createMany({ data, skipDuplicates: true });
  return (await tx.suite.update({ where: { projectId_key: { projectId, key } }, data: { deletedAt: null } }))
    .id;
}

async function settingsOf(tx: Tx, id: string): Promise<SuiteSettings> {
  const row = (await tx.suite.findUnique({ where: { id, deletedAt: null } })) ?? notFound("suite");
  const { projectId, name, version, updatedBy } = row;
  return { id, projectId, name, settings: row.settings as Settings, version, updatedBy };
}

async function change(
  { tx, by }: SuiteTransaction,
  old: SuiteSettings,
  name: string,
  settings: Settings,
  how: "edited" | "imported",
): Promise<void> {
  if (settings.flows) refuseCycles(await withSharedFlows(tx, old.projectId, settings));
  const data = { name: storableText(name), settings: storableJson(settings) };
  if (data.name === old.name && isDeepStrictEqual(data.settings, old.settings)) return;
  const { version, createdAt } = await tx.suite.update({
    where: { id: old.id },
    data: { ...data, updatedBy: by, version: { increment: 1 } },
  });
  const earlier = { suiteId: old.id, version: old.version };
  const body = storableJson({ name: old.name, ...old.settings });
  await tx.suiteRevision.upsert({
    where: { suiteId_version: earlier },
    create: { ...earlier, change: "created", body, by: old.updatedBy, at: createdAt },
    update: {},
  });
  await tx.suiteRevision.create({
    data: { suiteId: old.id, version, change: how, body: { name: data.name, ...data.settings }, by },
  });
}
