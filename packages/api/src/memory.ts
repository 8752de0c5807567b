import { memoryEntrySchema } from "@tapproof/results";
import { z } from "zod";
import { idParamsSchema, pageQuerySchema, timeSchema } from "./basics.ts";

const countingSchema = z.coerce.number().int().min(1).max(2_000_000_000);

export const memoryParamsSchema = idParamsSchema.extend({ entryId: countingSchema });

export const memoryQuerySchema = pageQuerySchema.extend({
  kind: memoryEntrySchema.shape.kind.optional(),
  search: z.string().trim().max(200).optional().describe("In the text, the app or the Activity"),
});
export type MemoryQuery = z.infer<typeof memoryQuerySchema>;

export const memoryEditSchema = memoryEntrySchema.extend({
  version: countingSchema.describe("The version that was edited. If it is stale, 409"),
});
export type MemoryEdit = z.infer<typeof memoryEditSchema>;

export const storedMemorySchema = memoryEntrySchema.extend({
  id: z.number().int(),
  version: z.number().int(),
  updatedBy: z.string().describe("Empty for a lesson that nobody has edited"),
  updatedAt: timeSchema,
});
export type StoredMemory = z.infer<typeof storedMemorySchema>;
