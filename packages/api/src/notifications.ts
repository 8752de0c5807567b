import { messageSchema } from "@tapproof/messages";
import { verdictSchema } from "@tapproof/results";
import { z } from "zod";
import { nameSchema, timeSchema } from "./basics.ts";
import { runSummarySchema } from "./runs.ts";

export const channelKindSchema = z.enum(["slack", "feishu", "dingtalk", "wecom", "webhook"]);
export type ChannelKind = z.infer<typeof channelKindSchema>;

/** The kinds whose messages can be signed. */
export const signedKinds: ChannelKind[] = ["feishu", "dingtalk", "webhook"];

export const channelSettingsSchema = z.object({
  name: nameSchema,
  kind: channelKindSchema,
  when: z.enum(["always", "failure", "change"]).default("failure"),
  scheduledOnly: z.boolean().default(false),
  language: z.enum(["en", "zh"]).default("en"),
  enabled: z.boolean().default(true),
});
export type ChannelSettings = z.infer<typeof channelSettingsSchema>;

/** The URL and the secret are stored encrypted, and never sent back. In a change, one left out is kept. */
export const channelInputSchema = z.strictObject({
  ...channelSettingsSchema.shape,
  url: z.string().trim().max(2_000).optional(),
  secret: z.string().trim().max(500).optional().describe("For signing. An empty one removes it"),
});
export type ChannelInput = z.infer<typeof channelInputSchema>;

const missSchema = z.object({
  name: z.string(),
  status: verdictSchema,
  reason: z.string(),
  cause: messageSchema.optional(),
  /** It passed in the run before. */
  isNew: z.boolean(),
});

const noticeBase = z.object({
  version: z.literal(1),
  project: z.object({ id: z.string(), name: z.string() }),
  /** Absent while the server does not know its own public URL. */
  link: z.string().optional(),
});
const scheduleNameSchema = z.object({ id: z.string(), name: z.string() });

/** What a message says. It is also the body of a generic webhook. */
export const noticeSchema = z.discriminatedUnion("event", [
  noticeBase.extend({
    event: z.literal("run.ended"),
    run: runSummarySchema
      .pick({
        id: true,
        number: true,
        suiteName: true,
        startedBy: true,
        cancelled: true,
        reason: true,
        cause: true,
        counts: true,
      })
      .extend({ name: z.string().optional(), status: verdictSchema, durationMs: z.number() }),
    schedule: scheduleNameSchema.optional(),
    /** Against the last run that was set up alike. */
    before: z
      .object({
        number: z.number().int(),
        status: verdictSchema,
        broken: z.number().int(),
        fixed: z.number().int(),
      })
      .optional(),
    /** How many steps healed. Missing if none did. */
    healed: z.number().int().optional(),
    /** The first few that did not pass. */
    cases: z.array(missSchema),
  }),
  noticeBase.extend({
    event: z.literal("schedule.notRun"),
    schedule: scheduleNameSchema,
    outcome: z.enum(["skipped", "missed", "refused"]),
    dueAt: timeSchema,
    times: z.number().int(),
    reason: z.string().optional(),
    cause: messageSchema.optional(),
  }),
  noticeBase.extend({ event: z.literal("test") }),
]);
export type Notice = z.infer<typeof noticeSchema>;
export type NoticeOf<Event extends Notice["event"]> = Extract<Notice, { event: Event }>;

export const deliverySchema = z.object({
  id: z.number().int(),
  channelId: z.string(),
  channelName: z.string(),
  notice: noticeSchema,
  status: z.enum(["pending", "sent", "failed"]),
  attempts: z.number().int(),
  /** Why the last attempt did not get through. */
  problem: z.string().nullable(),
  problemMessage: messageSchema.optional(),
  /** When the next attempt is made, while it is pending. */
  dueAt: timeSchema,
  createdAt: timeSchema,
});
export type Delivery = z.infer<typeof deliverySchema>;

export const channelSchema = channelSettingsSchema.extend({
  id: z.string(),
  host: z.string(),
  signed: z.boolean(),
  last: deliverySchema.pick({ status: true, problem: true, problemMessage: true }).optional(),
});
export type Channel = z.infer<typeof channelSchema>;

export const publicUrlInputSchema = z.strictObject({ url: z.string().trim().max(300) });

/** `fixed`: it comes from TAPPROOF_PUBLIC_URL. */
export const publicUrlSchema = publicUrlInputSchema.extend({ fixed: z.boolean() });
export type PublicUrl = z.infer<typeof publicUrlSchema>;
