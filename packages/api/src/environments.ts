import { message } from "@tapproof/messages";
import { z } from "zod";
import { idSchema, nameSchema, timeSchema } from "./basics.ts";

const mostValues = 500;
const value = z.string().max(20_000);

function byName<Value extends z.ZodType>(values: Value) {
  return z
    .record(z.string().max(200), values)
    .refine((all) => Object.keys(all).length <= mostValues, {
      params: { cause: message("request.too-many-values", { most: mostValues }) },
    })
    .default({});
}

export const environmentSchema = z.object({
  id: idSchema,
  name: z.string(),
  url: z.string().optional(),
  app: z.string().optional(),
  variables: z.record(z.string(), z.string()),
  secrets: z.array(z.string()).describe("Their names. The values are never sent back"),
  version: z.number(),
  updatedAt: timeSchema,
});
export type Environment = z.infer<typeof environmentSchema>;

export const environmentDraftSchema = z.strictObject({
  name: nameSchema,
  url: z.string().trim().max(8_000).optional(),
  app: z.string().trim().max(300).optional().describe("A package name, for phones"),
  variables: byName(value).describe("One with a name such as password or token is saved as a secret"),
  secrets: byName(value.min(1).nullable()).describe(
    "null keeps the saved value. One that is left out is removed",
  ),
});
export type EnvironmentDraft = z.infer<typeof environmentDraftSchema>;

export const environmentChangeSchema = environmentDraftSchema.extend({
  version: z.number().int().describe("The one that was read. If it has changed since, the answer is 409"),
});
export type EnvironmentChange = z.infer<typeof environmentChangeSchema>;

export const environmentParamsSchema = z.object({ id: idSchema, environmentId: idSchema });
