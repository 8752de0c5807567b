import { z } from "zod";
import { timeSchema } from "./basics.ts";

export const maxRetentionDays = 36_500;

const daysSchema = z.number().int().min(1).max(maxRetentionDays).nullable();

/** How many days each kind of thing is kept. Null is for ever. */
export const retentionSchema = z.strictObject({
  frameDays: daysSchema.describe("Frames and traces"),
  runDays: daysSchema.describe("Runs, with their results"),
  auditDays: daysSchema.describe("Entries of the audit log"),
});
export type RetentionRule = z.infer<typeof retentionSchema>;

/** What one clean-up deleted. */
export const sweepSchema = z.object({
  finishedAt: timeSchema,
  runs: z.number().int(),
  traces: z.number().int(),
  images: z.number().int(),
  auditEntries: z.number().int(),
});
export type Sweep = z.infer<typeof sweepSchema>;

export const storageSchema = z.object({
  database: z.object({ kind: z.enum(["embedded", "postgresql"]), bytes: z.number() }),
  images: z.object({ kind: z.enum(["disk", "s3"]), count: z.number().int(), bytes: z.number() }),
  runs: z.number().int(),
  lastSweep: sweepSchema.nullable(),
  /** Those that the embedded server has made by itself, newest first. */
  backups: z.array(z.object({ file: z.string(), bytes: z.number(), createdAt: timeSchema })),
});
export type StorageFigures = z.infer<typeof storageSchema>;

export const backupQuerySchema = z.object({
  images: z.enum(["true", "false"]).default("true").describe("Whether the frames go in too"),
});
