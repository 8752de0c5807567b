import { messageSchema } from "@tapproof/messages";
import { diagnosticSchema, rectSchema, screenSchema, transientSchema } from "@tapproof/protocol";
import { z } from "zod";
import { stepResultSchema, tokensSchema } from "./results.ts";
import { visualPictures } from "./visual.ts";

export const modelExchangeSchema = z.object({
  purpose: z.enum(["agent", "verifier", "planner", "reducer"]),
  model: z.string(),
  request: z.string(),
  images: z.number().int(),
  answer: z.string(),
  tokens: tokensSchema,
});
export type ModelExchange = z.infer<typeof modelExchangeSchema>;

/** Where a verdict's evidence is, in screen units. */
export const highlightSchema = z.object({ frame: z.enum(["a", "b"]), box: rectSchema });
export type Highlight = z.infer<typeof highlightSchema>;

export const storedFrameSchema = z.object({
  /** Beside trace.json, or on a server at /api/images/:file. */
  file: z.string(),
  width: z.number(),
  height: z.number(),
  rotation: z.number(),
  atMs: z.number(),
});
export type StoredFrame = z.infer<typeof storedFrameSchema>;

export const storedStepSchema = z.object({
  /** Its place in the case's result. */
  index: z.number().int(),
  text: z.string(),
  status: stepResultSchema.shape.status,
  /** The role of the phone that it was seen on, in a case with several. */
  device: z.string().optional(),
  screen: screenSchema.optional(),
  transients: z.array(transientSchema),
  diagnostics: z.array(diagnosticSchema).optional(),
  frames: z.object({ a: storedFrameSchema.optional(), b: storedFrameSchema.optional() }),
  exchanges: z.array(modelExchangeSchema),
  /** What the step did, each with its target's box and the frame that it was aimed on. */
  acts: z
    .array(z.object({ kind: z.string(), box: rectSchema.optional(), frame: storedFrameSchema.optional() }))
    .optional(),
  highlights: z.array(highlightSchema).optional(),
  /** Of a visual check. */
  pictures: z.partialRecord(z.enum(visualPictures), storedFrameSchema.optional()).optional(),
});
export type StoredStep = z.infer<typeof storedStepSchema>;

/** What a case saw, for its replay. It has several attempts if the agent got lost and began again. */
export const caseTraceSchema = z.object({
  formatVersion: z.number().int(),
  name: z.string(),
  attempts: z.array(
    z.object({
      abandoned: z.string().optional(),
      abandonedMessage: messageSchema.optional(),
      steps: z.array(storedStepSchema),
    }),
  ),
});
export type CaseTrace = z.infer<typeof caseTraceSchema>;
