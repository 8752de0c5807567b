import { z } from "zod";
import type { Frame } from "./observation.ts";
import {
  type DeviceMessage,
  deviceMessageSchema,
  frameHeaderSchema,
  type ServerMessage,
  serverMessageSchema,
  wireLimits,
} from "./wire.ts";

export type Decoded<Message> =
  | { kind: "message"; message: Message }
  /** Of a type that a later version may have added. */
  | { kind: "ignored" }
  /** `type`, `id` and `protocol` are given where they could be read, so that the sender can be answered. */
  | { kind: "invalid"; reason: string; type?: string; id?: string; protocol?: number };

export interface NumberedFrame {
  number: number;
  frame: Frame;
}

const envelopeSchema = z.object({
  type: z.string(),
  id: z.string().min(1).max(wireLimits.nameLength).optional().catch(undefined),
  protocol: z.number().optional().catch(undefined),
});

const lengthBytes = 4;

function invalid(reason: string): Decoded<never> {
  return { kind: "invalid", reason };
}

function firstIssue({ issues: [issue] }: z.ZodError): string {
  return [issue?.path.join("."), issue?.message].filter(Boolean).join(": ");
}

/** Undefined for anything that is not JSON. Bytes are read as UTF-8. */
export function parseJson(source: string | Uint8Array): unknown {
  try {
    return JSON.parse(typeof source === "string" ? source : new TextDecoder().decode(source));
  } catch {
    return undefined;
  }
}

/** Looked for before the schema, which would list a fault for every one of a million empty entries. */
function holdsOverlongList(json: unknown): boolean {
  const toVisit = [json];
  while (toVisit.length > 0) {
    const value = toVisit.pop();
    if (typeof value !== "object" || value === null) continue;
    if (Array.isArray(value) && value.length > wireLimits.nodes) return true;
    for (const inner of Object.values(value)) toVisit.push(inner);
  }
  return false;
}

function decode<Message extends { type: string }>(
  bytes: Uint8Array,
  schema: z.ZodType<Message>,
  types: readonly Message["type"][],
): Decoded<Message> {
  if (bytes.length > wireLimits.textBytes) return invalid(`it is over ${wireLimits.textBytes} bytes`);
  const json = parseJson(bytes);
  const envelope = envelopeSchema.safeParse(json).data;
  if (!envelope) return invalid("it is not a JSON object with a type");
  if (!types.includes(envelope.type)) return { kind: "ignored" };
  if (holdsOverlongList(json)) {
    return { kind: "invalid", reason: `it lists more than ${wireLimits.nodes} entries`, ...envelope };
  }
  const parsed = schema.safeParse(json);
  if (parsed.success) return { kind: "message", message: parsed.data };
  return { kind: "invalid", reason: firstIssue(parsed.error), ...envelope };
}

/** Reads the UTF-8 bytes of a text message. Never throws. */
export function decodeDeviceMessage(bytes: Uint8Array): Decoded<DeviceMessage> {
  return decode(bytes, deviceMessageSchema, ["hello", "status", "result", "no-frame"]);
}

/** Reads the UTF-8 bytes of a text message. Never throws. */
export function decodeServerMessage(bytes: Uint8Array): Decoded<ServerMessage> {
  return decode(bytes, serverMessageSchema, ["welcome", "request", "cancel"]);
}

/** The header's length in four big-endian bytes, the header as JSON, then the JPEG. */
export function encodeFrame({ number, frame }: NumberedFrame): Uint8Array {
  const { image, width, height, rotation, atMs } = frame;
  const header = new TextEncoder().encode(JSON.stringify({ frame: number, width, height, rotation, atMs }));
  const bytes = new Uint8Array(lengthBytes + header.length + image.length);
  new DataView(bytes.buffer).setUint32(0, header.length);
  bytes.set(header, lengthBytes);
  bytes.set(image, lengthBytes + header.length);
  return bytes;
}

/** Never throws. */
export function decodeFrame(bytes: Uint8Array): Decoded<NumberedFrame> {
  if (bytes.length > wireLimits.binaryBytes) return invalid(`it is over ${wireLimits.binaryBytes} bytes`);
  if (bytes.length < lengthBytes) return invalid("it has no header");
  const length = new DataView(bytes.buffer, bytes.byteOffset).getUint32(0);
  const end = lengthBytes + length;
  if (length > wireLimits.frameHeaderBytes || end > bytes.length) return invalid("its header is too long");
  const header = frameHeaderSchema.safeParse(parseJson(bytes.subarray(lengthBytes, end)));
  if (!header.success) return invalid(`its header is wrong: ${firstIssue(header.error)}`);
  const image = bytes.subarray(end);
  if (image[0] !== 0xff || image[1] !== 0xd8) return invalid("its image is not a JPEG");
  const { frame: number, ...rest } = header.data;
  return { kind: "message", message: { number, frame: { image, ...rest } } };
}
