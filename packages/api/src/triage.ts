import { z } from "zod";
import { idParamsSchema, pageOf, timeSchema } from "./basics.ts";
import { runCaseSchema } from "./runs.ts";

export const labelSchema = z.enum(["app-bug", "case-outdated", "environment"]);
export type Label = z.infer<typeof labelSchema>;

export const causeParamsSchema = idParamsSchema.extend({ fingerprint: z.string().max(100) });

/** What people have said of a cause. */
const findingSchema = z.object({
  label: labelSchema.nullable(),
  ticket: z.string().nullable(),
  comments: z.number().int(),
  updatedBy: z.string(),
  updatedAt: timeSchema,
  /** The number of the run in which it was begun. */
  firstRun: z.number().int(),
  /** The last run that it is known to cover. */
  lastRun: z.object({ id: z.string(), number: z.number().int() }),
});
export type Finding = z.infer<typeof findingSchema>;

/** What is left out stays as it is. */
export const findingEditSchema = z.strictObject({
  label: labelSchema.nullable().optional(),
  ticket: z.string().max(2_000).nullable().optional().describe("An http or https URL"),
});
export type FindingEdit = z.infer<typeof findingEditSchema>;

/** The cases of a run that did not pass for one reason. */
export const causeSchema = z.object({
  fingerprint: z.string(),
  status: z.enum(["failed", "error"]),
  /** `outside` is trouble that any step could have met: a device, the model, a cancelled run. */
  where: z.enum(["steps", "setup", "teardown", "outside"]),
  count: z.number().int(),
  quarantined: z.number().int(),
  devices: z.array(z.string()),
  /** The first of its cases that was begun. */
  example: runCaseSchema,
  finding: findingSchema.nullable(),
  /** Said of the same symptom before its cases passed again. It does not cover this run. */
  earlier: findingSchema.nullable(),
});
export type Cause = z.infer<typeof causeSchema>;

export const causesSchema = pageOf(causeSchema).extend({
  counts: z.record(z.enum(["causes", "cases", "unlabelled"]), z.number().int()),
});
export type Causes = z.infer<typeof causesSchema>;

export const maxCommentLength = 5_000;
export const newCommentSchema = z.strictObject({ text: z.string().trim().min(1).max(maxCommentLength) });

export const commentSchema = z.object({
  id: z.number().int(),
  by: z.string(),
  text: z.string(),
  at: timeSchema,
  /** The caller wrote it, or is an admin. */
  deletable: z.boolean(),
});
export type Comment = z.infer<typeof commentSchema>;
