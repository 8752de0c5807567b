import { message, messageSchema } from "@tapproof/messages";
import { resetModeSchema } from "@tapproof/protocol";
import {
  caseResultSchema,
  caseTraceSchema,
  recordingModeSchema,
  runResultSchema,
  stepResultSchema,
  storedFrameSchema,
  tokensSchema,
  verdictSchema,
} from "@tapproof/results";
import { z } from "zod";
import { idSchema, nameSchema, pageQuerySchema, timeSchema } from "./basics.ts";

/** Cases in one run, counting each data row and each device that repeats them. */
export const maxRunCases = 20_000;

export const runStatusSchema = z.enum(["queued", "running", ...verdictSchema.options]);
export type RunStatus = z.infer<typeof runStatusSchema>;

/** A `manual` case waits for a person's verdict. Its run does not wait for it. */
const caseStatusSchema = z.enum([...runStatusSchema.options, "skipped", "manual"]);
export type CaseStatus = z.infer<typeof caseStatusSchema>;

const seconds = (most: number): z.ZodNumber => z.number().positive().max(most);

/** What to run, where and how. The selectors narrow one another. */
export const runRequestSchema = z.strictObject({
  suiteId: idSchema,
  name: nameSchema.optional(),

  caseIds: z.array(idSchema).min(1).max(maxRunCases).optional(),
  tags: z.array(nameSchema).min(1).max(100).optional().describe("Cases with any of these tags"),
  module: z.string().max(1_000).optional().describe("Cases in this module, or in one under it"),
  failedIn: idSchema
    .optional()
    .describe('Cases that did not pass in this run, or in the "last" of the suite'),

  url: z.string().max(8_000).optional(),
  app: z.string().max(300).optional(),
  environmentId: idSchema.optional(),
  secrets: z
    .array(z.string().max(100))
    .max(1_000)
    .optional()
    .describe("Variables to mask, besides those that say so"),

  device: nameSchema.optional().describe("A device's name. With no device or pool, the server's own browser"),
  otherDevices: z
    .array(nameSchema)
    .max(5)
    .optional()
    .describe("With `device`, the second phone and so on, for cases that have several"),
  pool: nameSchema.optional(),
  eachDevice: z.boolean().optional().describe("Repeat the cases on each device of the pool"),
  browsers: z
    .number()
    .int()
    .min(1)
    .max(16)
    .optional()
    .describe("How many of the server's own to use at once"),
  reset: resetModeSchema.optional(),

  record: recordingModeSchema.optional().describe("How recordings are used. By default, read-write"),
  strict: z.boolean().optional().describe("Fail a case in which a step healed"),

  retries: z.number().int().min(0).max(5).optional(),
  timeoutSeconds: seconds(3_600).optional().describe("How long a step waits for its target or expectation"),
  caseLimitSeconds: seconds(86_400).optional(),
  runLimitSeconds: seconds(604_800).optional().describe("Counted from the first case's start"),
  deviceWaitSeconds: seconds(86_400)
    .optional()
    .describe("How long cases wait when no device of theirs is up"),
  tokenBudget: z.number().int().min(0).max(2_000_000_000).optional(),
});
export type RunRequest = z.infer<typeof runRequestSchema>;

export const startRunSchema = runRequestSchema.extend({
  /** They are stored encrypted, and never sent back. */
  variables: z.record(z.string().max(100), z.string().max(100_000)).optional(),
  variablesFrom: z
    .string()
    .max(100)
    .optional()
    .describe("A run of the same project, whose `variables` this one is given too"),
  suiteState: z
    .string()
    .max(100)
    .optional()
    .describe("An upload's `state`. If the suite has changed since, 409"),
});
export type StartRun = z.infer<typeof startRunSchema>;

/** Runs some cases of a run again, as it was set up. With no `caseIds`, those that did not pass. */
export const rerunSchema = runRequestSchema.pick({ caseIds: true });
export type Rerun = z.infer<typeof rerunSchema>;

export const runSummarySchema = z.object({
  id: z.string(),
  /** Counts up over the whole server. */
  number: z.number().int(),
  projectId: z.string(),
  suiteId: z.string(),
  suiteName: z.string(),
  request: runRequestSchema,
  startedBy: z.string(),
  scheduleId: z.string().nullable(),
  status: runStatusSchema,
  /** Why it was cut short. */
  reason: z.string().optional(),
  cause: messageSchema.optional(),
  cancelled: z.boolean(),
  /** `flaky` are among `passed`. `excused` are the quarantined among `failed` and `error`. */
  counts: z.record(
    z.enum(["total", "passed", "failed", "error", "flaky", "excused", "skipped", "manual"]),
    z.number().int(),
  ),
  modelCalls: z.number().int(),
  tokens: tokensSchema,
  createdAt: timeSchema,
  startedAt: timeSchema.nullable(),
  finishedAt: timeSchema.nullable(),
});
export type RunSummary = z.infer<typeof runSummarySchema>;

