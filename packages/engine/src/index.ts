export {
  type Accounts,
  type AccountsWanted,
  chooseAccounts,
  type HeldAccounts,
} from "./accounts/accounts.ts";
export { asData, listScreen } from "./ask/screen-text.ts";
export type { DrawnLine, Ocr } from "./drawn/ocr.ts";
export { type ExplorePlan, type ExploreServices, explore } from "./explore/explore.ts";
export type { Http } from "./http/http.ts";
export * from "./imaging.ts";
export { GestureRefused, Rehearsal } from "./live/rehearsal.ts";
export { locate, type Match } from "./locate/locate.ts";
export type { Memory } from "./memory/memory.ts";
export * from "./model.ts";
export { align as alignRecording } from "./replay/align.ts";
export { type LiteralSteps, literalStepsOf } from "./replay/make-literal.ts";
export { readRecording } from "./replay/read-recording.ts";
export { DamagedRecording, type Recordings } from "./replay/recordings.ts";
export { decideReview, reviewsOf } from "./replay/review.ts";
export { mostTakes } from "./replay/takes.ts";
export { DiagnosticLog } from "./run/diagnostics.ts";
export { notRunResult, whyCannotRun } from "./run/not-run.ts";
export type { CasePlan, Services } from "./run/plan.ts";
export { runCase } from "./run/run-case.ts";
export { Secrets, soundsSecret } from "./run/secrets.ts";
export { type Trial, tryModel } from "./run/try-model.ts";
export { FrameRedactor } from "./secrets/frame-redactor.ts";
export * from "./settings.ts";
export type * from "./visual/baselines.ts";
export { compare as compareBitmaps } from "./visual/compare.ts";
export { baselineName } from "./visual/shot.ts";
