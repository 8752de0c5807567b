import { messageSchema } from "@tapproof/messages";
import { z } from "zod";
import { actionSchema } from "./action.ts";
import { deviceErrorCodeSchema } from "./device.ts";
import { resetKindSchema, sightingSchema } from "./observation.ts";
import { screenSchema } from "./screen.ts";

export const protocolVersion = 1;
export const portalPath = "/portal";

export const wireLimits = {
  textBytes: 4 * 1024 * 1024,
  binaryBytes: 2 * 1024 * 1024,
  frameHeaderBytes: 1024,
  /** Pixels along either side of a frame. */
  frameSide: 16_384,
  nodes: 20_000,
  /** Nodes from a root to a leaf, both included. */
  depth: 512,
  /** Characters in an id, or in what a device says of itself. */
  nameLength: 200,
  /** Results that a device keeps, to answer a request that is sent again. */
  rememberedResults: 32,
} as const;

/** After one of these a device does not connect again by itself. */
export const finalCloseCodes = { badVersion: 4400, revoked: 4401, replaced: 4409 } as const;

const label = z.string().max(wireLimits.nameLength);
const id = label.min(1);
const frameNumber = z.number().int().min(0);
const milliseconds = z.number().int().min(0);

const helloSchema = z.object({
  type: z.literal("hello"),
  protocol: z.number().int(),
  /** New whenever the device's memory of its answers is lost. */
  bootId: id,
  /** The same after a restart. */
  deviceId: id,
  name: label,
  kind: z.enum(["android", "ios", "browser"]),
  model: label,
  os: label,
  /** Of the portal. */
  version: label,
  /** Plain strings, since a newer device may know actions that this server does not. */
  actions: z.array(label).max(100),
});
export type Hello = z.infer<typeof helloSchema>;

/** Sent unasked, after each welcome and whenever it changes. A device with nothing to say sends none. */
const deviceStatusSchema = z.object({
  type: z.literal("status"),
  battery: z.object({ percent: z.number().int().min(0).max(100), charging: z.boolean() }).optional(),
});
export type DeviceStatus = z.infer<typeof deviceStatusSchema>;

/** The engine walks a Screen by its parents, and would never finish on a cycle. */
const treeSchema = screenSchema.superRefine(({ nodes }, context) => {
  const depths = new Map<number, number>();
  for (const [index, { ref, parent }] of nodes.entries()) {
    const above = parent === undefined ? 0 : depths.get(parent);
    let message: string | undefined;
    if (depths.has(ref)) message = `ref ${ref} is used twice`;
    else if (above === undefined) message = `its parent ${parent} does not come before it`;
    else if (above >= wireLimits.depth) message = `nested more than ${wireLimits.depth} deep`;
    else depths.set(ref, above + 1);
    if (message) return context.addIssue({ code: "custom", path: ["nodes", index], message });
  }
});

const outcomeSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("seen"),
    sighting: sightingSchema.extend({ screen: treeSchema }),
    /** Promised here, and sent later. A number is repeated where the frame is the same. */
    frames: z.object({ a: frameNumber.optional(), b: frameNumber.optional() }),
    fieldHolds: z.string().optional(),
    reset: resetKindSchema.optional(),
  }),
  z.object({ kind: z.literal("refused"), reason: z.enum(["gone", "moved", "covered"]) }),
  z.object({ kind: z.literal("ok") }),
  z.object({
    kind: z.literal("error"),
    code: deviceErrorCodeSchema,
    message: z.string(),
    cause: messageSchema.optional(),
  }),
]);
export type Outcome = z.infer<typeof outcomeSchema>;

export const deviceMessageSchema = z.discriminatedUnion("type", [
  helloSchema,
  deviceStatusSchema,
  z.object({ type: z.literal("result"), id, outcome: outcomeSchema }),
  z.object({ type: z.literal("no-frame"), frame: frameNumber, reason: z.string() }),
]);
export type DeviceMessage = z.infer<typeof deviceMessageSchema>;

export const resetModeSchema = z.enum(["relaunch", "clear"]);
export type ResetMode = z.infer<typeof resetModeSchema>;

const request = z.object({ type: z.literal("request"), id });

const requestSchema = z.discriminatedUnion("op", [
  request.extend({ op: z.literal("reset"), app: z.string(), mode: resetModeSchema }),
  request.extend({ op: z.literal("observe") }),
  request.extend({ op: z.literal("act"), action: actionSchema, reactionWindowMs: milliseconds }),
  request.extend({ op: z.literal("wait"), revision: z.number().int(), timeoutMs: milliseconds }),
  request.extend({ op: z.literal("check") }),
  request.extend({ op: z.literal("release") }),
]);
export type WireRequest = z.infer<typeof requestSchema>;

export const serverMessageSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("welcome"), protocol: z.number().int() }),
  requestSchema,
  z.object({ type: z.literal("cancel"), id }),
]);
export type ServerMessage = z.infer<typeof serverMessageSchema>;

const frameSide = z.number().int().min(1).max(wireLimits.frameSide);

export const frameHeaderSchema = z.object({
  frame: frameNumber,
  width: frameSide,
  height: frameSide,
  rotation: screenSchema.shape.rotation,
  atMs: z.number(),
});

/** What a phone's camera opens to learn where to connect. */
export function pairingLink(server: string, token: string): string {
  return `tapproof://pair?server=${encodeURIComponent(server)}&token=${encodeURIComponent(token)}`;
}
