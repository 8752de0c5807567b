import { z } from "zod";

export const longestMemory = 500;
/** Of each kind. */
export const mostMemories = 10_000;
/** For each app and Activity. Past it, the oldest go. */
export const mostLessonsInPlace = 10;

/** Something known about an app. People write notes; a lesson comes from a mistake that the agent put right. */
export const memoryEntrySchema = z.strictObject({
  kind: z.enum(["note", "lesson"]),
  /** A package, or a site's origin or host. Without one, it is about every app. */
  app: z.string().trim().min(1).max(200).optional(),
  /** An Activity, or a URL's path. `*` stands for anything. Without one, it is about the whole app. */
  activity: z.string().trim().min(1).max(200).optional(),
  text: z.string().trim().min(1).max(longestMemory),
});
export type MemoryEntry = z.infer<typeof memoryEntrySchema>;
