import type { MergeConflict } from "@tapproof/api/suites";
import type { SuiteJson } from "@tapproof/cases";
import { notFound } from "@tapproof/messages";
import type { Tx } from "../../database/connection.ts";
import { storableJson } from "../../database/storable.ts";
import type { Settings } from "../../workers/read-suite.ts";
import { lastEditors } from "../history.ts";
import { type CaseState, loadCases } from "../transaction.ts";
import { type MergedCases, type MergeOptions, mergeCases } from "./cases.ts";
import type { Conflict } from "./fields.ts";
import { type Heading, type MergedSettings, mergeSettings } from "./settings.ts";

const mostFiles = 200;

/** What a suite's file said when it was last imported, besides its cases, which each keep their own. */
export interface SuiteBase {
  heading: Heading;
  /** The ids of its cases. */
  order?: string[];
  /** The names of the latest files that were imported. */
  files?: string[];
}

export interface PlanOptions extends MergeOptions {
  /** The file is not the whole of the suite's settings, and does not name it. */
  casesOnly?: boolean;
  /** The names of the files that are being imported. */
  files?: string[];
}

/** All that an import would do. A preview shows it, and an import saves it. */
export interface Plan extends MergedCases {
  stored: CaseState[];
  base: SuiteBase;
  settings: MergedSettings;
  conflicts: Conflict[];
}

/** Without `suiteId`, it is for a new suite. */
export async function planImport(
  tx: Tx,
  suiteId: string | undefined,
  suite: SuiteJson,
  options: PlanOptions,
): Promise<Plan> {
  const row = suiteId
    ? ((await tx.suite.findUnique({ where: { id: suiteId, deletedAt: null } })) ?? notFound("suite"))
    : undefined;
  const stored = row ? await loadCases(tx, row.id) : [];
  const base = (row?.base ?? { heading: {} }) as unknown as SuiteBase;
  const server = row ? { name: row.name, ...(row.settings as Settings) } : {};

  const { suite: name, cases, ...given } = storableJson(suite) as unknown as SuiteJson;
  const partial = options.casesOnly === true || options.mode === "merge";
  const file = partial ? given : { name, ...given };
  const settings = mergeSettings({ base: base.heading, file, server }, { ...options, partial });
  const importedBefore = options.files?.some((name) => base.files?.includes(name));
  const merged = mergeCases(cases, stored, { ...options, importedBefore });
  const conflicts = [settings, ...merged.given, ...merged.others].flatMap((part) => part.conflicts);
  const files = [...new Set([...(options.files ?? []), ...(base.files ?? [])])].slice(0, mostFiles);
  return { ...merged, stored, base: { ...base, files }, settings, conflicts };
}

/** Adds to each conflict who made the change on the server. */
export async function describeConflicts(
  tx: Tx,
  suiteId: string,
  conflicts: Conflict[],
): Promise<MergeConflict[]> {
  const editorOf = await lastEditors(tx, suiteId, conflicts);
  return conflicts.map(({ caseId, chosen, ...conflict }) => ({ ...conflict, by: editorOf(caseId) }));
}
