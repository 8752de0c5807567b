import { messageSchema } from "@tapproof/messages";
import { z } from "zod";

export const allowListSchema = z.strictObject({
  text: z
    .string()
    .max(100_000)
    .describe("Hosts, one to a line. With none, public hosts, and private ones that an admin has named"),
});

export const savedAllowListSchema = allowListSchema.extend({
  /** Each entry as it was understood. */
  entries: z.array(z.string()),
});
export type SavedAllowList = z.infer<typeof savedAllowListSchema>;

export const hostQuestionSchema = z.strictObject({ url: z.string().trim().min(1).max(8_000) });

export const hostAnswerSchema = z.object({
  allowed: z.boolean(),
  reason: z.string().optional(),
  cause: messageSchema.optional(),
});
export type HostAnswer = z.infer<typeof hostAnswerSchema>;

export const privateHostSchema = z.strictObject({
  host: z.string().trim().min(1).max(8_000).describe("An entry as in the list, such as localhost:3000"),
});

const hostRows = z.array(z.object({ host: z.string(), namedBy: z.string(), at: z.string() }));

export const privateHostsSchema = z.object({
  onlyAdmins: z.boolean().describe("The server has no tester, so private hosts are open without being named"),
  named: hostRows,
  refused: hostRows.describe("The latest that were refused because no admin had named them"),
});
export type PrivateHosts = z.infer<typeof privateHostsSchema>;
