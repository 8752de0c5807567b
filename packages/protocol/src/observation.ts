import { messageSchema } from "@tapproof/messages";
import { z } from "zod";
import { toldDiagnosticSchema } from "./diagnostic.ts";
import { screenSchema } from "./screen.ts";

export const transientSchema = z.object({
  change: z.enum(["came", "went"]),
  text: z.string(),
  /** Since the action. */
  atMs: z.number(),
  /** It was in a toast, a live region or a floating layer of its own. */
  notice: z.boolean(),
  /** The words of several entries, read together as one line or card. */
  joined: z.boolean().optional(),
});
export type Transient = z.infer<typeof transientSchema>;

/** A device logs no more than this between two actions, except notices, which have as much room again. */
export const mostTransients = 2_000;

const incidentSchema = z.object({
  /**
   * `displaced`: another app, such as a call, is in front of the one under test. `error-page`: the page itself came
   * with HTTP 5xx. `server-error`: anything else did.
   */
  kind: z.enum([
    "crash",
    "not-responding",
    "network",
    "script-error",
    "displaced",
    "error-page",
    "server-error",
  ]),
  message: z.string(),
  cause: messageSchema.optional(),
});
export type Incident = z.infer<typeof incidentSchema>;

/** Where a sweep stopped. */
const sweptSchema = z.object({
  /** How many of its ways were followed to their end. */
  ended: z.number().int().min(0),
  /** How far it went along the next. */
  screens: z.number().int().min(0),
  /** That one was still loading when patience ran out. */
  loading: z.boolean().optional(),
});
export type Swept = z.infer<typeof sweptSchema>;

/** A change that the app made after a wait. Actions are counted from 0, which is the reset. */
const screenChangeSchema = z.object({
  /** Grows with each change. One may be told more than once. */
  serial: z.number().int(),
  /** The action whose work made it. */
  action: z.number().int(),
  /** The last action before it. */
  during: z.number().int(),
  /** The last thing that the work waited for: nothing, a timer or an animation, or a server or a worker. */
  via: z.enum(["action", "timer", "answer"]),
  /** The work is a loop, or a line that messages keep coming in on. */
  recurring: z.boolean(),
  /** When one of that action's requests last failed, since the action. */
  failedAtMs: z.number().optional(),
  /** These hold only what is in view. */
  before: screenSchema,
  after: screenSchema,
});
export type ScreenChange = z.infer<typeof screenChangeSchema>;

export const mostChanges = 16;

/** What a device knows of the work that actions have started. A phone can see none of it. */
const workSchema = z.object({
  /** The last action. */
  action: z.number().int(),
  /** When its timers, animations and workers are next due, since the action. */
  dueAtMs: z.array(z.number()),
  /** The same for the work that earlier actions have left, since the last action too. */
  earlier: z.array(z.object({ action: z.number().int(), dueAtMs: z.number() })),
  /** A request that is still open, a write before any other. */
  unanswered: z.object({ endpoint: z.string(), write: z.boolean(), ageMs: z.number() }).optional(),
  failedAtMs: z.number().optional(),
  /** The page hears from its server unasked, so what another case does may reach it. */
  listens: z.boolean(),
  changes: z.array(screenChangeSchema).max(mostChanges),
});
export type WorkUnderWay = z.infer<typeof workSchema>;

/** All that a device has seen since its last action. */
export const sightingSchema = z.object({
  screen: screenSchema,
  /** Grows whenever the Screen or the log changes. */
  revision: z.number().int(),
  elapsedMs: z.number(),
  transients: z.array(transientSchema),
  /** The log as it stood when an action ended it, in the first answer after that. A phone leaves it out. */
  endedLog: z.array(transientSchema).optional(),
  reacted: z.boolean(),
  /** False when the wait for stillness reached its cap. */
  settled: z.boolean(),
  /** Network work that the app has under way, and that may yet change the screen. */
  pending: z.string().optional(),
  pendingMessage: messageSchema.optional(),
  work: workSchema.optional(),
  incidents: z.array(incidentSchema),
  /** Console and network errors since the action, and earlier ones that no answer has carried. */
  diagnostics: z.array(toldDiagnosticSchema).optional(),
  /** What limits the device's view, such as a secure screen or an app that gives no tree. */
  warnings: z.array(z.string()).optional(),
  warningMessages: z.array(messageSchema).optional(),
  /** Only in the answer to a sweep. */
  swept: sweptSchema.optional(),
});
export type Sighting = z.infer<typeof sightingSchema>;

/** How a device started the app afresh: with its data kept, with its data cleared, or in a new browser session. */
export const resetKindSchema = z.enum(["relaunched", "cleared", "new-session"]);
export type ResetKind = z.infer<typeof resetKindSchema>;

export interface Frame {
  /** JPEG, of the whole display. */
  image: Uint8Array;
  width: number;
  height: number;
  rotation: number;
  /** Since the action. */
  atMs: number;
}

/** Frames are best effort and arrive in their own time. These promises never reject. */
export interface Frames {
  /** At the first toast or reaction. */
  a?: Promise<Frame | undefined>;
  /** Of the settled screen. */
  b?: Promise<Frame | undefined>;
}

export interface Observation extends Sighting {
  frames: Frames;
  /** Only in the answer to a reset. */
  reset?: ResetKind;
}
