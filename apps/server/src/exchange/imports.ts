import {
  type ColumnField,
  type ColumnMapping,
  columnMappingSchema,
  importLimits,
} from "@tapproof/api/import-formats";
import {
  caseChangeSchema,
  type ImportForm,
  type ImportPreview,
  type ImportResult,
  maxPreviewed,
  type PreviewedCase,
} from "@tapproof/api/imports";
import type { SuiteJson } from "@tapproof/cases";
import { message, notFound, refuseInvalid } from "@tapproof/messages";
import type { Db } from "../database/connection.ts";
import { requireProject } from "../database/lookups.ts";
import { readSetting, writeSetting } from "../database/settings.ts";
import { storableJson } from "../database/storable.ts";
import type { Outcome } from "../suites/merge/cases.ts";
import { describeConflicts, type PlanOptions, planImport } from "../suites/merge/plan.ts";
import type { Suites } from "../suites/suites.ts";
import type { Tasks } from "../workers/tasks.ts";
import type { Workers } from "../workers/workers.ts";

type Read = Awaited<ReturnType<Tasks["read"]>>;

/** The columns that a case's field can come from. */
const sources: Record<string, ColumnField[]> = {
  priority: ["priority"],
  tags: ["tags"],
  precondition: ["precondition"],
  setup: ["setup", "precondition"],
  teardown: ["teardown"],
  notes: ["notes", "data"],
  data: ["data"],
  manual: ["manual"],
  skip: [],
  retry: [],
  devices: [],
};

/** A sheet says nothing of a field that it has no column for, unless it is an export, which has all that there is. */
function optionsOf({ file, mode, choices, prefer, overwrite }: ImportForm, { columns }: Read): PlanOptions {
  const has = (field: ColumnField): boolean => columns.some((column) => column.field === field);
  const saysAll = columns.length === 0 || has("suite") || has("other");
  const absentFields = saysAll ? [] : Object.keys(sources).filter((key) => !sources[key]?.some(has));
  // Pasted text has no extension, and the same name each time.
  const files = file.map(({ name }) => name).filter((name) => /\.\w+$/.test(name));
  return { mode, choices, prefer, overwrite, files, absentFields, exported: has("suite"), casesOnly: true };
}

function previewOf({ change, old, next, conflicts, kept }: Outcome): PreviewedCase {
  if (change === "missing") return { change, before: old?.body };
  const inConflict = conflicts.map(({ field }) => field);
  return {
    change: conflicts.length > 0 ? "conflict" : change,
    before: change === "updated" ? old?.body : undefined,
    after: next.body,
    kept: kept.filter((field) => !inConflict.includes(field)),
  };
}

/** Nothing is kept between a preview and its import, so any server can answer either. */
export class Imports {
  constructor(
    private readonly db: Db,
    private readonly suites: Suites,
    private readonly workers: Workers,
  ) {}

  async preview(projectId: string, form: ImportForm): Promise<ImportPreview> {
    const read = await this.read(projectId, form, true);
    const { format, columns, steps, leftOut, warnings } = read;
    const suite = read.suite ?? { cases: [] };
    const { suite: name = "", cases } = suite;
    // Where no case was found, nothing will be saved, so nothing is at stake.
    const options = { ...optionsOf(form, read), ...(!read.suite && { mode: "merge" as const }) };
    const plan = await planImport(this.db, form.suiteId, suite, options);
    const changes = [...plan.given, ...plan.others.filter(({ change }) => change === "missing")].map(
      previewOf,
    );
    const conflicts = await describeConflicts(
      this.db,
      form.suiteId ?? "",
      plan.conflicts.slice(0, maxPreviewed),
    );
    const of = (change: PreviewedCase["change"]): PreviewedCase[] =>
      changes.filter((one) => one.change === change);
    return {
      ...{ format, name, columns, steps },
      counts: {
        conflict: of("conflict").length,
        deleted: of("deleted").length,
        updated: of("updated").length,
        added: of("added").length,
        missing: of("missing").length,
        unchanged: of("unchanged").length,
        unsupported: cases.filter(({ unsupported }) => unsupported).length,
        leftOut: leftOut.length,
        warnings: warnings.length,
      },
      settings: [...new Set(plan.settings.changed.map((field) => field.replace(/\..*/s, "")))],
      conflicts: { total: plan.conflicts.length, items: conflicts },
      cases: caseChangeSchema.options.flatMap((change) => of(change).slice(0, maxPreviewed)),
      leftOut: leftOut.slice(0, maxPreviewed),
      warnings: warnings.slice(0, maxPreviewed),
    };
  }

  async apply(
    projectId: string,
    form: ImportForm,
    by: string,
    onRead?: (suite: SuiteJson) => void,
  ): Promise<ImportResult> {
    const read = await this.read(projectId, form, false);
    const { suite, leftOut, warnings } = read;
    if (!suite) refuseInvalid(message("upload.no-cases"), leftOut.slice(0, 100));
    onRead?.(suite);
    const { suiteId, name = suite.suite } = form;
    const into = suiteId === undefined ? { projectId } : { suiteId };
    const saved = await this.suites.save(into, { ...suite, suite: name }, { by, ...optionsOf(form, read) });
    if (form.columns && Object.keys(form.columns).length > 0) await this.remember(projectId, form.columns);
    return { ...saved, leftOut, warnings };
  }

  private async read(projectId: string, form: ImportForm, counted: boolean): Promise<Read> {
    await requireProject(this.db, projectId);
    if (form.suiteId !== undefined && (await this.suites.settings(form.suiteId)).projectId !== projectId)
      notFound("suite-in-project");
    const files = await Promise.all(
      form.file.map(async (file) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) })),
    );
    const columns = { ...(await this.remembered(projectId)), ...form.columns };
    return this.workers.run("read", files, { encoding: form.encoding || undefined, columns }, counted);
  }

  private async remembered(projectId: string): Promise<ColumnMapping> {
    return columnMappingSchema.parse((await readSetting(this.db, `columns:${projectId}`)) ?? {});
  }

  private async remember(projectId: string, columns: ColumnMapping): Promise<void> {
    // A column with no header goes by its letter, which says nothing about the next file.
    const all = Object.entries({ ...(await this.remembered(projectId)), ...columns }).filter(
      ([header]) => !/^Column [A-Z]+$/.test(header),
    );
    const latest = Object.fromEntries(all.slice(-importLimits.maxColumns));
    await writeSetting(this.db, `columns:${projectId}`, storableJson(latest));
  }
}
