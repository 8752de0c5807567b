import { z } from "zod";
import { nameSchema, timeSchema } from "./basics.ts";

/** It always exists, and takes the suites that name no project. */
export const defaultProjectId = "default";

export const projectSchema = z.object({
  id: z.string(),
  name: z.string(),
  suites: z.number().int(),
  createdAt: timeSchema,
});
export type Project = z.infer<typeof projectSchema>;

export const projectInputSchema = z.strictObject({ name: nameSchema });

export const exampleRequestSchema = z.strictObject({ language: z.enum(["en", "zh"]).default("en") });
export type ExampleLanguage = z.infer<typeof exampleRequestSchema>["language"];

export const exampleSuiteSchema = z.object({ suiteId: z.string() });

/** Stands for the address of the example app, which each server has its own copy of. */
export const exampleVariable = "tapproof.example";
