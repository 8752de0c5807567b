import { messageSchema } from "@tapproof/messages";
import { appiumUrlSchema, capabilitiesSchema } from "@tapproof/protocol";
import { z } from "zod";
import { nameSchema, pageQuerySchema, timeSchema } from "./basics.ts";

/** The id and the name of the server's own browser. */
export const ownBrowser = "browser";

const poolsSchema = z.array(nameSchema).max(50);

export const addDeviceSchema = z.object({ name: nameSchema, pools: poolsSchema.optional() });
export type AddDevice = z.infer<typeof addDeviceSchema>;

export const changeDeviceSchema = addDeviceSchema.partial();
export type ChangeDevice = z.infer<typeof changeDeviceSchema>;

/** It is stored encrypted and never given back, since both parts may hold a grid's key. */
export const appiumConnectionSchema = z.object({
  url: appiumUrlSchema,
  capabilities: capabilitiesSchema,
  /** Each case's Android app starts with all the permissions that it asks for. */
  grant: z.boolean().optional(),
});
export type AppiumConnection = z.infer<typeof appiumConnectionSchema>;

export const addAppiumDeviceSchema = addDeviceSchema.extend(appiumConnectionSchema.shape);
export type AddAppiumDevice = z.infer<typeof addAppiumDeviceSchema>;

/** The token is shown this once. */
export const deviceTokenSchema = z.object({ id: z.string(), token: z.string() });
export type DeviceToken = z.infer<typeof deviceTokenSchema>;

const deviceStateSchema = z.enum(["ready", "busy", "checking", "unhealthy", "offline", "revoked"]);
export type DeviceState = z.infer<typeof deviceStateSchema>;

export const deviceInfoSchema = z.object({
  id: z.string(),
  name: z.string(),
  builtIn: z.boolean(),
  /** The server itself drives it, through Appium. */
  appium: z.boolean(),
  pools: z.array(z.string()),
  state: deviceStateSchema,
  /** Why it is unhealthy, with the remedy. */
  trouble: z.string().nullable(),
  troubleMessage: messageSchema.optional(),
  /** What a busy device is leased for. */
  holder: z.string().nullable(),
  holderMessage: messageSchema.optional(),
  kind: z.string().nullable(),
  model: z.string().nullable(),
  os: z.string().nullable(),
  portalVersion: z.string().nullable(),
  /** In percent. */
  battery: z.number().int().nullable(),
  charging: z.boolean().nullable(),
  lastSeenAt: timeSchema.nullable(),
  createdAt: timeSchema,
});
export type DeviceInfo = z.infer<typeof deviceInfoSchema>;

/** Chromium refuses root a sandbox, and otherwise needs the system to allow user namespaces. */
export const browserSandboxSchema = z.object({
  lack: z.enum(["root", "system"]).optional().describe("Why it has no sandbox. Absent if it has one"),
});
type BrowserSandbox = z.infer<typeof browserSandboxSchema>;
export type SandboxLack = NonNullable<BrowserSandbox["lack"]>;

export const devicesQuerySchema = pageQuerySchema.extend({ pool: nameSchema.optional() });
export type DevicesQuery = z.infer<typeof devicesQuerySchema>;

export const poolSchema = z.object({ name: z.string(), devices: z.number().int() });
export type Pool = z.infer<typeof poolSchema>;
