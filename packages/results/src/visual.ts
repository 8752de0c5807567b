import { z } from "zod";

/** What a visual check found. */
export const visualResultSchema = z.object({
  /** Of the baseline, within its suite. */
  name: z.string(),
  /** The kind of device and the size of its pictures. Each has baselines of its own. */
  profile: z.string(),
  /** `new`: no baseline has been approved yet. */
  outcome: z.enum(["same", "different", "new"]),
});
export type VisualResult = z.infer<typeof visualResultSchema>;

/** The pictures of a visual check, in the order that a replay shows them. */
export const visualPictures = ["baseline", "actual", "diff"] as const;
export type VisualPicture = (typeof visualPictures)[number];
