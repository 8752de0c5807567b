import { setTimeout as sleep } from "node:timers/promises";
import { type Message, type MessageError, message } from "@tapproof/messages";
import { causeOf } from "@tapproof/results";
import type { Core } from "../core.ts";
import { whyOf } from "../database/run-rows.ts";
import type { Fleet, LeasedDevice } from "../devices/fleet.ts";
import { runHolder } from "../devices/leases.ts";
import { workWaiting } from "../devices/topics.ts";
import { isLane, roleTargetsOf, targetsServedBy } from "../planning/targets.ts";
import type { CaseQueue, Claim } from "./case-queue.ts";
import { Execution } from "./execute.ts";
import type { AttemptOutcome } from "./judge.ts";
import { type Backlog, MultiDeviceCases } from "./multi-device.ts";
import type { ExecutionParts } from "./parts.ts";
import { runStopped } from "./topics.ts";

const settleTries = 5;

/** Gives queued cases to the devices that are connected to this server, and to its own browsers. */
export class Dispatcher {
  private readonly drivers = new Map<Promise<unknown>, LeasedDevice[]>();
  private readonly executions = new Set<Execution>();
  private readonly wake: () => void;
  private multiDevice: MultiDeviceCases;
  private stopping = false;

  constructor(
    private readonly core: Core,
    private readonly parts: ExecutionParts & { fleet: Fleet; queue: CaseQueue },
  ) {
    const { bus, lifetime, times } = core;
    lifetime.onStop(() => this.drain());
    this.wake = lifetime.every(times.beatMs, "Dealing cases out", () => this.dispatch());
    lifetime.every(times.beatMs, "Looking for stopped runs", () => this.stopStoppedRuns());
    this.multiDevice = new MultiDeviceCases(parts.fleet);
    parts.fleet.onFree = this.wake;
    bus.on(workWaiting, this.wake);
    bus.on(runStopped, ({ runId, cause }) => this.stopRun(runId, cause));
    this.wake();
  }

  private async dispatch(): Promise<void> {
    const { fleet } = this.parts;
    const groups = await this.core.db.runCase.groupBy({
      by: ["target"],
      where: { status: "queued" },
      _count: true,
      _min: { id: true },
      orderBy: { _min: { id: "asc" } },
    });
    const backlogs = groups.map(
      ({ target, _count, _min }): Backlog => ({ target, count: _count, oldest: _min.id ?? 0 }),
    );
    const connections = [...fleet.gateway.connections.values()];
    // A live session may keep a device for hours, so no other is kept idle to go with it.
    const driven = new Set([...this.drivers.values()].flat().map(({ connection }) => connection));
    const usable = connections.filter((one) => one.ready || (driven.has(one) && one.link.connected));
    const multiDevice = new MultiDeviceCases(fleet, backlogs, usable);
    this.multiDevice = multiDevice;
    for (const waitingCase of multiDevice.waiting) {
      const taken = await multiDevice.takeAll(waitingCase, runHolder);
      if (taken) this.drive(taken, () => [waitingCase.target]);
    }

    const waiting = new Map(backlogs.map((backlog) => [backlog.target, { ...backlog }]));
    const backlogFor = (targets: string[], taking?: number): Backlog | undefined => {
      const before = multiDevice.blockedFrom(targets, taking) ?? Number.POSITIVE_INFINITY;
      return targets
        .map((target) => waiting.get(target))
        .find((backlog) => backlog && backlog.count > 0 && backlog.oldest < before);
    };
    for (const connection of connections) {
      const backlog = connection.ready && backlogFor(targetsServedBy(connection.registration));
      const taken = backlog && (await fleet.takeConnected(connection, runHolder));
      if (!taken) continue;
      backlog.count--;
      this.drive([taken], () => (connection.link.connected ? targetsServedBy(connection.registration) : []));
    }
    for (const { target: lane } of backlogs.filter(
      ({ target }) => isLane(target) && roleTargetsOf(target).length === 1,
    )) {
      const taken = backlogFor([lane], 1) && (await fleet.takeBrowser(lane, runHolder, "runs"));
      if (taken) this.drive([taken], () => [lane]);
    }
  }

  /** Runs cases on a device until none is left or it has trouble. Several devices run one case, and are released. */
  private drive(taken: LeasedDevice[], targets: () => string[]): void {
    const together = taken.length > 1;
    const name = taken.map(({ name }) => name).join(" + ");
    const epoch = taken[0]?.epoch ?? 0;
    let troubles: ReadonlyMap<LeasedDevice, MessageError> = new Map();
    const work = async (): Promise<void> => {
      while (!this.stopping && !taken.some(({ signal }) => signal.aborted)) {
        const before = together ? undefined : this.multiDevice.blockedFrom(targets());
        const claim = await this.parts.queue.claim(targets(), name, epoch, before);
        if (!claim) return;
        // Other devices that were held back for this case may now take work.
        if (together) this.wake();
        const execution = new Execution(this.core, this.parts, claim, taken);
        this.executions.add(execution);
        const ending = await execution.run();
        this.executions.delete(execution);
        await this.settle(claim, ending);
        troubles = execution.troubles;
        if (together || troubles.size > 0) return;
      }
    };
    // An attempt that is left open is found by the sweep, once its lease is gone.
    const driver: Promise<unknown> = work()
      .catch((error: unknown) => {
        this.core.log.error({ err: error, device: name }, "A case could not be dealt or stored");
        return this.pause();
      })
      .then(() => Promise.all(taken.map((one) => one.release(troubles.get(one)?.reason))))
      .finally(() => this.drivers.delete(driver));
    this.drivers.set(driver, taken);
  }

  /** Stores an attempt's outcome, retrying through a short outage of the database. */
  private async settle({ run, attemptId }: Claim, ending: AttemptOutcome): Promise<void> {
    for (let tries = 1; ; tries++) {
      try {
        return await this.parts.queue.settle(run.id, attemptId, ending);
      } catch (error) {
        if (tries === settleTries || this.stopping) throw error;
        await this.pause();
      }
    }
  }

  private pause(): Promise<void> {
    return sleep(this.stopping ? 0 : this.core.times.beatMs / 2);
  }

  private stopRun(runId: string, cause: Message): void {
    for (const execution of this.executions) if (execution.claim.run.id === runId) execution.stop(cause);
  }

  /** Covers a stop message that was lost, or that came between a claim and its start. */
  private async stopStoppedRuns(): Promise<void> {
    if (this.executions.size === 0) return;
    const stopped = await this.core.db.run.findMany({
      where: { status: "running", reason: { not: null } },
      select: { id: true, reason: true, cause: true },
    });
    for (const run of stopped) this.stopRun(run.id, causeOf(whyOf(run)));
  }

  private async drain(): Promise<void> {
    this.stopping = true;
    const cut = (): void => {
      for (const execution of this.executions) execution.stop(message("case.server-stopped"), true);
    };
    // The cut repeats, to catch a case that was still being claimed.
    const timer = setInterval(cut, Math.max(this.core.times.drainMs, 10));
    await Promise.all(this.drivers.keys()).finally(() => clearInterval(timer));
  }
}
