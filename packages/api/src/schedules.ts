import { messageSchema } from "@tapproof/messages";
import { z } from "zod";
import { nameSchema, timeSchema } from "./basics.ts";
import { runRequestSchema, runSummarySchema } from "./runs.ts";

export const timingSchema = z.strictObject({
  cron: z.string().max(500).describe("Minute, hour, day of the month, month and day of the week"),
  timeZone: z.string().max(100).describe("Such as Asia/Shanghai"),
});
export type Timing = z.infer<typeof timingSchema>;

/** The timing as it was understood, and its next times. */
export const previewSchema = timingSchema.extend({ next: z.array(timeSchema) });
export type Preview = z.infer<typeof previewSchema>;

export const scheduleInputSchema = timingSchema.extend({
  name: nameSchema,
  request: runRequestSchema,
  overlap: z.boolean().default(false).describe("Start even while its last run is still going"),
  catchUp: z.boolean().default(true).describe("Make up, with one run, for times when no server was up"),
});
export type ScheduleInput = z.infer<typeof scheduleInputSchema>;

export const scheduleChangeSchema = scheduleInputSchema.extend({
  version: z.number().int().optional().describe("The change is refused if the schedule has a later one"),
});
export type ScheduleChange = z.infer<typeof scheduleChangeSchema>;

export const firingSchema = z.object({
  id: z.number().int(),
  dueAt: timeSchema,
  /** `skipped`: the last run was still going. `missed`: no server was up. `refused`: it could not start. */
  outcome: z.enum(["starting", "started", "skipped", "missed", "refused"]),
  /** How many times it stands for. */
  times: z.number().int(),
  /** Who asked for it out of turn. */
  by: z.string().nullable(),
  reason: z.string().nullable(),
  cause: messageSchema.optional(),
  /** Absent too once the run has been deleted. */
  run: runSummarySchema.pick({ id: true, number: true, status: true, cancelled: true }).optional(),
});
export type Firing = z.infer<typeof firingSchema>;

export const scheduleSchema = z.object({
  ...scheduleInputSchema.shape,
  id: z.string(),
  projectId: z.string(),
  version: z.number().int(),
  paused: z.boolean(),
  next: z.array(timeSchema),
  /** Newest first. */
  recent: z.array(firingSchema),
});
export type Schedule = z.infer<typeof scheduleSchema>;
