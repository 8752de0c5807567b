import { z } from "zod";
import { idSchema, pageQuerySchema, timeSchema } from "./basics.ts";

const digestSchema = z.string().regex(/^[0-9a-f]{64}$/);

export const baselineSchema = z.object({
  id: z.number().int(),
  name: z.string(),
  profile: z.string(),
  suiteId: idSchema,
  suiteName: z.string(),
  approved: z.object({ url: z.string(), by: z.string(), at: timeSchema }).optional(),
  /** What a run saw instead. */
  waiting: z
    .object({
      url: z.string(),
      /** Absent without an approved picture, or where the two differ in size. */
      diffUrl: z.string().optional(),
      digest: digestSchema,
      caseName: z.string(),
      runId: idSchema,
      runIndex: z.number().int(),
      at: timeSchema,
    })
    .optional(),
});
export type Baseline = z.infer<typeof baselineSchema>;

export const baselinesQuerySchema = pageQuerySchema.extend({
  state: z.enum(["waiting", "approved"]).optional(),
  suiteId: idSchema.optional(),
});
export type BaselinesQuery = z.infer<typeof baselinesQuerySchema>;

export const baselineCountSchema = z.object({ waiting: z.number().int() });

export const baselineParamsSchema = z.object({
  id: z.coerce
    .number()
    .int()
    .min(1)
    .max(2 ** 31 - 1),
});

export const baselinePictureSchema = baselineParamsSchema.extend({
  picture: z.enum(["image", "candidate", "diff"]),
  digest: digestSchema,
});
export type BaselinePicture = z.infer<typeof baselinePictureSchema>;

/** `digest` names the picture that was looked at, since a later run may have proposed another. */
export const baselineDecisionSchema = z.object({ digest: digestSchema });
