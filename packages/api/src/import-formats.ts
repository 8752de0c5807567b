import { messageSchema } from "@tapproof/messages";
import { z } from "zod";

export const importFormatSchema = z.enum(["yaml", "xlsx", "csv", "xmind", "markdown", "gherkin", "maestro"]);
export type ImportFormat = z.infer<typeof importFormatSchema>;

/** What a table's column can mean. `other` and `suite` hold, as JSON, whatever has no column of its own. */
export const columnFieldSchema = z.enum([
  "id",
  "module",
  "name",
  "priority",
  "tags",
  "precondition",
  "setup",
  "number",
  "steps",
  "data",
  "expected",
  "teardown",
  "notes",
  "manual",
  "other",
  "suite",
  "ignore",
]);
export type ColumnField = z.infer<typeof columnFieldSchema>;

/** By header. It outranks what the headers are known to mean. */
export const columnMappingSchema = z.record(z.string().max(200), columnFieldSchema);
export type ColumnMapping = z.infer<typeof columnMappingSchema>;

export const importColumnSchema = z.object({
  header: z.string(),
  field: columnFieldSchema,
  /** Its first value. */
  sample: z.string(),
});
export type ImportColumn = z.infer<typeof importColumnSchema>;

/** A piece of an imported file that was left out, or was not taken as written. */
export const importRemarkSchema = z.object({
  place: z.string(),
  text: z.string(),
  reason: z.string(),
  /** `place` and `reason` as data, to word in another language. */
  placeMessage: messageSchema.optional(),
  cause: messageSchema.optional(),
});
export type ImportRemark = z.infer<typeof importRemarkSchema>;

export const importLimits = {
  maxBytes: 20_000_000,
  /** Of the parts of a workbook or mind map that are read. Pictures do not count. */
  maxUnpackedBytes: 150_000_000,
  /** Rows, topics, lines or commands, in the whole file. */
  maxRows: 250_000,
  /** In a workbook, with the empty ones between its values. */
  maxCells: 10_000_000,
  maxColumns: 500,
  maxNesting: 40,
} as const;
