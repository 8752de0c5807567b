import { join } from "node:path";
import { scriptOf } from "@tapproof/cases";
import {
  type CasePlan,
  type Models,
  notRunResult,
  type Recordings,
  runCase,
  type Services,
} from "@tapproof/engine";
import { type Message, message, reasonOf } from "@tapproof/messages";
import type { Device } from "@tapproof/protocol";
import {
  because,
  type CaseResult,
  overallVerdict,
  type RunEvent,
  type RunResult,
  verdictOfCases,
} from "@tapproof/results";
import { AccountPool } from "./account-pool.ts";
import { CaseArtifacts } from "./case-artifacts.ts";
import { refuseSeveralPhones, refuseUnsupportedSteps } from "./device-support.ts";
import { InputError, unwritable } from "./input-error.ts";
import { oneAtATime } from "./one-at-a-time.ts";
import { type PlannedCase, planRun, type RunInput, toCasePlan } from "./plan.ts";
import { RecordingFolder } from "./recordings/files.ts";
import { MemoryFile } from "./recordings/memory-file.ts";
import { caseFolder, createRunFolder, saveResult } from "./run-folder.ts";
import { createServices } from "./services.ts";
import { BaselineFiles } from "./visual/baseline-files.ts";

export interface RunOptions extends RunInput {
  settings?: Partial<Services["settings"]>;
  dataDir: string;
  models?: Models;
  /** Without these, nothing is replayed, recorded or remembered. The folder holds the memory too. */
  recordings?: Pick<Recordings, "mode" | "strict"> & { folder: string };
  /** It is left open. Without one, the run opens and closes a device of its own. */
  device?: Device;
  /** Called once the input has been found good, for each worker with no device. By default it opens a browser. */
  openDevice?: (signal: AbortSignal) => Promise<Device>;
  /** For the further phones of a case with several. By default it opens a browser. The run closes them. */
  openOtherDevice?: (signal: AbortSignal) => Promise<Device>;
  /** The caller closes what `openDevice` opens. */
  leaveOpen?: boolean;
  /** How many devices run cases at once. */
  workers?: number;
  /** Cases start on the screen as it is, with no reset. */
  keepScreen?: boolean;
  /** Is told the run's folder, once the input has been found good. */
  onFolder?: (folder: string) => void;
  onEvent?: (event: RunEvent) => void;
  signal?: AbortSignal;
}

const interrupted = message("local-run.interrupted");
const nothingRun = message("local-run.nothing-run");
const unfinished = message("local-run.unfinished");
/** Saving the whole result after each of many cases would cost more than the cases do. */
const mostSaves = 50;
/** Each holds a page open. */
const mostWatching = 8;

/** Bad input is an `error` with a `reason` and no cases, found before any device is opened. */
export async function runSuites(options: RunOptions): Promise<RunResult> {
  try {
    const plan = planRun(options);
    if (options.phone && !options.openOtherDevice) refuseSeveralPhones(plan);
    const memory = options.recordings && new MemoryFile(join(options.recordings.folder, "memory.yaml"));
    await memory?.entries();
    const folder = await createRunFolder(options.dataDir, new Date()).catch(unwritable(options.dataDir));
    await saveResult(folder, resultSoFar(plan, [], unfinished)).catch(unwritable(options.dataDir));
    options.onFolder?.(folder);
    return await new Run(plan, folder, options, memory).run();
  } catch (error) {
    if (error instanceof InputError) return { status: "error", ...because(error.reason), cases: [] };
    throw error;
  }
}

/** Deals the cases out to its devices, each taking the next as it comes free. */
class Run {
  /** By their place in the plan. */
  private readonly finished: (CaseResult | undefined)[] = [];
  private readonly signal: AbortSignal;
  private readonly recordings: RecordingFolder | undefined;
  private readonly accounts = new AccountPool();
  private readonly baselines: Map<string, BaselineFiles>;
  private deviceChecked = false;
  private dealt = 0;
  private ended = 0;
  private readonly inTurn = oneAtATime();
  private cutShort: Message | undefined;

  constructor(
    private readonly plan: PlannedCase[],
    private readonly folder: string,
    private readonly options: RunOptions,
    private readonly memory: MemoryFile | undefined,
  ) {
    this.signal = options.signal ?? new AbortController().signal;
    this.baselines = new Map(plan.map(({ file }) => [file, new BaselineFiles(file)]));
    this.recordings = options.recordings && new RecordingFolder(options.recordings, plan);
  }

  async run(): Promise<RunResult> {
    const { plan, finished, options } = this;
    options.onEvent?.({ type: "run-started", cases: plan.length });
    const length = Math.min(options.workers ?? 1, plan.length);
    await Promise.all(Array.from({ length }, (_, at) => this.work(at === 0 ? options.device : undefined)));
    const result = resultSoFar(plan, finished, this.signal.aborted ? interrupted : this.cutShort);
    return this.save(result).then(
      () => result,
      (error) => resultSoFar(plan, finished, result.cause ?? reasonOf(error)),
    );
  }

