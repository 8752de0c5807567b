import { messageSchema } from "@tapproof/messages";
import { directionSchema, keySchema, pointSchema, screenSchema } from "@tapproof/protocol";
import { stepResultSchema, verdictSchema } from "@tapproof/results";
import { z } from "zod";
import { idSchema, nameSchema, timeSchema } from "./basics.ts";

const addressSchema = z.string().trim().min(1).max(2_000);

export const startLiveSchema = z.object({
  /** A device's name. Without one, the server opens a browser of its own. */
  device: nameSchema.optional(),
  /** Gives the app, set-up, interrupts and variables. It is read anew for each run of steps. */
  suiteId: idSchema.optional(),
  /** Needed with `environmentId`, unless there is a suite. */
  projectId: idSchema.optional(),
  environmentId: idSchema.optional(),
  url: addressSchema.optional(),
  app: addressSchema.optional(),
  /** They outrank the suite's and the environment's, and are never stored. */
  variables: z.record(z.string().max(100), z.string().max(100_000)).optional(),
});
export type StartLive = z.infer<typeof startLiveSchema>;

export const liveSessionSchema = z.object({
  id: z.string(),
  deviceId: z.string(),
  device: z.string(),
  phone: z.boolean(),
  ownerName: z.string(),
  createdAt: timeSchema,
});
export type LiveSessionInfo = z.infer<typeof liveSessionSchema>;

const ref = z.number().int();

/** What a person does on the screen. `ref` names a node of the last screen that they were sent. */
const gestureSchema = z.discriminatedUnion("kind", [
  /** `point` is where the finger lands if no step can name the node. */
  z.object({ kind: z.literal("tap"), ref: ref.optional(), point: pointSchema.optional() }),
  z.object({ kind: z.literal("longPress"), ref }),
  /** `text` may hold `${name}`. */
  z.object({ kind: z.literal("type"), ref, text: z.string().max(1_500) }),
  z.object({ kind: z.literal("swipe"), direction: directionSchema, ref: ref.optional() }),
  z.object({ kind: z.literal("scroll"), direction: directionSchema }),
  z.object({ kind: z.literal("key"), key: keySchema }),
  z.object({ kind: z.literal("open"), target: addressSchema }),
  z.object({ kind: z.literal("reload") }),
  /** These two touch nothing: they only write an expectation, of a node or of a message that came and went. */
  z.object({ kind: z.literal("check"), ref }),
  z.object({ kind: z.literal("checkNotice"), text: z.string().max(1_500) }),
]);
export type Gesture = z.infer<typeof gestureSchema>;

const stepLanguageSchema = z.enum(["en", "zh"]);
export type StepLanguage = z.infer<typeof stepLanguageSchema>;

export const performSchema = z.object({ gesture: gestureSchema, language: stepLanguageSchema.default("en") });
export type Perform = z.infer<typeof performSchema>;

export const recordedSchema = z.object({
  /** Absent if no literal step could be shown to mean this very node. */
  step: z.union([z.string(), z.object({ expect: z.string() })]).optional(),
  /** A variable that was made to stand for a password. It lasts for the session, and no run has it yet. */
  newVariable: z.string().optional(),
});
export type Recorded = z.infer<typeof recordedSchema>;

/** Without a `target`, the app that the session began with. */
export const restartLiveSchema = z.object({ target: addressSchema.optional() });

const place = z.number().int().min(0);

/** With neither `upTo` nor `only`, the whole case runs, teardown included. Both count the case's `steps` from 0. */
export const liveRangeSchema = z.object({
  /** Starts the app afresh, and runs the set-up and the steps up to and including this one. */
  upTo: place.optional(),
  /** Runs this step on the screen as it is. */
  only: place.optional(),
  /** The data row. By default, the first. */
  row: place.optional(),
  /** The saved case whose recording is replayed. A session never records. */
  caseId: idSchema.optional(),
});
export type LiveRange = z.infer<typeof liveRangeSchema>;

const liveStepSchema = z.object({
  /** Among the steps of its phase. The suite's set-up comes before the case's. */
  index: z.number().int(),
  phase: stepResultSchema.shape.phase,
  text: z.string(),
  /** Absent while it runs. */
  result: stepResultSchema.optional(),
});
export type LiveStep = z.infer<typeof liveStepSchema>;

export const liveRunSchema = z.object({
  /** Counts the session's runs. */
  number: z.number().int(),
  status: z.enum(["running", ...verdictSchema.options]),
  reason: z.string(),
  cause: messageSchema.optional(),
  /** Those that have begun. */
  steps: z.array(liveStepSchema),
});
export type LiveRun = z.infer<typeof liveRunSchema>;

/** With `after`, the answer waits for a later version, and leaves out a screen and picture that have not changed. */
export const liveViewQuerySchema = z.object({ after: z.coerce.number().int().min(0).optional() });

export const liveViewSchema = z.object({
  version: z.number().int(),
  /** With secrets masked. */
  screen: screenSchema.optional(),
  /** A JPEG in base64. Null while the screen shows a secret of the environment. */
  picture: z.string().nullable().optional(),
  /** Toasts and the like since the last action. */
  notices: z.array(z.string()),
  /** Why the screen cannot be shown, or what limits the view of it. */
  trouble: z.string().optional(),
  troubleMessage: messageSchema.optional(),
  run: liveRunSchema.optional(),
});
export type LiveView = z.infer<typeof liveViewSchema>;

export const pairingInfoSchema = z.object({
  /** Where a phone may reach this server, the likeliest first. */
  urls: z.array(z.string()),
  /** The server listens only on this computer, so only a proxy can bring a phone to it. */
  loopbackOnly: z.boolean(),
  /** The portal's APK is there to download. */
  apk: z.boolean(),
});
export type PairingInfo = z.infer<typeof pairingInfoSchema>;

export const apkPath = "/api/portal.apk";
