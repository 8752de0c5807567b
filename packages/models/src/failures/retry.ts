import type { FailureKind } from "./diagnose.ts";
import { type Failure, HttpFailure } from "./failure.ts";

export const defaultRetries = 3;
const firstDelayMs = 500;
const longestBackoffMs = 8_000;
/** Qwen and Zhipu count by the minute and name no delay, so the usual three waits add up to more than one. */
const rateDelaysMs = [2_000, 15_000, 45_000];
/** Enough for a limit that is counted by the minute. A longer wait is a daily limit or a mistake. */
const longestWaitMs = 60_000;

/** How long to wait before another attempt. Undefined when another is not worth making. */
export function retryDelay(
  failure: Failure,
  kind: FailureKind,
  attempts: number,
  retries: number,
): number | undefined {
  if (attempts > retries) return undefined;
  // Each timeout has already cost minutes.
  if (kind === "timeout") return attempts === 1 ? 0 : undefined;
  if (kind !== "rate" && kind !== "server" && kind !== "dropped") return undefined;
  const asked = failure instanceof HttpFailure ? failure.retryAfterMs : undefined;
  if (asked !== undefined) return asked <= longestWaitMs ? asked : undefined;
  if (kind === "rate") return rateDelaysMs[attempts - 1] ?? longestWaitMs;
  return Math.min(firstDelayMs * 2 ** (attempts - 1), longestBackoffMs);
}
