import { type Message, messageSchema, say } from "@tapproof/messages";
import { z } from "zod";
import { roles } from "./access.ts";

export { hasRole, type Role } from "./access.ts";
export const roleSchema = z.enum(roles);

/** The body of every refusal. */
export const problemSchema = z.object({
  /** What is wrong, and how to put it right. */
  message: z.string(),
  /** The message as data, to word in another language. */
  cause: messageSchema.optional(),
  code: z.string().optional(),
  details: z.unknown().optional(),
});
export type ApiProblem = z.infer<typeof problemSchema>;

export const idSchema = z.string().min(1).max(100);
export const idParamsSchema = z.object({ id: idSchema });
export const nameSchema = z.string().trim().min(1).max(200);
export const timeSchema = z.iso.datetime();

export const pageQuerySchema = z.object({
  limit: z.coerce.number().int().min(1).max(500).default(50),
  /** The `next` of the page before. */
  cursor: z.string().max(200).optional(),
});
export type PageQuery = z.infer<typeof pageQuerySchema>;

export interface Page<Item> {
  items: Item[];
  /** Absent on the last page. */
  next?: string;
}

export function pageOf<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; next: z.ZodOptional<z.ZodString> }> {
  return z.object({ items: z.array(item), next: z.string().optional() });
}

/** The two fields in which an answer says what is wrong with a setting or a delivery. */
export function withProblem(problemMessage: Message): { problem: string; problemMessage: Message } {
  return { problem: say(problemMessage, "en"), problemMessage };
}
