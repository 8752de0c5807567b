import { z } from "zod";
import { pointSchema, rectSchema } from "./screen.ts";

export const directionSchema = z.enum(["up", "down", "left", "right"]);
export type Direction = z.infer<typeof directionSchema>;

export const opposite = { up: "down", down: "up", left: "right", right: "left" } as const;

export const keySchema = z.enum(["enter", "back", "home", "tab", "escape", "backspace"]);
export type Key = z.infer<typeof keySchema>;

/** A node as the sender saw it. The device refuses to act if it has since moved, changed or gone. */
const nodeHandleSchema = z.object({
  ref: z.number().int(),
  bounds: rectSchema,
  text: z.string().optional(),
});
export type NodeHandle = z.infer<typeof nodeHandleSchema>;

export const orientationSchema = z.enum(["portrait", "landscape"]);
export type Orientation = z.infer<typeof orientationSchema>;

/** As base64, this still fits in one message to a device. */
export const largestUploadBytes = 2.5 * 1024 * 1024;

/** A file travels as its bytes, so that no device or server opens a path that a case names. */
const uploadSchema = z.object({
  /** With no folder. Its extension gives the file's type. */
  name: z.string().min(1).max(255),
  base64: z.base64().max(Math.ceil(largestUploadBytes / 3) * 4),
});
export type Upload = z.infer<typeof uploadSchema>;

/** Android takes no more strokes than this in one gesture. */
const gestureLimits = { strokes: 20, points: 200, ms: 30_000 } as const;

/**
 * One finger, in screen units and milliseconds since the gesture began. It lands on the first point, goes in a
 * straight line at an even speed to each of the others, and lifts at the last. The same place twice is a hold.
 */
const strokeSchema = z
  .array(pointSchema.extend({ atMs: z.number().int().min(0).max(gestureLimits.ms) }))
  .min(2)
  .max(gestureLimits.points)
  .refine((points) => points.every(({ atMs }, index) => atMs > (points[index - 1]?.atMs ?? -1)), {
    message: "each point must come later than the one before",
  });
export type Stroke = z.infer<typeof strokeSchema>;

/** One list, scrolled one way for at most so many screens. With no node, it is the page itself. */
const waySchema = z.object({
  direction: directionSchema,
  node: nodeHandleSchema.optional(),
  screens: z.number().int().min(1),
});
export type Way = z.infer<typeof waySchema>;

export const actionSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("tap"),
    node: nodeHandleSchema,
    /** Several taps are one action, timed on the device. */
    count: z.number().int().min(1).optional(),
    withinMs: z.number().positive().optional(),
  }),
  z.object({ kind: z.literal("doubleTap"), node: nodeHandleSchema }),
  z.object({ kind: z.literal("longPress"), node: nodeHandleSchema }),
  z.object({ kind: z.literal("tapAt"), point: pointSchema }),
  /** Sent once, and timed on the device. Strokes that overlap in time are different fingers. */
  z.object({
    kind: z.literal("gesture"),
    strokes: z.array(strokeSchema).min(1).max(gestureLimits.strokes),
    /** What the points were taken from. If one of these has moved, changed or gone, nothing is done. */
    nodes: z.array(nodeHandleSchema).max(gestureLimits.points).optional(),
    /** If the last finger lifts later than this after the first landed, the device answers with an error. */
    withinMs: z.number().positive().optional(),
  }),
  /** Replaces what the field holds. */
  z.object({ kind: z.literal("type"), node: nodeHandleSchema, text: z.string() }),
  z.object({ kind: z.literal("key"), key: keySchema }),
  /** `direction` is where the finger goes. */
  z.object({ kind: z.literal("swipe"), direction: directionSchema, node: nodeHandleSchema.optional() }),
  /** `direction` is where the view goes, by most of a screen. */
  z.object({ kind: z.literal("scroll"), direction: directionSchema, node: nodeHandleSchema.optional() }),
  /** Scrolls each way in turn to its end, and stops where `text` may have come. The answer has `swept`. */
  z.object({
    kind: z.literal("sweep"),
    ways: z.array(waySchema).min(1).max(40),
    /** See `mayShow`. With none, it stops after each screen. */
    text: z.string().optional(),
    partly: z.boolean().optional(),
    /** How long a list may take to load more. */
    patienceMs: z.number().int().min(0),
    /** It starts on no further screen after this long. */
    withinMs: z.number().int().min(0),
  }),
  /** Scrolls the node into view. */
  z.object({ kind: z.literal("reveal"), node: nodeHandleSchema }),
  z.object({ kind: z.literal("open"), target: z.string() }),
  z.object({ kind: z.literal("reload") }),
  /** Brings the app back as it was left, after the Home key or the notifications. */
  z.object({ kind: z.literal("resume") }),
  /** Ends the app and starts it again, with its data kept. */
  z.object({ kind: z.literal("restart") }),
  /** Ends the app, and leaves the home screen in front. `resume` starts it again. */
  z.object({ kind: z.literal("stop") }),
  z.object({ kind: z.literal("notifications") }),
  /** Does nothing if no keyboard is up. */
  z.object({ kind: z.literal("hideKeyboard") }),
  /** Answers the system's permission dialog, in whatever language. Refused as `gone` while there is none. */
  z.object({ kind: z.literal("permission"), allow: z.boolean() }),
  /** Taps the node, and picks the file in the chooser that opens. With no node, the chooser is open already. */
  z.object({ kind: z.literal("upload"), node: nodeHandleSchema.optional(), file: uploadSchema }),
  // The next reset undoes these three.
  z.object({ kind: z.literal("rotate"), orientation: orientationSchema }),
  z.object({ kind: z.literal("network"), online: z.boolean() }),
  z.object({
    kind: z.literal("location"),
    latitude: z.number().min(-90).max(90),
    longitude: z.number().min(-180).max(180),
  }),
]);
export type Action = z.infer<typeof actionSchema>;
