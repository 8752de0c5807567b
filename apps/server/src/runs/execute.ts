import { scriptOf } from "@tapproof/cases";
import { type AccountsWanted, type HeldAccounts, runCase } from "@tapproof/engine";
import { type Message, message, reasonOf, say } from "@tapproof/messages";
import { type Device, DeviceError, type Frames } from "@tapproof/protocol";
import { because, type CaseResult, causeOf, type StepEvent } from "@tapproof/results";
import { createServices, TraceKeeper } from "@tapproof/runner";
import type { Core } from "../core.ts";
import { isOutage } from "../database/outage.ts";
import { requestOf, whyOf } from "../database/run-rows.ts";
import { packTrace } from "../database/traces.ts";
import type { LeasedDevice } from "../devices/fleet.ts";
import { isDiskFull } from "../disk.ts";
import { illustrateHeals } from "../recordings/heal-frames.ts";
import { slotOf } from "../recordings/recordings.ts";
import { planAttempt } from "./attempt-plan.ts";
import { metered } from "./budget.ts";
import type { Claim } from "./case-queue.ts";
import { type AttemptOutcome, errorResult } from "./judge.ts";
import type { ExecutionParts } from "./parts.ts";
import { ProgressPublisher } from "./progress.ts";
import { watched } from "./watched-device.ts";

const defaultCaseLimitSeconds = 1_800;

/** One attempt at one case. */
export class Execution {
  /** What went wrong with each device, if anything did. */
  readonly troubles = new Map<LeasedDevice, DeviceError>();
  private readonly lost: AbortSignal;
  private readonly kind: Pick<LeasedDevice, "phone" | "own">;
  private timer: NodeJS.Timeout | undefined;
  private readonly halt = new AbortController();
  private halted: { cause: Message; cutOff: boolean } | undefined;
  private begun = false;
  private readonly stored = new WeakMap<Uint8Array, Promise<string>>();
  private readonly images = new Set<string>();
  private readonly keeper = new TraceKeeper((image) => this.keep(image));
  private readonly progress: ProgressPublisher;

  constructor(
    private readonly core: Core,
    private readonly parts: ExecutionParts,
    readonly claim: Claim,
    /** In the order of the case's roles. */
    private readonly taken: LeasedDevice[],
  ) {
    const { index, name, attempts: attempt, runId } = claim.row;
    this.progress = new ProgressPublisher(core.bus, runId, {
      index,
      name,
      attempt,
      device: taken[0]?.name ?? "",
    });
    this.lost = AbortSignal.any(taken.map(({ signal }) => signal));
    this.kind = { phone: taken.every(({ phone }) => phone), own: taken.some(({ own }) => own) };
  }

  /** With `cutOff`, the case may start again elsewhere. */
  stop(cause: Message, cutOff = false): void {
    this.halted ??= { cause, cutOff };
    this.halt.abort();
  }

  /** It never throws. */
  async run(): Promise<AttemptOutcome> {
    const { lost, claim } = this;
    this.startClock();
    const lose = (): void => this.stop(reasonOf(lost.reason), true);
    lost.addEventListener("abort", lose);
    if (lost.aborted) lose();
    if (claim.run.reason) this.stop(causeOf(whyOf(claim.run)));

    const played = await this.play().catch((error: unknown) => {
      if (isOutage(error)) this.stop(message("case.database-lost"), true);
      if (isDiskFull(error)) this.stop(message("server.disk-full"), true);
      return errorResult(claim.row.name, because(reasonOf(error)));
    });
    clearTimeout(this.timer);
    lost.removeEventListener("abort", lose);
    const ending = await this.endingOf(played);
    this.progress.end();
    return ending;
  }

