import { z } from "zod";

/** An error that the app logged, or a request of its own that went wrong. It informs, and decides no verdict. */
export const diagnosticSchema = z.object({
  /** `console` was logged as an error, `exception` was thrown and not caught. */
  kind: z.enum(["console", "exception", "network"]),
  /** For a request: its method, its URL with no query, and the HTTP status or the reason that it got no answer. */
  message: z.string(),
  /** The file and line that it came from. */
  source: z.string().optional(),
  /** How often it came, if more than once. */
  count: z.number().int().optional(),
});
export type Diagnostic = z.infer<typeof diagnosticSchema>;

/** As a device tells it. `serial` grows from one reset to the next, so that an entry told twice is known again. */
export const toldDiagnosticSchema = diagnosticSchema.omit({ count: true }).extend({
  serial: z.number().int(),
  /** For a request that was answered: its URL with no query, and the HTTP status. */
  answer: z.object({ url: z.string(), status: z.number().int() }).optional(),
});
export type ToldDiagnostic = z.infer<typeof toldDiagnosticSchema>;

export const diagnosticLimits = { perAction: 100, perStep: 20, characters: 500 };

export function diagnosticLine({ kind, message, source, count }: Diagnostic): string {
  return `${kind}: ${message}${source ? ` (${source})` : ""}${count ? ` ×${count}` : ""}`;
}
