import { explorationSchema, exploreLimits, exploreStatusSchema } from "@tapproof/results";
import { z } from "zod";
import { timeSchema } from "./basics.ts";
import { startLiveSchema } from "./live.ts";

const { defaultSeconds, leastSeconds, mostSeconds, longestGoal, mostPhrases, longestPhrase } = exploreLimits;
const phrasesSchema = z.array(z.string().max(longestPhrase)).max(mostPhrases).default([]);

export const startExplorationSchema = z.strictObject({
  ...startLiveSchema.omit({ projectId: true }).shape,
  seconds: z.number().min(leastSeconds).max(mostSeconds).default(defaultSeconds),
  goal: z.string().trim().max(longestGoal).optional(),
  /** Steps to run at each fresh start, after the suite's set-up. */
  setup: z.array(z.string().max(2_000)).max(100).default([]),
  /** These outrank the suite's and the environment's. They are not stored. */
  variables: z.record(z.string().max(100), z.string().max(2_000)).default({}),
  deny: phrasesSchema,
  allow: phrasesSchema,
  writes: z.boolean().default(false).describe("Let it change data on the app's server"),
  language: z.enum(["en", "zh"]).optional(),
});
export type StartExploration = z.infer<typeof startExplorationSchema>;

export const explorationSummarySchema = z.object({
  id: z.string(),
  projectId: z.string(),
  suiteId: z.string().nullable(),
  device: z.string(),
  startedBy: z.string(),
  createdAt: timeSchema,
  status: exploreStatusSchema,
  app: z.string(),
  goal: z.string(),
  screens: z.number().int(),
  findings: z.number().int(),
});
export type ExplorationSummary = z.infer<typeof explorationSummarySchema>;

export const storedExplorationSchema = explorationSummarySchema.extend({ result: explorationSchema });
export type StoredExploration = z.infer<typeof storedExplorationSchema>;
