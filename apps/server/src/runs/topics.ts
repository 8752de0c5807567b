import type { LiveEvent } from "@tapproof/api/runs";
import type { Message } from "@tapproof/messages";
import type { Topic } from "../database/bus.ts";

/** A run's summary has changed. It can be too large for a message, so whoever cares reads it. */
export const runChanged: Topic<{ runId: string }> = "run-changed";

/** A run is being cut short, and its running cases are to stop. */
export const runStopped: Topic<{ runId: string; cause: Message }> = "run-stopped";

export const runEnded: Topic<{ runId: string }> = "run-ended";

export const caseEvent: Topic<{ runId: string; event: Exclude<LiveEvent, { type: "run" }> }> = "case-event";
