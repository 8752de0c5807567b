import { messageSchema } from "@tapproof/messages";
import { directionSchema, keySchema, rectSchema, roleSchema } from "@tapproof/protocol";
import { z } from "zod";
import { targetSchema } from "./target.ts";

/* What a passed case leaves behind. Any text in it may hold `${name}`, as a step may. */

export const recordingVersion = 1;

export const recordingModeSchema = z.enum(["read-write", "read-only", "off", "again"]);
export type RecordingMode = z.infer<typeof recordingModeSchema>;

const pageSchema = z.strictObject({ activity: z.string(), title: z.string().optional() });
export type Page = z.infer<typeof pageSchema>;

/** What followed an action. It ends a wait early and stands in the way of a heal, but decides no verdict. */
export const effectSchema = z.union([
  z.literal("none"),
  z.strictObject({
    /** Where it led, if to another page. */
    page: pageSchema.optional(),
    notice: z.literal(true).optional(),
    /** A few of the texts that came. */
    came: z.array(z.string()).optional(),
  }),
]);
export type Effect = z.infer<typeof effectSchema>;

export const recordedTargetSchema = z.strictObject({
  /** How a literal step would name it. The rest is for when that finds nothing, or too much. */
  find: targetSchema.refine(({ text, role }) => text || role, "it needs a text or a role"),
  role: roleSchema,
  label: z.string().optional(),
  hint: z.string().optional(),
  id: z.string().optional(),
  neighbours: z.array(z.string()).optional(),
  /** Of an icon in a canvas: the pixels around it, as WebP. It is then found by these alone. */
  patch: z.base64().max(40_000).optional(),
  /** In hundredths of the screen. */
  position: rectSchema,
  activity: z.string(),
});
export type RecordedTarget = z.infer<typeof recordedTargetSchema>;

const anyAction = {
  /** A digest of what the screen said, where the choice of this action depended on it. */
  given: z.string().optional(),
  effect: effectSchema.optional(),
};
const aimed = {
  target: recordedTargetSchema,
  /** The target came into the tree only after scrolling. */
  scrolled: z.literal(true).optional(),
  /** Where the target stood among its like, if the step chose it by that. */
  turn: z.string().optional(),
  ...anyAction,
};

const gestureSchema = z.discriminatedUnion("how", [
  z.strictObject({ how: z.literal("taps"), withinMs: z.number().positive().optional() }),
  z.strictObject({ how: z.literal("pinch"), scale: z.number().positive() }),
  z.strictObject({ how: z.literal("twist"), degrees: z.number() }),
  z.strictObject({
    how: z.literal("drag"),
    holdMs: z.number().positive().optional(),
    side: directionSchema.optional(),
    share: z.number().positive().optional(),
  }),
  z.strictObject({ how: z.enum(["path", "pull"]) }),
  z.strictObject({ how: z.enum(["pattern", "set", "date", "time"]), value: z.string() }),
  z.strictObject({
    how: z.literal("wheel"),
    values: z.array(z.string()).min(1),
    column: z.number().int().optional(),
  }),
]);

/** A command, as version 1 spells it. The verbs in `packages/cases` say what its fields mean. */
export const recordedActionSchema = z.discriminatedUnion("do", [
  z.strictObject({ do: z.enum(["tap", "longPress", "tick", "untick"]), ...aimed }),
  /** `altered`: the field changed what was typed, and the case passed all the same. */
  z.strictObject({ do: z.literal("type"), text: z.string(), altered: z.literal(true).optional(), ...aimed }),
  z.strictObject({
    do: z.enum(["swipe", "scroll"]),
    direction: directionSchema,
    ...aimed,
    target: recordedTargetSchema.optional(),
  }),
  z.strictObject({
    do: z.literal("gesture"),
    gesture: gestureSchema,
    ...aimed,
    target: recordedTargetSchema.optional(),
    /** Its targets after the first. */
    others: z.array(recordedTargetSchema).optional(),
  }),
  z.strictObject({ do: z.literal("key"), key: keySchema, ...anyAction }),
  z.strictObject({ do: z.literal("open"), address: z.string(), ...anyAction }),
]);
export type RecordedAction = z.infer<typeof recordedActionSchema>;

