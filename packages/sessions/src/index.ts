export type { Look } from "./feed.ts";
export { PastTranscripts, type StepRequest, type Transcript, type Turn } from "./journal.ts";
export { watchedDevice } from "./observed-device.ts";
export { Session } from "./session.ts";
export { readAddress, type Setting } from "./setting.ts";
export { type RunDraft, runDraftSchema } from "./unsaved-case.ts";
