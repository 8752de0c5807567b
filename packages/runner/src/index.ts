export { type Address, fillAddress, startLink, startPackage, startUrl } from "./address.ts";
export { toAllure } from "./allure.ts";
export { footageIn } from "./case-artifacts.ts";
export {
  appendToFile,
  cannotSyncFolders,
  createFile,
  makeFolder,
  moveFile,
  replaceFile,
  syncTree,
  unlessAbsent,
} from "./durable-files.ts";
export { explain, placeOf, stepsThatDidNotPass, titleOf } from "./explain.ts";
export {
  explorationHtml,
  explorationSuite,
  exploreApp,
  planExploration,
  proposedSuite,
} from "./exploring.ts";
export { type FootageSource, type HtmlCase, toHtml } from "./html.ts";
export { imaging } from "./imaging.ts";
export { describeFileError, InputError, messageOf, unwritable } from "./input-error.ts";
export { toJunit } from "./junit.ts";
export { describeRemark, type LoadedSuite, loadSuite } from "./load-suite.ts";
export { runModelTrial } from "./model-trial.ts";
export { oneAtATime } from "./one-at-a-time.ts";
export { chooseCases, comparable, type PlannedCase, planRun, toCasePlan } from "./plan.ts";
export {
  listRecordingFiles,
  loadRecordingFile,
  mergeIntoFile,
  recordedSteps,
  recordingFiles,
  recordingText,
  saveRecordingFile,
} from "./recordings/files.ts";
export { MemoryFile } from "./recordings/memory-file.ts";
export { holdsEveryTake, mergeRecording, soundRecording } from "./recordings/merge.ts";
export { resultSheets } from "./result-sheets.ts";
export { caseFolder, slugOf } from "./run-folder.ts";
export { openOwnBrowser, type RunOptions, runSuites } from "./run-suites.ts";
export { createServices, type ServiceOptions } from "./services.ts";
export { resolveTarget, type Target, type TargetLayer, type TargetOptions } from "./target.ts";
export { TraceKeeper } from "./trace-keeper.ts";
export { checkEncoder, makeVideo, NoEncoder } from "./video/video.ts";
export { BaselineFiles, type WaitingBaseline } from "./visual/baseline-files.ts";
export { bitmapCodec } from "./visual/codec.ts";
export { withoutFlags } from "./without-flags.ts";
