import { excerpt, type Message, message, messageSchema } from "@tapproof/messages";
import { rectSchema } from "@tapproof/protocol";
import { z } from "zod";
import { because } from "./reasons.ts";
import { tokensSchema } from "./results.ts";

export const exploreLimits = {
  defaultSeconds: 180,
  leastSeconds: 5,
  mostSeconds: 3_600,
  longestGoal: 500,
  /** In the deny-list's additions, and in its exceptions. */
  mostPhrases: 200,
  longestPhrase: 100,
  mostScreens: 200,
  mostFindings: 200,
  mostHeld: 500,
} as const;

/** The gravest first. */
export const findingKinds = [
  "crash",
  "script-error",
  "error-page",
  "blank",
  "stuck",
  "dead",
  "unlabelled",
  "tiny",
] as const;
export type FindingKind = (typeof findingKinds)[number];

/** These hinder some users, but the app works. */
export const isMinor = (kind: FindingKind): boolean => kind === "unlabelled" || kind === "tiny";

/** A frame, by the name that it was stored under. Its size is in screen units. */
const shotSchema = z.object({ file: z.string(), width: z.number(), height: z.number() });
export type Shot = z.infer<typeof shotSchema>;

const exploredScreenSchema = z.object({
  /** From 1, in the order in which they were reached. */
  id: z.number().int(),
  title: z.string(),
  /** The Activity, or the URL's path with `*` for what varies. */
  place: z.string(),
  shot: shotSchema.optional(),
  controls: z.number().int(),
  tried: z.number().int(),
});

const findingSchema = z.object({
  kind: z.enum(findingKinds),
  screen: z.number().int(),
  /** The control's name, where one is at fault or led to the fault. */
  control: z.string().optional(),
  /** What the device reported. */
  detail: z.string().optional(),
  /** In an English sentence. */
  summary: z.string(),
  /** Literal steps, from a fresh start and the set-up. They have been carried out as they stand. */
  steps: z.array(z.string()),
  /** It was seen a second time, after a fresh start and these steps. */
  reproduced: z.boolean(),
  shot: shotSchema.optional(),
  boxes: z.array(rectSchema),
});
export type ExploreFinding = z.infer<typeof findingSchema>;

const stepsSchema = z.array(z.union([z.string(), z.object({ expect: z.string() })]));

const proposedCaseSchema = z.object({
  name: z.string(),
  tags: z.array(z.string()),
  notes: z.string().optional(),
  setup: stepsSchema.optional(),
  steps: stepsSchema,
});
export type ProposedCase = z.infer<typeof proposedCaseSchema>;

/** `found`: at least one finding that is not minor. `error`: trouble of ours cut it short, with nothing found. */
export const exploreStatusSchema = z.enum(["running", "nothing-found", "found", "error"]);
export type ExploreStatus = z.infer<typeof exploreStatusSchema>;

export const explorationSchema = z.object({
  status: exploreStatusSchema,
  /** `done`: nothing was left to try. */
  ended: z.enum(["done", "time", "stopped", "trouble"]).optional(),
  reason: z.string().optional(),
  cause: messageSchema.optional(),
  app: z.string(),
  goal: z.string().optional(),
  budgetMs: z.number(),
  durationMs: z.number(),
  actions: z.number().int(),
  modelCalls: z.number().int(),
  tokens: tokensSchema,
  /** While it runs: its last step, and what that led to. */
  now: z.object({ step: z.string().optional(), shot: shotSchema.optional() }).optional(),
  screens: z.array(exploredScreenSchema),
  links: z.array(z.object({ from: z.number().int(), to: z.number().int(), step: z.string() })),
  findings: z.array(findingSchema),
  /** Controls that were not tapped, or not followed. `detail` is the deny-list's phrase, or the other app. */
  avoided: z.array(
    z.object({
      screen: z.number().int(),
      control: z.string(),
      why: z.enum(["denied", "model", "outside", "may-write"]),
      detail: z.string().optional(),
    }),
  ),
  /** Writes that did not reach the app's server, with the control that sent each. One sent at the start has none. */
  held: z
    .array(
      z.object({ request: z.string(), screen: z.number().int().optional(), control: z.string().optional() }),
    )
    .optional(),
  cases: z.array(proposedCaseSchema),
  /** What a suite needs besides, to run those cases. It holds no secret. */
  suite: z.record(z.string(), z.unknown()),
  warnings: z.array(z.string()),
  warningMessages: z.array(messageSchema).optional(),
});
export type Exploration = z.infer<typeof explorationSchema>;

/** An exploration that has seen nothing yet. */
export function emptyExploration(about: Pick<Exploration, "app" | "goal" | "budgetMs">): Exploration {
  return {
    status: "running",
    ...about,
    ...{ durationMs: 0, actions: 0, modelCalls: 0, tokens: { input: 0, output: 0 } },
    ...{ screens: [], links: [], findings: [], avoided: [], cases: [], suite: {}, warnings: [] },
  };
}

/** What was found stands, whatever came after. */
export function endedInTrouble({ now: _, ...soFar }: Exploration, cause: Message): Exploration {
  const found = soFar.findings.some(({ kind }) => !isMinor(kind));
  return {
    ...soFar,
    status: found ? "found" : "error",
    ended: "trouble",
    ...because(cause),
  };
}

/** What a finding's `summary` says, for any language. `title` is that of its screen. */
export function summaryOf(
  { kind, control, boxes }: Pick<ExploreFinding, "kind" | "control" | "boxes">,
  title: string,
): Message {
  const names = { screen: excerpt(title), control: excerpt(control ?? "") };
  if (kind === "stuck") return message("finding.stuck", { screen: names.screen });
  if (kind === "dead") return message("finding.dead", names);
  if (kind === "unlabelled" || kind === "tiny")
    return message(`finding.${kind}`, { screen: names.screen, count: boxes.length });
  const when = control === undefined ? message("finding.at-start") : message("finding.after", names);
  return message(`finding.${kind}`, { when });
}

/** The names of its stored frames, those of its findings first. */
export function shotsOf({ findings, screens }: Exploration): string[] {
  return [...new Set([...findings, ...screens].flatMap(({ shot }) => shot?.file ?? []))];
}
