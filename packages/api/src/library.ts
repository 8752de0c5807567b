import { messageSchema } from "@tapproof/messages";
import { z } from "zod";
import { idSchema } from "./basics.ts";

/* What all of a project's suites may use. */

export const sharedFlowsEditSchema = z.strictObject({
  flows: z.array(z.record(z.string(), z.unknown())).describe("As in a suite's file"),
  version: z
    .number()
    .int()
    .min(0)
    .max(2_000_000_000)
    .describe("The one that was edited. If it is stale, 409"),
});
export type SharedFlowsEdit = z.infer<typeof sharedFlowsEditSchema>;

export const sharedFlowsSchema = sharedFlowsEditSchema.extend({ updatedBy: z.string() });
export type SharedFlows = z.infer<typeof sharedFlowsSchema>;

export const accountPoolDraftSchema = z.strictObject({
  name: z.string().trim().min(1).max(50),
  environmentId: idSchema.nullable().default(null).describe("Null for every environment with no such pool"),
  accounts: z
    .array(z.record(z.string().max(100), z.string().max(10_000).nullable()))
    .min(1)
    .max(1_000)
    .describe("A secret field is read as null. Send null to keep it"),
});
export type AccountPoolDraft = z.infer<typeof accountPoolDraftSchema>;

export const accountPoolSchema = z.object({
  ...accountPoolDraftSchema.shape,
  id: z.string(),
  accounts: z.array(accountPoolDraftSchema.shape.accounts.element),
  updatedBy: z.string(),
  /** Why its accounts cannot be read. */
  problem: z.string().optional(),
  problemMessage: messageSchema.optional(),
});
export type AccountPool = z.infer<typeof accountPoolSchema>;

/** Of a sheet of data rows, or a file for an upload step, that is added in the editor. */
export const maxDroppedBytes = 5_000_000;

export const dataSheetSchema = z.strictObject({
  file: z.string().max(1_000).describe("Its name, which ends in .csv, .tsv or .xlsx"),
  base64: z.string(),
  names: z
    .array(z.string().max(100))
    .max(1_000)
    .describe("The variables that the case uses. They find the header"),
});
export const dataRowsSchema = z.object({ rows: z.array(z.record(z.string(), z.string())) });
