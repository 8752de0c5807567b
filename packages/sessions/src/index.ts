export type { Snapshot } from "./feed.ts";
export type { SessionInput } from "./input.ts";
export type { StepOutcome, StepRequest, Transcript } from "./journal.ts";
export { observedDevice } from "./observed-device.ts";
export * from "./open-sessions.ts";
export { Session } from "./session.ts";
export { runRequestSchema } from "./unsaved-case.ts";
