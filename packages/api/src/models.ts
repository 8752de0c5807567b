import { messageSchema } from "@tapproof/messages";
import { z } from "zod";

export const modelPurposeSchema = z.enum(["agent", "verifier"]);
export type ModelPurpose = z.infer<typeof modelPurposeSchema>;

const text = (most: number) => z.string().trim().max(most);

const choiceSchema = z.strictObject({
  provider: text(50).min(1),
  model: text(200).min(1),
  url: text(2_000).optional().describe("Replaces the provider's base URL"),
  options: text(500).optional().describe("Such as text-only,timeout=60"),
});

const modelChoiceSchema = choiceSchema.extend({
  key: text(4_000)
    .nullable()
    .optional()
    .describe("Left out, the key that is saved for this provider and URL is kept. null is no key"),
});
export type ModelChoice = z.infer<typeof modelChoiceSchema>;

export const modelChoicesSchema = z.strictObject({
  agent: modelChoiceSchema,
  verifier: modelChoiceSchema.optional().describe("Without it, the agent's model judges too"),
});
export type ModelChoices = z.infer<typeof modelChoicesSchema>;

const savedChoiceSchema = choiceSchema.extend({ hasKey: z.boolean() });
export type SavedChoice = z.infer<typeof savedChoiceSchema>;

export const modelStatusSchema = z.object({
  source: z.enum(["saved", "environment", "none"]).describe("Which setting is in force"),
  model: z.string().optional().describe("The agent's, as provider/model"),
  verifier: z.string().optional(),
  problem: z.string().optional().describe("Why the setting cannot work"),
  problemMessage: messageSchema.optional(),
});
export type ModelStatus = z.infer<typeof modelStatusSchema>;

export const modelSettingsSchema = z.object({
  status: modelStatusSchema,
  agent: savedChoiceSchema.optional(),
  verifier: savedChoiceSchema.optional(),
  providers: z.array(z.object({ name: z.string(), url: z.string().optional() })),
});
export type ModelSettingsView = z.infer<typeof modelSettingsSchema>;

export const modelTestSchema = z.strictObject({
  models: modelChoicesSchema.optional().describe("Not saved. Without them, those in force are tested"),
});

const modelTrialSchema = z.object({
  purpose: modelPurposeSchema,
  model: z.string(),
  status: z.enum(["ok", "note", "fault"]),
  withImage: z.boolean().optional(),
  ms: z.number().optional(),
  messages: z.array(z.string()),
  causes: z.array(messageSchema).describe("The messages, as data"),
});
export type ModelTrial = z.infer<typeof modelTrialSchema>;
export const modelTrialsSchema = z.object({ trials: z.array(modelTrialSchema) });

const perMillion = z.number().min(0).max(1_000_000);

export const priceSchema = z.strictObject({
  input: perMillion,
  output: perMillion,
  currency: text(3)
    .toUpperCase()
    .regex(/^[A-Z]{3}$/, "A currency is three letters, such as USD or CNY."),
});
export type Price = z.infer<typeof priceSchema>;

export const priceSettingSchema = z.strictObject({
  price: priceSchema.optional().describe("For a million tokens"),
});
export type PriceSetting = z.infer<typeof priceSettingSchema>;

export const secretKeySchema = z.object({
  problem: z
    .string()
    .optional()
    .describe("Set when this server's key is not the one that sealed the secrets"),
  problemMessage: messageSchema.optional(),
});
