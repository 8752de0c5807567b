import { messageSchema } from "@tapproof/messages";
import { z } from "zod";
import { idSchema, nameSchema } from "./basics.ts";
import {
  columnMappingSchema,
  importColumnSchema,
  importFormatSchema,
  importRemarkSchema,
} from "./import-formats.ts";
import { deviceKindSchema } from "./recordings.ts";
import {
  mergeConflictSchema,
  mergeQuerySchema,
  savedSuiteSchema,
  saveModeSchema,
  sideSchema,
} from "./suites.ts";

export const maxImportFiles = 500;

/** Of each list in a preview. The counts are of everything. */
export const maxPreviewed = 1_000;

const jsonText = (example: string) =>
  z.string().transform((text, context) => {
    try {
      return JSON.parse(text);
    } catch {
      context.addIssue(`Give JSON, such as ${example}`);
      return z.NEVER;
    }
  });

/** The parts of a multipart form. */
export const importFormSchema = z.strictObject({
  file: z
    .array(z.file())
    .min(1, 'Send a form with a "file" part, as curl -F file=@cases.xlsx does')
    .max(maxImportFiles),
  suiteId: idSchema.optional().describe("The suite to update. Without it, a new one is made"),
  name: nameSchema.optional().describe("Of the new suite"),
  mode: saveModeSchema
    .default("merge")
    .describe("replace also deletes the cases that the files once had, and now lack"),
  encoding: z.string().max(40).optional(),
  columns: jsonText('{"Schritte":"steps"}')
    .pipe(columnMappingSchema)
    .optional()
    .describe("JSON: each header's field"),
  choices: jsonText('{"KEY":"file"}')
    .pipe(z.record(z.string().max(100), sideSchema))
    .optional()
    .describe("JSON: whose version wins, by each conflict's key"),
  ...mergeQuerySchema.shape,
});
export type ImportForm = z.infer<typeof importFormSchema>;

const caseBodySchema = z.looseObject({ name: z.string() });
const count = z.number().int();

/** A `deleted` case is in the file, and stays deleted on the server. */
export const caseChangeSchema = z.enum(["conflict", "updated", "added", "missing", "deleted", "unchanged"]);
export type CaseChange = z.infer<typeof caseChangeSchema>;

const previewedCaseSchema = z.object({
  change: caseChangeSchema,
  before: caseBodySchema.optional(),
  after: caseBodySchema.optional(),
  kept: z.array(z.string()).optional().describe("Fields in which the server's edits stay"),
});
export type PreviewedCase = z.infer<typeof previewedCaseSchema>;

const remarks = {
  leftOut: z.array(importRemarkSchema),
  warnings: z.array(importRemarkSchema),
};

export const importPreviewSchema = z.object({
  format: importFormatSchema,
  name: z.string(),
  columns: z.array(importColumnSchema),
  counts: z.record(z.enum([...caseChangeSchema.options, "unsupported", "leftOut", "warnings"]), count),
  steps: z.object({ literal: count, unquoted: count, free: count }),
  /** The suite's own keys that the import changes. */
  settings: z.array(z.string()),
  cases: z.array(previewedCaseSchema),
  conflicts: z.object({ total: count, items: z.array(mergeConflictSchema) }),
  ...remarks,
});
export type ImportPreview = z.infer<typeof importPreviewSchema>;

export const importResultSchema = savedSuiteSchema.extend(remarks);
export type ImportResult = z.infer<typeof importResultSchema>;

export const caseLintsSchema = z.object({
  items: z.array(
    z.object({
      caseId: z.string(),
      level: z.enum(["error", "warning"]),
      message: z.string(),
      cause: messageSchema.optional(),
    }),
  ),
});
export type CaseLints = z.infer<typeof caseLintsSchema>;

export const suiteExportSchema = z.object({
  format: z.enum(["yaml", "xlsx", "csv"]).default("yaml"),
  recordings: deviceKindSchema.optional().describe("Gives a zip of the YAML file and these recordings"),
});
export const runExportSchema = z.object({ format: z.enum(["xlsx", "csv", "allure"]).default("xlsx") });
