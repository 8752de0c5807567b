import { tokensSchema, verdictSchema } from "@tapproof/results";
import { z } from "zod";
import { idSchema, pageOf, pageQuerySchema, timeSchema } from "./basics.ts";
import { runCaseSchema, runSummarySchema } from "./runs.ts";
import { causeSchema } from "./triage.ts";

const count = z.number().int();

/** In the order in which they are listed. */
export const changeKindSchema = z.enum([
  "newlyFailing",
  "noVerdict",
  "stillFailing",
  "fixed",
  "recovered",
  "slower",
  "added",
  "removed",
]);
export type ChangeKind = z.infer<typeof changeKindSchema>;

const changeSchema = z.object({
  kind: changeKindSchema,
  before: runCaseSchema.nullable(),
  after: runCaseSchema.nullable(),
  /** It failed in both runs, but not in the same way. */
  otherCause: z.boolean(),
});
export type Change = z.infer<typeof changeSchema>;

export const comparisonQuerySchema = pageQuerySchema.extend({
  against: idSchema.optional().describe("A run of the same suite. Left out, its previous one"),
  kind: changeKindSchema.optional(),
});
export type ComparisonQuery = z.infer<typeof comparisonQuerySchema>;

export const comparisonSchema = pageOf(changeSchema).extend({
  /** Null when there is no earlier run. */
  against: runSummarySchema.nullable(),
  counts: z.record(changeKindSchema, count),
  unchanged: count,
});
export type Comparison = z.infer<typeof comparisonSchema>;

export const trendsQuerySchema = z.object({
  suiteId: idSchema.optional(),
  by: z.enum(["day", "week", "month"]).default("day").describe("A week begins on Monday"),
  periods: z.coerce.number().int().min(1).max(100).default(30).describe("The last is the present one"),
  timeZone: z.string().max(100).default("UTC"),
});
export type TrendsQuery = z.infer<typeof trendsQuerySchema>;

/** Of the ended runs that were started in some span of time. */
const figuresSchema = z.object({
  runs: count,
  cancelled: count,
  passed: count,
  failed: count,
  error: count,
  /** Cases that were skipped, or are manual and have no verdict. */
  leftOut: count,
  /** From 0 to 1, of all cases but those left out, errors included. */
  passRate: z.number().nullable(),
  /** The mean length of the runs that were not cut short. */
  runMs: z.number().nullable(),
  tokens: tokensSchema,
  /** At today's price. Null when none is set. */
  cost: z.number().nullable(),
});
export type Figures = z.infer<typeof figuresSchema>;

export const trendsSchema = z.object({
  /** `date` is the period's first day in the time zone. */
  periods: z.array(figuresSchema.extend({ date: z.iso.date() })),
  total: figuresSchema,
  currency: z.string().nullable(),
});
export type Trends = z.infer<typeof trendsSchema>;

/** How many of a suite's latest runs are searched for flaky cases. */
export const flakyWindow = 30;

export const flakyQuerySchema = pageQuerySchema.extend({ suiteId: idSchema.optional() });
export type FlakyQuery = z.infer<typeof flakyQuerySchema>;

export const flakyCaseSchema = z.object({
  caseId: z.string(),
  name: z.string(),
  suiteId: z.string(),
  suiteName: z.string(),
  quarantined: z.boolean(),
  /** Passes that took a retry. */
  retried: count,
  /** Changes between `passed` and `failed` while the case stayed the same. */
  flips: count,
  /** Its worst result in each run, oldest first. */
  history: z.array(
    z.object({
      runId: z.string(),
      runNumber: count,
      index: count,
      status: verdictSchema,
      flaky: z.boolean(),
    }),
  ),
});
export type FlakyCase = z.infer<typeof flakyCaseSchema>;

export const releaseQuerySchema = z.object({
  runs: z
    .string()
    .max(4_000)
    .optional()
    .describe("Ids of runs, parted by commas. Left out, the latest run of the whole of each suite"),
});

/** How many there are, and the names of the first few. */
const someSchema = z.object({ count, names: z.array(z.string()) });

export const caveatSchema = z.enum([
  "cancelled",
  "partial",
  "later",
  "notRun",
  "manual",
  "skipped",
  "quarantined",
  "noExpectation",
  "flaky",
]);

export const releaseSchema = z.object({
  /** Null with no runs. */
  status: verdictSchema.nullable(),
  at: timeSchema,
  runs: z.array(runSummarySchema),
  /** The largest, failures first. */
  causes: z.array(causeSchema.extend({ runId: z.string() })),
  moreCauses: count,
  caveats: z.record(caveatSchema, someSchema),
});
export type Release = z.infer<typeof releaseSchema>;
