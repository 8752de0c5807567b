import { resolve } from "node:path";
import { type Message, message } from "@tapproof/messages";
import { modelsFromEnv } from "@tapproof/models";
import { because, overallVerdict, type RunResult } from "@tapproof/results";
import { InputError, type LoadedSuite, planRun, runSuites } from "@tapproof/runner";
import { Devices } from "./devices.ts";
import { exitCodes } from "./exit-codes.ts";
import { foreseen, refusal } from "./mistakes.ts";
import { readPhoneFlags } from "./phone/flags.ts";
import { refuseStrayFlags } from "./remote/flags.ts";
import { readReplayFlags } from "./replay-flags.ts";
import { openAllureFolder } from "./report/allure-folder.ts";
import { printJson } from "./report/json.ts";
import { Progress } from "./report/progress.ts";
import { type Footage, openReportFiles } from "./report/report-file.ts";
import { printSummary } from "./report/summary.ts";
import { Terminal } from "./report/terminal.ts";
import { type RunFlags, readPath, readTimeout, readVariables } from "./run-flags.ts";
import { t } from "./strings.ts";
import { openSuite, sourcesOf } from "./suite-files.ts";
import { openVideoFolder } from "./video.ts";
import { watchFiles } from "./watch.ts";

export async function run(files: string[], flags: RunFlags, signal: AbortSignal): Promise<number> {
  const devices = new Devices();
  // With bad flags there is nothing to wait for: one run reports them.
  const watches =
    flags.watch &&
    flags.server === undefined &&
    (await Promise.resolve(flags)
      .then(readReplayFlags)
      .catch(() => false));
  const once = async (): Promise<number> => {
    const result = await runWithReports(files, flags, devices, signal).catch(refusal);
    const refused = result.cases.length === 0;
    printSummary(result, new Terminal(flags.json || refused ? process.stderr : process.stdout));
    if (flags.json) printJson(result);
    return exitCodes[result.status];
  };
  try {
    return await (watches
      ? watchFiles(() => sourcesOf(files, flags), once, new Terminal(process.stderr), signal)
      : once());
  } finally {
    await devices.close();
  }
}

async function runWithReports(
  files: string[],
  flags: RunFlags,
  devices: Devices,
  signal: AbortSignal,
): Promise<RunResult> {
  const reports = await openReportFiles(flags, files);
  if (flags.allure !== undefined) reports.push(await openAllureFolder(flags.allure));
  if (flags.video !== undefined) reports.push(await openVideoFolder(flags.video));
  const footage: Footage = new Map();
  const runAnywhere = async (): Promise<RunResult> => {
    refuseStrayFlags(flags.typed ?? []);
    if (flags.server === undefined) return runFiles(files, flags, devices, signal);
    const { runOnServer } = await import("./remote/run.ts");
    return runOnServer(await loadSuites(files, flags), flags, signal, footage);
  };
  let result: RunResult = await runAnywhere().catch(refusal);
  for (const write of reports) {
    try {
      await write(result, footage);
    } catch (error) {
      result = { ...result, status: overallVerdict([result.status, "error"]), ...because(foreseen(error)) };
    }
  }
  return result;
}

async function runFiles(
  files: string[],
  flags: RunFlags,
  devices: Devices,
  signal: AbortSignal,
): Promise<RunResult> {
  const phone = readPhoneFlags(flags);
  const options = {
    ...readReplayFlags(flags),
    url: flags.url,
    app: flags.app,
    phone: phone !== undefined,
    hasOwnApp: flags.appium !== undefined,
    caseNames: flags.case,
    ...readVariables(flags, process.env),
    settings: readTimeout(flags),
    dataDir: readPath("--data", flags.data),
    suites: await loadSuites(files, flags),
    models: modelsFromEnv(process.env),
  };
  const terminal = new Terminal(process.stderr);
  const progress = new Progress(terminal, phone && t.waitingForPhone, (options.workers ?? 1) > 1);
  const stopping = (): void => progress.stopping();
  signal.addEventListener("abort", stopping);
  // A new browser has no screen to go on from, so a watch first runs the whole case to get one.
  const fromStep = flags.watch && !phone && !devices.warm ? undefined : options.fromStep;
  if (fromStep !== options.fromStep) planRun(options);
  try {
    return await runSuites({
      ...options,
      fromStep,
      keepScreen: fromStep !== undefined && (phone ?? devices.warm) !== undefined,
      device: devices.warm,
      openDevice: () => devices.openOne(phone, options.dataDir, terminal, signal),
      leaveOpen: true,
      signal,
      onEvent: (event) => progress.show(event),
    });
  } finally {
    signal.removeEventListener("abort", stopping);
    progress.end();
    if (!flags.watch) await devices.close();
  }
}

/** Tells of every bad file at once. A file that two patterns name runs once. */
async function loadSuites(files: string[], flags: RunFlags): Promise<LoadedSuite[]> {
  const suites: LoadedSuite[] = [];
  const problems: Message[] = [];
  for (const file of new Map(files.map((path) => [resolve(path), path])).values()) {
    try {
      suites.push(await openSuite(file, flags, 20));
    } catch (error) {
      problems.push(foreseen(error));
    }
  }
  if (problems.length > 0) throw new InputError(message("lines", { parts: problems }));
  return suites;
}
