import { directionSchema } from "@tapproof/protocol";
import { z } from "zod";

/** What a gesture step means, apart from its targets. Its texts may hold `${name}`. */
export const gestureFormSchema = z.discriminatedUnion("how", [
  /** One tap on each target in turn. */
  z.strictObject({ how: z.literal("taps"), withinMs: z.number().positive().optional() }),
  /** Above 1, the fingers part. */
  z.strictObject({ how: z.literal("pinch"), scale: z.number().positive() }),
  /** Clockwise. */
  z.strictObject({ how: z.literal("twist"), degrees: z.number() }),
  /** From the first target to the second, or to its `side`. With one target, `share` of the screen towards `side`. */
  z.strictObject({
    how: z.literal("drag"),
    holdMs: z.number().positive().optional(),
    side: directionSchema.optional(),
    share: z.number().positive().optional(),
  }),
  /** `path` goes through its targets, and `pull` pulls to refresh. */
  z.strictObject({ how: z.enum(["path", "pull"]) }),
  /** `pattern` has the digits of a three-by-three lock. `set` is for a slider, or a field of any kind. */
  z.strictObject({ how: z.enum(["pattern", "set", "date", "time"]), value: z.string() }),
  /** One value for each wheel from the left, or one for the wheel at `column`; -1 is the last. */
  z.strictObject({
    how: z.literal("wheel"),
    values: z.array(z.string()).min(1),
    column: z.number().int().optional(),
  }),
]);
export type GestureForm = z.infer<typeof gestureFormSchema>;
