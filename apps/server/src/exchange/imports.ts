import { isDeepStrictEqual } from "node:util";
import type { SuiteJson } from "@tapproof/cases";
import { type ColumnMapping, columnMappingSchema, importLimits } from "@tapproof/protocol";
import {
  caseChangeSchema,
  type ImportForm,
  type ImportPreview,
  type ImportResult,
  maxPreviewed,
  type PreviewedCase,
} from "@tapproof/protocol/api/imports";
import type { Db } from "../database/connection.ts";
import { storableJson } from "../database/storable.ts";
import { notFound, Refusal } from "../refusal.ts";
import { loadCases } from "../suites/editing.ts";
import { match } from "../suites/save-cases.ts";
import { merged, type Suites } from "../suites/suites.ts";
import type { Tasks } from "./tasks.ts";
import type { Workers } from "./workers.ts";

type Read = Awaited<ReturnType<Tasks["read"]>>;

/** Nothing is kept between a preview and its import, so any server can answer either. */
export class Imports {
  constructor(
    private readonly db: Db,
    private readonly suites: Suites,
    private readonly workers: Workers,
  ) {}

  async preview(projectId: string, form: ImportForm): Promise<ImportPreview> {
    const { format, columns, steps, leftOut, warnings, suite } = await this.read(projectId, form, true);
    const { suite: name = "", cases, ...settings }: SuiteJson = suite ?? { cases: [] };
    const changes = await this.compare(cases, form.suiteId);
    const of = (change: PreviewedCase["change"]): PreviewedCase[] =>
      changes.filter((one) => one.change === change);
    const old = form.suiteId === undefined ? {} : (await this.suites.settings(form.suiteId)).settings;
    const next: Record<string, unknown> = merged(old, settings);
    return {
      ...{ format, name, columns, steps },
      counts: {
        updated: of("updated").length,
        added: of("added").length,
        missing: of("missing").length,
        unchanged: of("unchanged").length,
        unsupported: cases.filter(({ unsupported }) => unsupported).length,
        leftOut: leftOut.length,
        warnings: warnings.length,
      },
      settings: Object.keys(next).filter((key) => !isDeepStrictEqual(next[key], Reflect.get(old, key))),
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
    const { suite, leftOut, warnings } = await this.read(projectId, form, false);
    if (!suite) {
      const message =
        "No case was found, so nothing was saved. The preview says why, and which columns there are to map.";
      throw new Refusal(400, message, { code: "invalid", details: leftOut.slice(0, 100) });
    }
    onRead?.(suite);
    const { suiteId, mode } = form;
    // A sheet says nothing of a suite's name or settings, so replacing its cases must not clear them.
    const old = suiteId === undefined ? undefined : await this.suites.settings(suiteId);
    const { suite: name, cases, ...settings } = suite;
    const whole = { suite: old?.name ?? form.name ?? name, ...merged(old?.settings ?? {}, settings), cases };
    const saved = await this.suites.save(suiteId === undefined ? { projectId } : { suiteId }, whole, {
      by,
      mode,
    });
    if (form.columns && Object.keys(form.columns).length > 0) await this.remember(projectId, form.columns);
    return { ...saved, leftOut, warnings };
  }

  private async read(projectId: string, form: ImportForm, counted: boolean): Promise<Read> {
    if (!(await this.db.project.count({ where: { id: projectId } }))) notFound("project");
    if (form.suiteId !== undefined && (await this.suites.settings(form.suiteId)).projectId !== projectId)
      notFound("suite in this project");
    const files = await Promise.all(
      form.file.map(async (file) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) })),
    );
    const columns = { ...(await this.remembered(projectId)), ...form.columns };
    return this.workers.run("read", files, { encoding: form.encoding || undefined, columns }, counted);
  }

  private async compare(cases: SuiteJson["cases"], suiteId: string | undefined): Promise<PreviewedCase[]> {
    const stored = suiteId === undefined ? [] : await loadCases(this.db, suiteId);
    const matches = match(cases, stored);
    const matched = new Set(matches);
    return [
      ...cases.map((after, index): PreviewedCase => {
        const old = matches[index];
        if (!old || old.deleted) return { change: "added", after };
        return isDeepStrictEqual(old.body, after)
          ? { change: "unchanged", after }
          : { change: "updated", before: old.body, after };
      }),
      ...stored.flatMap((old): PreviewedCase[] =>
        old.deleted || matched.has(old) ? [] : [{ change: "missing", before: old.body }],
      ),
    ];
  }

  private async remembered(projectId: string): Promise<ColumnMapping> {
    const row = await this.db.setting.findUnique({ where: { key: `columns:${projectId}` } });
    return columnMappingSchema.parse(row?.value ?? {});
  }

  private async remember(projectId: string, columns: ColumnMapping): Promise<void> {
    // A column with no header goes by its letter, which says nothing about the next file.
    const all = Object.entries({ ...(await this.remembered(projectId)), ...columns }).filter(
      ([header]) => !/^Column [A-Z]+$/.test(header),
    );
    const [key, value] = [
      `columns:${projectId}`,
      storableJson(Object.fromEntries(all.slice(-importLimits.maxColumns))),
    ];
    await this.db.setting.upsert({ where: { key }, create: { key, value }, update: { value } });
  }
}
