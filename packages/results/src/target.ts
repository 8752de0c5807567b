import { roleSchema } from "@tapproof/protocol";
import { z } from "zod";

/** How a case names something on screen. It has a `text`, a `role` or both. */
export const targetSchema = z.object({
  text: z.string().optional(),
  role: roleSchema.optional(),
  /** The text that it is next to. */
  near: z.string().optional(),
  /** 1 is the first in reading order; -1 is the last. */
  ordinal: z.number().int().optional(),
});
export type Target = z.infer<typeof targetSchema>;
