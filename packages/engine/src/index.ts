export { asData, listScreen } from "./ai/ask/screen-text.ts";
export { maskData } from "./core/secrets/mask-data.ts";
export { dots } from "./core/secrets/matcher.ts";
export { Secrets, soundsSecret } from "./core/secrets/secrets.ts";
export { type ExplorePlan, type ExploreServices, explore } from "./explore/explore.ts";
export { GestureRefused, InteractiveRun } from "./live/interactive-run.ts";
export { locate } from "./locate/locate.ts";
export {
  type Accounts,
  type AccountsWanted,
  chooseAccounts,
  type HeldAccounts,
} from "./ports/accounts.ts";
export type * from "./ports/baselines.ts";
export type { Http } from "./ports/http.ts";
export * from "./ports/imaging.ts";
export type { Memory } from "./ports/memory.ts";
export * from "./ports/model.ts";
export type { DrawnLine, Ocr } from "./ports/ocr.ts";
export { DamagedRecording, type IsOtherRows, type Recordings } from "./ports/recordings.ts";
export type { CasePlan, Services } from "./ports/services.ts";
export * from "./ports/settings.ts";
export { literalStepsOf } from "./replay/make-literal.ts";
export { align as alignRecording } from "./replay/recording/align.ts";
export { readRecording } from "./replay/recording/read-recording.ts";
export { mostTakes } from "./replay/recording/takes.ts";
export { decideReview, reviewsOf } from "./replay/review.ts";
export { notRunResult, whyCannotRun } from "./run/not-run.ts";
export { runCase } from "./run/run-case.ts";
export { type Trial, tryModel } from "./run/try-model.ts";
export { DiagnosticLog } from "./screen/diagnostics.ts";
export { FrameRedactor } from "./screen/redaction/frame-redactor.ts";
export { compare as compareBitmaps } from "./verify/visual/compare.ts";
export { baselineName } from "./verify/visual/shot.ts";
