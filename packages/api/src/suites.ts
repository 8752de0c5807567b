import { z } from "zod";
import { idSchema, nameSchema, pageQuerySchema, timeSchema } from "./basics.ts";
import { defaultProjectId } from "./projects.ts";
import { runSummarySchema } from "./runs.ts";

/* What a suite's file may hold is for the suite reader to judge, so here its parts are open objects. */

const bodySchema = z.record(z.string(), z.unknown()).describe("A case, as in a suite's file");
const settingsSchema = z
  .record(z.string(), z.unknown())
  .describe("The suite as in its file, without its name and cases");
const versionSchema = z.number().int().min(1).max(2_000_000_000);
const baseVersionSchema = versionSchema.describe("The version that was edited. If it is stale, 409");
const moduleSchema = z.string().trim().max(1_000);
const deletedSchema = z.stringbool().optional().describe("List the deleted ones instead");

export const suiteFileSchema = z.unknown().describe("A suite as in its file, in JSON or YAML");
export const suiteWithIdSchema = z.looseObject({
  id: z.string(),
  suite: z.string(),
  cases: z.array(z.unknown()),
});

/** `merge` leaves the cases that the file lacks. `replace` deletes those that it once had, and follows its order. */
export const saveModeSchema = z.enum(["merge", "replace"]);
export type SaveMode = z.infer<typeof saveModeSchema>;

export const sideSchema = z.enum(["file", "server"]);
export type Side = z.infer<typeof sideSchema>;

/** For a file that goes into a suite that people may have edited. */
export const mergeQuerySchema = z.object({
  prefer: sideSchema.optional().describe("Whose version wins a conflict. Without it, a conflict is 409"),
  overwrite: z.stringbool().optional().describe("Undo whatever was done on the server, conflict or not"),
});

export const uploadQuerySchema = mergeQuerySchema.extend({
  projectId: idSchema.default(defaultProjectId),
  key: z.string().min(1).max(500).optional().describe("A later upload with this key updates the same suite"),
});

const fieldSchema = z
  .string()
  .describe('A key, such as "steps" or "variables.user"; or "case", for a deletion');

/** Something that the file and the server have both changed, in different ways, since the last import. */
export const mergeConflictSchema = z.object({
  key: z.string().describe("For `choices`. It changes when either side does"),
  case: z.string().optional().describe("Absent for the suite's settings"),
  module: z.string().optional(),
  field: fieldSchema,
  by: z.string().describe("Who last changed it on the server"),
  base: z.unknown().optional().describe("As the file had it at the last import"),
  file: z.unknown().optional(),
  server: z.unknown().optional(),
});
export type MergeConflict = z.infer<typeof mergeConflictSchema>;

export const savedSuiteSchema = z.object({
  id: z.string(),
  caseIds: z.array(z.string()).describe("In the order in which the cases were given"),
  added: z.number().int(),
  updated: z.number().int(),
  unchanged: z.number().int(),
  removed: z.number().int(),
  others: z.number().int().describe("The suite's cases that the file lacks, and that stay"),
  state: z.string().describe("As a run's `suiteState`, it makes sure that what runs is what was saved"),
  kept: z
    .object({
      total: z.number().int(),
      items: z.array(z.object({ case: z.string().optional(), fields: z.array(fieldSchema) })),
    })
    .describe("Where the suite goes on differing from the file. Up to 100 are listed"),
  overwritten: z
    .array(z.object({ case: z.string().optional(), by: z.string() }))
    .optional()
    .describe("Up to 100 edits made by hand that this replaced. One with no case is of the settings"),
});
export type SavedSuite = z.infer<typeof savedSuiteSchema>;

export const suitesQuerySchema = pageQuerySchema.extend({
  name: nameSchema.optional().describe("Only the suites of exactly this name"),
  deleted: deletedSchema,
});
export type SuitesQuery = z.infer<typeof suitesQuerySchema>;

export const suiteSummarySchema = z.object({
  id: z.string(),
  projectId: z.string(),
  name: z.string(),
  url: z.string().optional(),
  app: z.string().optional(),
  cases: z.number().int(),
  updatedAt: timeSchema,
  lastRun: runSummarySchema
    .pick({ id: true, number: true, status: true, cancelled: true, counts: true, createdAt: true })
    .nullable(),
});
export type SuiteSummary = z.infer<typeof suiteSummarySchema>;