/** What `tapproof run --json` prints, with the cases that have ended so far. */
export const runReportSchema = runSummarySchema.extend({ cases: runResultSchema.shape.cases });
export type RunReport = z.infer<typeof runReportSchema>;

export const runsQuerySchema = pageQuerySchema.extend({
  projectId: idSchema.optional(),
  suiteId: idSchema.optional(),
  scheduleId: idSchema.optional(),
  status: runStatusSchema.optional(),
});
export type RunsQuery = z.infer<typeof runsQuerySchema>;

/** One line of a run. */
export const runCaseSchema = z.object({
  /** Its place in the run, from 0. */
  index: z.number().int(),
  caseId: z.string(),
  name: z.string(),
  module: z.string().nullable(),
  device: z.string().nullable(),
  status: caseStatusSchema,
  reason: z.string(),
  cause: messageSchema.optional(),
  judgedBy: z.string().nullish().describe("Who gave a manual case its verdict"),
  /** The first step that did not pass. */
  failedStep: z.string().nullable(),
  attempts: z.number().int(),
  flaky: z.boolean(),
  quarantined: z.boolean(),
  healed: z.number().int().describe("How many of its steps healed"),
  irreducible: z.number().int().describe("How many of its steps need a model on every run"),
  durationMs: z.number(),
  modelCalls: z.number().int(),
  tokens: z.number().int(),
});
export type RunCase = z.infer<typeof runCaseSchema>;

export const runCasesQuerySchema = pageQuerySchema.extend({
  status: caseStatusSchema.optional(),
  module: z.string().max(1_000).optional().describe("Empty for the cases with none"),
  device: z.string().max(200).optional(),
  search: z.string().max(200).optional(),
});
export type RunCasesQuery = z.infer<typeof runCasesQuerySchema>;

/** How many cases of a run have this module, device and status. */
export const runTallySchema = runCaseSchema
  .pick({ module: true, device: true, status: true })
  .extend({ count: z.number().int() });
export type RunTally = z.infer<typeof runTallySchema>;

const attemptSchema = z.object({
  /** From 1. */
  number: z.number().int(),
  device: z.string(),
  status: runStatusSchema,
  /** Its device or its server was lost. */
  cutOff: z.boolean(),
  startedAt: timeSchema,
  result: caseResultSchema.nullable(),
});
export type Attempt = z.infer<typeof attemptSchema>;

export const runCaseDetailSchema = runCaseSchema.extend({
  history: z.array(attemptSchema),
  /** The attempt that gave the verdict. */
  deciding: z.number().int().nullable(),
  /** Where this case last passed before this run. */
  lastPass: z.object({ runId: z.string(), index: z.number().int(), attempt: z.number().int() }).nullable(),
  /** For a case that a person carries out. */
  manual: z
    .object({
      why: z.string(),
      precondition: z.string().optional(),
      steps: z.array(stepResultSchema.pick({ text: true, kind: true, phase: true })),
      data: z.record(z.string(), z.string()).optional(),
      judgedAt: timeSchema.nullable(),
    })
    .optional(),
});
export type RunCaseDetail = z.infer<typeof runCaseDetailSchema>;

export const manualVerdictSchema = z
  .strictObject({ status: z.enum(["passed", "failed"]), note: z.string().trim().max(1_000).default("") })
  .refine(({ status, note }) => status === "passed" || note !== "", {
    path: ["note"],
    params: { cause: message("request.needs-note") },
  });
export type ManualVerdict = z.infer<typeof manualVerdictSchema>;

export const attemptTraceSchema = caseTraceSchema;

/** Where a running case is. Each one takes the place of the one before. */
const progressSchema = z.object({
  index: z.number().int(),
  name: z.string(),
  attempt: z.number().int(),
  device: z.string(),
  /** In a case with several phones, the role of the one that `device` names and `frame` shows. */
  role: z.string().optional(),
  step: z.object({ index: z.number().int(), text: z.string() }).optional(),
  /** The latest word on the step, such as the agent's reason. */
  note: z.string().optional(),
  noteMessage: messageSchema.optional(),
  frame: storedFrameSchema.optional(),
});
export type Progress = z.infer<typeof progressSchema>;

/** The data of each server-sent event. A stream opens with the run as it stands, and closes after its end. */
export const liveEventSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("run"), run: runSummarySchema }),
  z.object({ type: z.literal("case"), case: runCaseSchema }),
  z.object({ type: z.literal("progress"), progress: progressSchema }),
]);
export type LiveEvent = z.infer<typeof liveEventSchema>;

export function hasEnded<Status extends CaseStatus>(
  status: Status,
): status is Exclude<Status, "queued" | "running"> {
  return status !== "queued" && status !== "running";
}
