import { messageSchema } from "@tapproof/messages";
import { rectSchema } from "@tapproof/protocol";
import { reviewSchema, stepResultSchema, storedFrameSchema } from "@tapproof/results";
import { z } from "zod";
import { idParamsSchema, idSchema, pageQuerySchema, timeSchema } from "./basics.ts";

/** A case has a recording for each, since they see different screens. */
export const deviceKindSchema = z.enum(["browser", "phone"]);
export type DeviceKind = z.infer<typeof deviceKindSchema>;

export const recordingParamsSchema = idParamsSchema.extend({ device: deviceKindSchema });

const recordingFileSchema = z.record(z.string(), z.unknown()).describe("What a recording's file holds");

export const storedRecordingSchema = z.object({
  caseId: z.string(),
  /** As in the suite's file. */
  case: z.object({ id: z.string().optional(), module: z.string().optional(), name: z.string() }),
  recording: recordingFileSchema,
  /** The file as it was last uploaded. */
  uploaded: recordingFileSchema.optional(),
});
export type StoredRecording = z.infer<typeof storedRecordingSchema>;

export const recordingUploadLimits = { cases: 100, bytes: 32 * 2 ** 20 };

export const recordingUploadSchema = z.object({
  recordings: z
    .array(z.object({ caseId: idSchema, recording: recordingFileSchema }))
    .max(recordingUploadLimits.cases),
  overwrite: z.boolean().optional().describe("Also replace what runs and reviews have changed on the server"),
});
export type RecordingUpload = z.infer<typeof recordingUploadSchema>;

export const uploadedRecordingsSchema = z.object({
  kept: z
    .array(z.string())
    .describe("The cases in which a change made on the server stays, in place of the file's"),
});
export type UploadedRecordings = z.infer<typeof uploadedRecordingsSchema>;

const targetShotSchema = z.object({
  frame: storedFrameSchema,
  box: rectSchema.describe("In hundredths of the frame"),
});
export type TargetShot = z.infer<typeof targetShotSchema>;

const healShotsSchema = z.object({
  old: targetShotSchema.optional(),
  new: targetShotSchema.optional(),
});
export type HealShots = z.infer<typeof healShotsSchema>;

export const queuedReviewSchema = reviewSchema.omit({ index: true }).extend({
  id: z.number().int().describe("A changed proposal gets a new one"),
  suiteId: z.string(),
  suiteName: z.string(),
  caseId: z.string(),
  caseName: z.string(),
  device: deviceKindSchema,
  shots: healShotsSchema,
  /** Where it was proposed, if that run is still kept. */
  run: z.object({ id: z.string(), number: z.number().int(), index: z.number().int() }).nullable(),
  createdAt: timeSchema,
});
export type QueuedReview = z.infer<typeof queuedReviewSchema>;

export const reviewFilterSchema = z.object({ suiteId: idSchema.optional(), caseId: idSchema.optional() });
export type ReviewFilter = z.infer<typeof reviewFilterSchema>;

export const reviewsQuerySchema = pageQuerySchema.extend({
  ...reviewFilterSchema.shape,
  kind: reviewSchema.shape.kind.optional(),
});
export type ReviewsQuery = z.infer<typeof reviewsQuerySchema>;

export const reviewCountsSchema = z.record(reviewSchema.shape.kind, z.number().int());
export type ReviewCounts = z.infer<typeof reviewCountsSchema>;

export const mostDecisions = 500;

export const decisionSchema = z.strictObject({
  ids: z.array(z.number().int().min(1).max(2_000_000_000)).min(1).max(mostDecisions),
  decision: z.enum(["accept", "reject"]),
});
export type Decision = z.infer<typeof decisionSchema>;

export const decidedSchema = z.object({
  decided: z.array(z.number().int()).describe("The others were decided, or changed, meanwhile"),
});
export type Decided = z.infer<typeof decidedSchema>;

const stepSchema = stepResultSchema.pick({ kind: true, text: true });

/** A free-form step of a case, with what is recorded for it. */
const recordedStepSchema = stepSchema.extend({
  /** Where it is in the case's body. One of the suite's or a flow's, or one that names its phone, has none. */
  place: z.object({ phase: stepResultSchema.shape.phase, at: z.number().int() }).optional(),
  /** The flow that it is written in. */
  flow: z.string().optional(),
  /** The phone that it names. */
  phone: z.string().optional(),
  /** One for each set of values that leads another way. None if the step has no recording. */
  takes: z.number().int(),
  irreducible: z.string().optional(),
  irreducibleMessage: messageSchema.optional(),
  healRejected: z.boolean(),
  /** The literal steps that do the same, or else why there are none. */
  literal: z.array(stepSchema).optional(),
  notLiteral: z.string().optional(),
  notLiteralMessage: messageSchema.optional(),
});
export type RecordedStep = z.infer<typeof recordedStepSchema>;

export const caseRecordingsSchema = z.object({
  version: z.number().int().describe("Of the case whose steps these are"),
  recordings: z.array(
    z.object({
      device: deviceKindSchema,
      updatedAt: timeSchema,
      /** Why it cannot be read. */
      trouble: z.string().optional(),
      troubleMessage: messageSchema.optional(),
      steps: z.array(recordedStepSchema),
    }),
  ),
});
export type CaseRecordings = z.infer<typeof caseRecordingsSchema>;

/** Steps of a run, counted over its cases. */
export const runReplaySchema = z.object({ healed: z.number().int(), irreducible: z.number().int() });
export type RunReplay = z.infer<typeof runReplaySchema>;