  private async play(): Promise<CaseResult> {
    const { run, row } = this.claim;
    const { record: mode = "read-write", strict, timeoutSeconds, tokenBudget } = requestOf(run);
    const plan = await planAttempt(this.core.db, this.parts, this.claim, this.kind);
    const models = await this.parts.modelSettings.models();
    this.halt.signal.throwIfAborted();
    const roles = plan.testCase.devices ?? [];
    if (roles.length > 1) {
      const names = this.taken.map(({ name }) => name);
      this.progress.assignRoles(roles, names, scriptOf(plan.suite, plan.testCase));
    }
    // All are waited for, so that none is still opening when it is given back.
    const opening = this.taken.map((one) => this.open(one));
    await Promise.allSettled(opening);
    const [device, ...otherDevices] = (await Promise.all(opening)) as [Device, ...Device[]];
    const [slot, origin] = [slotOf(row.caseId, this.kind.phone), { runId: run.id, runIndex: row.index }];
    const services = createServices({
      device,
      otherDevices,
      devicesLost: this.lost,
      http: this.parts.allowList.http,
      accounts: { take: (wanted, signal) => this.takeAccounts(wanted, signal) },
      recordings: await this.parts.recordings.open(slot, { mode, strict }, origin),
      baselines: this.parts.baselines.of(run.suiteId, { ...origin, caseId: row.caseId, caseName: row.name }),
      memory: this.parts.memory.of(run.projectId),
      models: models && metered(models, this.core.db, run.id, tokenBudget),
      settings: {
        timeoutMs: timeoutSeconds ? timeoutSeconds * 1_000 : undefined,
        watchMs: this.core.times.watchMs,
      },
      signal: this.halt.signal,
      onFrames: ({ a, b }) => void this.show(b ?? a).catch(() => undefined),
      onEvent: (event) => this.note(event),
    });
    return runCase(plan, services);
  }

  private open(taken: LeasedDevice): Promise<Device> {
    const troubled = (error: unknown): void => {
      if (!(error instanceof DeviceError) || this.troubles.has(taken)) return;
      // An app that cannot be reached, or a step that the device has no means for, is no fault of the device's.
      if (error.code !== "unreachable" && error.code !== "unsupported") this.troubles.set(taken, error);
    };
    return taken.open(requestOf(this.claim.run).reset ?? "relaunch").then(
      (device) => watched(device, troubled),
      (error: unknown) => {
        troubled(error);
        throw error;
      },
    );
  }

  /** The wait for accounts is no part of the case's time. */
  private async takeAccounts(wanted: AccountsWanted, signal: AbortSignal): Promise<HeldAccounts> {
    clearTimeout(this.timer);
    const held = await this.parts.accountLeases.take(wanted, signal, () =>
      this.progress.say(message("note.waiting-for-account")),
    );
    this.startClock();
    return held;
  }

  private startClock(): void {
    const limit = requestOf(this.claim.run).caseLimitSeconds ?? defaultCaseLimitSeconds;
    const overTime = message("case.over-time", { seconds: limit });
    this.timer = setTimeout(() => this.stop(overTime), limit * 1_000);
  }

  private note(event: StepEvent): void {
    this.begun ||= event.type === "step-started";
    this.progress.note(event);
    this.keeper.note(event);
  }

  private async show(coming: Frames["b"]): Promise<void> {
    // By the time that it comes, the case may have turned to another phone.
    const { role } = this.progress;
    const frame = await coming;
    if (!frame) return;
    const { image, ...facts } = frame;
    this.progress.show({ ...facts, file: await this.keep(image) }, role);
  }

  private async keep(image: Uint8Array): Promise<string> {
    const stored = this.stored.get(image) ?? this.parts.images.put(image);
    this.stored.set(image, stored);
    const file = await stored;
    this.images.add(file);
    return file;
  }

  private async endingOf(played: CaseResult): Promise<AttemptOutcome> {
    const { run, row } = this.claim;
    const { halted, troubles, begun } = this;
    const undecided = played.status === "error";
    const lost = halted
      ? halted.cutOff
      : [...troubles.values()].some(({ code }) => code === "lost" || !begun);
    const cutOff = undecided && lost ? (begun ? "during-steps" : "before-steps") : undefined;
    const result = {
      ...played,
      name: row.name,
      suite: run.suiteName,
      ...(undecided && halted && because(halted.cause)),
    };
    try {
      const kept = await this.keeper.finish(result, (file) => `/api/images/${file}`);
      await illustrateHeals(this.core.db, slotOf(row.caseId, this.kind.phone), kept).catch((err: unknown) =>
        this.core.log.error({ err, runId: run.id }, "A heal's frames could not be kept"),
      );
      return { result: kept.result, cutOff, trace: await packTrace(kept.trace), images: [...this.images] };
    } catch (error) {
      // The verdict stands even if the disk is full.
      this.core.log.error({ err: error, runId: run.id }, "A case's frames could not be stored");
      const why = isDiskFull(error) ? message("server.disk-full") : undefined;
      const warning = message("case.frames-not-stored", { why });
      const { warnings = [], warningMessages = [] } = result;
      return {
        result: {
          ...result,
          warnings: [...warnings, say(warning, "en")],
          warningMessages: [...warningMessages, warning],
        },
        cutOff,
      };
    }
  }
}
