import { messageSchema } from "@tapproof/messages";
import { diagnosticSchema, resetKindSchema } from "@tapproof/protocol";
import { z } from "zod";
import { visualResultSchema } from "./visual.ts";

export const verdictSchema = z.enum(["passed", "failed", "error"]);
export type Verdict = z.infer<typeof verdictSchema>;

export const tokensSchema = z.object({ input: z.number().int(), output: z.number().int() });
export type Tokens = z.infer<typeof tokensSchema>;

const statusSchema = z.enum([...verdictSchema.options, "skipped"]);
const viaSchema = z.enum(["literal", "replay", "model", "healed"]);

/*
 * What Tapproof says is kept twice: in English, and beside it as a message that can be worded in any language.
 * `cause` goes with `reason`, `evidenceMessage` with `evidence`, and so on. What 0.1.0 stored has only the English.
 */

export const subGoalResultSchema = z.object({
  /** Empty where the checkpoint needs no action. */
  goal: z.string(),
  checkpoint: z.string().optional(),
  status: statusSchema,
  via: viaSchema,
  evidence: z.string().optional(),
  evidenceMessage: messageSchema.optional(),
  /** Where its actions begin among the `acts` of the step's trace. */
  firstAct: z.number().int().optional(),
});
export type SubGoalResult = z.infer<typeof subGoalResultSchema>;

export const stepResultSchema = z.object({
  /** As written: variables stand by name. */
  text: z.string(),
  status: statusSchema,
  via: viaSchema,
  kind: z.enum(["action", "expectation"]),
  phase: z.enum(["setup", "steps", "teardown"]),
  /** The flows that the step is part of, outermost first. Its `line` is that of the step that runs them. */
  flow: z.array(z.string()).optional(),
  /** The role of its phone, in a case with several. */
  device: z.string().optional(),
  /** It did not hold, and the case went on. */
  soft: z.boolean().optional(),
  line: z.number().int().optional(),
  column: z.number().int().optional(),
  /** Why it did not pass. */
  reason: z.string().optional(),
  cause: messageSchema.optional(),
  /** What on screen made an expectation pass. */
  evidence: z.string().optional(),
  evidenceMessage: messageSchema.optional(),
  /** The expectation already held before the action. */
  heldBefore: z.boolean().optional(),
  /** Why a free-form step was not replayed. */
  miss: z.string().optional(),
  missMessage: messageSchema.optional(),
  /** The recorded actions of a healed step, and those that took their place. */
  heal: z.object({ before: z.array(z.string()), after: z.array(z.string()) }).optional(),
  /** The literal checks that stand for a free-form expectation. */
  checks: z.array(z.string()).optional(),
  /** Why the step needs a model on every run. */
  irreducible: z.string().optional(),
  irreducibleMessage: messageSchema.optional(),
  visual: visualResultSchema.optional(),
  /** The parts of a whole goal. */
  subGoals: z.array(subGoalResultSchema).optional(),
  /** What was waited for, what the agent did, and warnings. */
  notes: z.array(z.string()),
  noteMessages: z.array(messageSchema).optional(),
  /** The console and network errors that came during the step, where the device gives them. */
  diagnostics: z.array(diagnosticSchema).optional(),
  durationMs: z.number(),
  modelCalls: z.number().int(),
  tokens: tokensSchema,
  /** Paths of the stored frames. */
  frames: z.object({ a: z.string().optional(), b: z.string().optional() }).optional(),
});
export type StepResult = z.infer<typeof stepResultSchema>;

export const caseResultSchema = z.object({
  name: z.string(),
  id: z.string().optional(),
  suite: z.string().optional(),
  module: z.string().optional(),
  priority: z.string().optional(),
  tags: z.array(z.string()).optional(),
  file: z.string().optional(),
  status: verdictSchema,
  /** Why it did not pass. On a pass it is empty, or says that the case has no expectation. */
  reason: z.string(),
  cause: messageSchema.optional(),
  /** The set-up step that did not pass, so that the case's own steps were never tried. Cases may share it. */
  blocked: z.string().optional(),
  /** It was left out on purpose. Its status is `error`, as nothing is known, but it does not count against its run. */
  notRun: z.enum(["skipped", "manual"]).optional(),
  /** A person gave the verdict, on a server. Their note is the reason. */
  judged: z.object({ by: z.string(), at: z.string() }).optional(),
  /** The case has no expectation, so its pass shows only that its steps could be done. */
  noExpectation: z.boolean().optional(),
  /** Trouble with its recording or the memory, which does not touch the verdict. */
  warnings: z.array(z.string()).optional(),
  warningMessages: z.array(messageSchema).optional(),
  /** How the app was started afresh for this case. */
  reset: resetKindSchema.optional(),
  /** From the first step to the verdict. */
  durationMs: z.number(),
  modelCalls: z.number().int(),
  tokens: tokensSchema,
  steps: z.array(stepResultSchema),
  /** The folder that holds the case's frames and trace. */
  artifacts: z.string().optional(),
  /** These four come from a server. */
  device: z.string().optional(),
  attempts: z.number().int().optional(),
  /** It passed only when it was tried again. */
  flaky: z.boolean().optional(),
  /** It cannot turn its run red. */
  quarantined: z.boolean().optional(),
});
export type CaseResult = z.infer<typeof caseResultSchema>;

export const runResultSchema = z.object({
  status: verdictSchema,
  /** Why the run could not start or was cut short. */
  reason: z.string().optional(),
  cause: messageSchema.optional(),
  cases: z.array(caseResultSchema),
});
export type RunResult = z.infer<typeof runResultSchema>;

/** A failure outranks an error, as in the exit code. */
export function overallVerdict(verdicts: readonly Verdict[]): Verdict {
  if (verdicts.includes("failed")) return "failed";
  return verdicts.includes("error") || verdicts.length === 0 ? "error" : "passed";
}

/** Cases that were left out on purpose do not count, and a run of nothing else has not passed. */
export function verdictOfCases(cases: readonly Pick<CaseResult, "status" | "notRun">[]): Verdict {
  return overallVerdict(cases.flatMap(({ status, notRun }) => (notRun ? [] : status)));
}