/** Actions to take the place of the recorded ones, once a person accepts them. */
const healSchema = z.strictObject({
  /** The first action that differs. */
  from: z.number().int().min(0),
  by: z.enum(["description", "model"]),
  actions: z.array(recordedActionSchema),
  given: z.string().optional(),
});
export type Heal = z.infer<typeof healSchema>;

/** How a goal was carried out, how a statement is checked, or for a sub-goal both. */
export const recordedPartSchema = z.strictObject({
  actions: z.array(recordedActionSchema).optional(),
  /** Where no action was needed: a digest of what the screen said. */
  given: z.string().optional(),
  heal: healSchema.optional(),
  /** A heal was rejected, so a lost target fails the step. */
  healRejected: z.literal(true).optional(),
  /** Literal expectations that together mean the statement. */
  checks: z.array(z.string()).min(1).optional(),
  /** Literal expectations on the screen before the action, where the statement is about a difference. */
  before: z.array(z.string()).optional(),
  /** The screen's size, as WIDTHxHEIGHT, on which the checks held with no scrolling. */
  size: z.string().optional(),
  /** The notices that the verifier saw. With any other, it is asked again. */
  notices: z.array(z.string()).optional(),
  reviewed: z.literal(true).optional(),
  /** Why it always needs a model. */
  irreducible: z.string().optional(),
  irreducibleMessage: messageSchema.optional(),
});
export type RecordedPart = z.infer<typeof recordedPartSchema>;

export const recordedSubGoalSchema = z.strictObject({
  goal: z.string(),
  checkpoint: z.string().optional(),
  ...recordedPartSchema.shape,
});
export type RecordedSubGoal = z.infer<typeof recordedSubGoalSchema>;

/** One way through a free-form step. A step has several if its variables' values lead different ways. */
export const takeSchema = z.strictObject({
  /** Digests of the values that it holds for, of the variables that it could not keep by name. */
  values: z.record(z.string(), z.string()).optional(),
  ...recordedPartSchema.shape,
  plan: z.array(recordedSubGoalSchema).min(1).optional(),
});
export type Take = z.infer<typeof takeSchema>;

export const stepRecordingSchema = z.strictObject({
  /** As written, but for a • in place of each character of a password. */
  step: z.string(),
  kind: z.enum(["action", "expectation"]),
  /** Of a literal action. */
  effect: effectSchema.optional(),
  takes: z.array(takeSchema).optional(),
});
export type StepRecording = z.infer<typeof stepRecordingSchema>;

export const caseRecordingSchema = z.strictObject({
  formatVersion: z.literal(recordingVersion),
  suite: z.string(),
  case: z.string(),
  /** Set-up, steps and teardown, in the order in which they run. */
  steps: z.array(stepRecordingSchema),
});
export type CaseRecording = z.infer<typeof caseRecordingSchema>;

/** Something in a recording that waits for a person to accept or reject it. */
export const reviewSchema = z.object({
  /** It changes with what is proposed, so a decision never falls on a later proposal. */
  id: z.string(),
  kind: z.enum(["heal", "checks"]),
  /** The step's place in the recording, and in the case's result. */
  index: z.number().int(),
  step: z.string(),
  /** The sub-goal or checkpoint, in a whole goal. */
  part: z.string().optional(),
  /** As literal steps. Checks have nothing before them. */
  before: z.array(z.string()),
  after: z.array(z.string()),
  /** Of a heal: the target that was lost, and the one that was used. */
  oldTarget: recordedTargetSchema.optional(),
  newTarget: recordedTargetSchema.optional(),
});
export type Review = z.infer<typeof reviewSchema>;