export const newSuiteSchema = z.strictObject({ name: nameSchema, settings: settingsSchema.default({}) });
export type NewSuite = z.infer<typeof newSuiteSchema>;

export const settingsEditSchema = newSuiteSchema.extend({ version: baseVersionSchema });
export type SettingsEdit = z.infer<typeof settingsEditSchema>;

export const suiteSettingsSchema = z.object({
  id: z.string(),
  projectId: z.string(),
  name: z.string(),
  settings: settingsSchema,
  version: versionSchema,
  updatedBy: z.string(),
});
export type SuiteSettings = z.infer<typeof suiteSettingsSchema>;

/** Enough of a case for a list. */
export const caseSummarySchema = z.object({
  id: z.string(),
  name: z.string(),
  /** The `id` in its file. */
  code: z.string().nullable(),
  module: z.string(),
  priority: z.string().nullable(),
  tags: z.array(z.string()),
  quarantined: z.boolean(),
});
export type CaseSummary = z.infer<typeof caseSummarySchema>;

export const maxCasesInPage = 5_000;

export const casesQuerySchema = pageQuerySchema.extend({
  limit: z.coerce.number().int().min(1).max(maxCasesInPage).default(500),
  search: z.string().max(200).optional().describe("Words that are all somewhere in the case"),
  module: moduleSchema.optional().describe("Cases in this module, or in one under it"),
  tag: nameSchema.optional(),
  priority: nameSchema.optional(),
  deleted: deletedSchema,
});
export type CasesQuery = z.infer<typeof casesQuerySchema>;

export const storedCaseSchema = z.object({
  id: z.string(),
  suiteId: z.string(),
  body: bodySchema,
  quarantined: z.boolean(),
  deleted: z.boolean(),
  version: versionSchema,
  updatedBy: z.string(),
  updatedAt: timeSchema,
});
export type StoredCase = z.infer<typeof storedCaseSchema>;

export const newCaseSchema = z.strictObject({ body: bodySchema });
export const caseEditSchema = newCaseSchema.extend({ version: baseVersionSchema });
export type CaseEdit = z.infer<typeof caseEditSchema>;

export const caseRestoreSchema = z.strictObject({
  to: versionSchema.describe("The version to go back to"),
  version: baseVersionSchema,
});
export type CaseRestore = z.infer<typeof caseRestoreSchema>;

export const revisionSchema = z.object({
  version: versionSchema,
  change: z.enum(["created", "edited", "imported", "deleted", "restored", "quarantined", "released"]),
  by: z.string(),
  at: timeSchema,
  body: bodySchema,
  /** The body as it was until then. */
  before: bodySchema.nullable(),
});
export type Revision = z.infer<typeof revisionSchema>;

const tagsSchema = z.array(nameSchema).max(100).default([]);

const bulkActionSchema = z.discriminatedUnion("kind", [
  z.strictObject({
    kind: z.literal("move"),
    module: moduleSchema.optional().describe("Empty for none. Left out, each case stays in its own"),
    before: idSchema.optional().describe("The case to put them before"),
    after: idSchema.optional().describe("The case to put them after"),
  }),
  z.strictObject({ kind: z.literal("tag"), add: tagsSchema, remove: tagsSchema }),
  z.strictObject({ kind: z.literal("priority"), priority: nameSchema.nullable() }),
  z.strictObject({ kind: z.literal("quarantine"), quarantined: z.boolean() }),
  z.strictObject({ kind: z.enum(["duplicate", "delete", "restore"]) }),
]);
export type BulkAction = z.infer<typeof bulkActionSchema>;

export const bulkRequestSchema = z.strictObject({
  caseIds: z.array(idSchema).min(1).max(50_000),
  action: bulkActionSchema,
});
export type BulkRequest = z.infer<typeof bulkRequestSchema>;

/** The cases that were changed, or the new ones. */
export const changedCasesSchema = z.object({ caseIds: z.array(z.string()) });
export type ChangedCases = z.infer<typeof changedCasesSchema>;

export const moduleRenameSchema = z.strictObject({ from: moduleSchema.min(1), to: moduleSchema });
export type ModuleRename = z.infer<typeof moduleRenameSchema>;

/** "Shop / Cart" and "/Shop/Cart" are both the module Cart within Shop. */
export function modulePath(module: string | undefined): string[] {
  return (module ?? "").split("/").flatMap((part) => part.trim() || []);
}