  private async work(given: Device | undefined): Promise<void> {
    const { options, signal } = this;
    let device = given;
    const others: Device[] = [];
    const watching = new Set<Promise<unknown>>();
    try {
      while (this.cutShort === undefined) {
        const planned = this.plan[this.dealt];
        if (!planned) return;
        signal.throwIfAborted();
        const index = this.dealt++;
        const plan = this.casePlan(planned);
        const notRun = notRunResult(plan);
        if (notRun) {
          this.leaveOut({ ...notRun, ...identityOf(planned) }, index);
          continue;
        }
        device ??= await (options.openDevice ?? openOwnBrowser)(signal);
        if (!this.deviceChecked) refuseUnsupportedSteps(device, this.plan, options.fromStep);
        this.deviceChecked = true;
        while (others.length + 1 < (planned.testCase.devices?.length ?? 1))
          others.push(await (options.openOtherDevice ?? openOwnBrowser)(signal));
        // A set-up request may undo, on the server, what an earlier case is still watching for.
        if (setsUpByRequest(planned)) await Promise.all(watching);
        else if (watching.size >= mostWatching) await Promise.race(watching);
        await this.runUntilWatching(planned, index, device, others, watching);
      }
    } catch (error) {
      this.cutShort ??= reasonOf(error);
    } finally {
      await Promise.all(watching);
      await Promise.allSettled(others.map((other) => other.close()));
      if (!given && !options.leaveOpen) await device?.close();
    }
  }

  /** Answers once the next case may start. On a device that can fork, that is while this one only watches. */
  private async runUntilWatching(
    planned: PlannedCase,
    index: number,
    device: Device,
    others: Device[],
    watching: Set<Promise<unknown>>,
  ): Promise<void> {
    // A device that stays open is left on the last case's screen.
    const fork = this.options.keepScreen || this.dealt === this.plan.length ? undefined : device.fork?.();
    if (!fork) return this.runOne(planned, index, device, others);
    await new Promise<void>((goOn) => {
      const onOnlyWatching = (): boolean => {
        goOn();
        return true;
      };
      const running = this.runOne(planned, index, fork, others, onOnlyWatching)
        .catch((error: unknown) => {
          this.cutShort ??= reasonOf(error);
        })
        .finally(goOn)
        .then(() => fork.close())
        .finally(() => watching.delete(running));
      watching.add(running);
    });
  }

  private casePlan(planned: PlannedCase): CasePlan {
    const { fromStep, keepScreen } = this.options;
    return { ...toCasePlan(planned), fromStep, keepScreen };
  }

  private leaveOut(result: CaseResult, index: number): void {
    this.finished[index] = result;
    this.options.onEvent?.({ type: "case-started", case: index, name: result.name });
    this.options.onEvent?.({ type: "case-finished", case: index, result });
  }

  private async runOne(
    planned: PlannedCase,
    index: number,
    device: Device,
    otherDevices: Device[],
    onOnlyWatching?: Services["onOnlyWatching"],
  ): Promise<void> {
    const { plan, finished, options, signal, memory } = this;
    const { onEvent = () => {}, models, settings } = options;
    onEvent({ type: "case-started", case: index, name: planned.name });
    const artifacts = new CaseArtifacts(caseFolder(this.folder, index, planned.name));
    const services = createServices({
      device,
      otherDevices,
      http: fetch,
      accounts: this.accounts,
      models,
      recordings: this.recordings?.open(planned),
      memory,
      baselines: this.baselines.get(planned.file),
      settings,
      signal,
      onOnlyWatching,
      onEvent: (event) => {
        artifacts.note(event);
        onEvent({ ...event, case: index });
      },
    });
    const result = await runCase(this.casePlan(planned), services);
    // The verdict stands even if the disk is full.
    let named: CaseResult = { ...result, ...identityOf(planned) };
    try {
      named = await artifacts.save(named).catch(unwritable(options.dataDir));
      finished[index] = named;
      if (++this.ended % Math.ceil(plan.length / mostSaves) === 0)
        await this.save(resultSoFar(plan, finished, unfinished));
    } finally {
      finished[index] = named;
      onEvent({ type: "case-finished", case: index, result: named });
    }
  }

  private save(result: RunResult): Promise<void> {
    return this.inTurn(() => saveResult(this.folder, result)).catch(unwritable(this.options.dataDir));
  }
}

export async function openOwnBrowser(): Promise<Device> {
  return (await import("@tapproof/devices")).openCheckedBrowser();
}

function setsUpByRequest({ suite, testCase }: PlannedCase): boolean {
  return scriptOf(suite, testCase).some(({ phase, request }) => phase === "setup" && request);
}

/** With a `cause` the run is incomplete, so it is never `passed`. */
function resultSoFar(
  plan: PlannedCase[],
  finished: (CaseResult | undefined)[],
  cause: Message | undefined,
): RunResult {
  const cases = plan.map(
    (planned, index): CaseResult =>
      finished[index] ?? {
        ...identityOf(planned),
        status: "error",
        ...because(message("case.not-run", { cause: cause ?? unfinished })),
        durationMs: 0,
        modelCalls: 0,
        tokens: { input: 0, output: 0 },
        steps: [],
      },
  );
  const status = verdictOfCases(cases);
  if (cause) return { status: overallVerdict([status, "error"]), ...because(cause), cases };
  return { status, ...(cases.every(({ notRun }) => notRun) && because(nothingRun)), cases };
}

function identityOf({
  name,
  testCase,
  suite,
  file,
}: PlannedCase): Pick<CaseResult, "name" | "id" | "suite" | "file" | "module" | "priority" | "tags"> {
  const { id, module, priority, tags } = testCase;
  return { name, id, suite: suite.name, file, module, priority, ...(tags.length > 0 && { tags }) };
}
