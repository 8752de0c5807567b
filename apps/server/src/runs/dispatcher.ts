import { setTimeout as sleep } from "node:timers/promises";
import { type Message, message } from "@tapproof/messages";
import { causeOf } from "@tapproof/results";
import type { Core } from "../core.ts";
import type { Fleet, Taken } from "../devices/fleet.ts";
import { workWaiting } from "../devices/topics.ts";
import { Execution } from "./execute.ts";
import type { Ending } from "./judge.ts";
import type { Claim, Ledger } from "./ledger.ts";
import { type Line, Parties } from "./parties.ts";
import type { ExecutionParts } from "./parts.ts";
import { whyOf } from "./rows.ts";
import { isLane, seatsOf, targetsServedBy } from "./targets.ts";
import { runStopped } from "./topics.ts";

const holder = "a run";
const settleTries = 5;

/** Deals queued cases out to the devices whose sockets this server holds, and to its own browsers. */
export class Dispatcher {
  private readonly drivers = new Map<Promise<unknown>, Taken[]>();
  private readonly executions = new Set<Execution>();
  private readonly wake: () => void;
  private parties: Parties;
  private stopping = false;

  constructor(
    private readonly core: Core,
    private readonly parts: ExecutionParts & { fleet: Fleet; ledger: Ledger },
  ) {
    const { bus, lifetime, times } = core;
    lifetime.onStop(() => this.drain());
    const wake = lifetime.every(times.beatMs, "Dealing cases out", () => this.deal());
    lifetime.every(times.beatMs, "Looking for stopped runs", () => this.heedStoppedRuns());
    this.wake = wake;
    this.parties = new Parties(parts.fleet);
    parts.fleet.onFree = wake;
    bus.on(workWaiting, wake);
    bus.on(runStopped, ({ runId, cause }) => this.stopRun(runId, cause));
    wake();
  }

  private async deal(): Promise<void> {
    const { fleet } = this.parts;
    const groups = await this.core.db.runCase.groupBy({
      by: ["target"],
      where: { status: "queued" },
      _count: true,
      _min: { id: true },
      orderBy: { _min: { id: "asc" } },
    });
    const lines = groups.map(
      ({ target, _count, _min }): Line => ({ target, count: _count, oldest: _min.id ?? 0 }),
    );
    const stations = [...fleet.gateway.stations.values()];
    // A live session may keep a device for hours, so no other is kept idle to go with it.
    const driven = new Set([...this.drivers.values()].flat().map(({ station }) => station));
    const usable = stations.filter((one) => one.ready || (driven.has(one) && one.link.connected));
    const parties = new Parties(fleet, lines, usable);
    this.parties = parties;
    for (const party of parties.waiting) {
      const taken = await parties.gather(party, holder);
      if (taken) this.drive(taken, () => [party.target]);
    }

    const waiting = new Map(lines.map((line) => [line.target, { ...line }]));
    const lineFor = (targets: string[], taking?: number): Line | undefined => {
      const bar = parties.barFor(targets, taking) ?? Number.POSITIVE_INFINITY;
      return targets
        .map((target) => waiting.get(target))
        .find((line) => line && line.count > 0 && line.oldest < bar);
    };
    for (const station of stations) {
      const line = station.ready && lineFor(targetsServedBy(station.registration));
      const taken = line && (await fleet.takeStation(station, holder));
      if (!taken) continue;
      line.count--;
      this.drive([taken], () => (station.link.connected ? targetsServedBy(station.registration) : []));
    }
    for (const { target: lane } of lines.filter(
      ({ target }) => isLane(target) && seatsOf(target).length === 1,
    )) {
      const taken = lineFor([lane], 1) && (await fleet.takeBrowser(lane, holder, "runs"));
      if (taken) this.drive([taken], () => [lane]);
    }
  }

  /** Runs cases on a device for as long as there are any, and it stays sound. Several devices run one, and part. */
  private drive(taken: Taken[], targets: () => string[]): void {
    const together = taken.length > 1;
    const name = taken.map(({ name }) => name).join(" + ");
    const epoch = taken[0]?.epoch ?? 0;
    let troubles: ReadonlyMap<Taken, Error> = new Map();
    const work = async (): Promise<void> => {
      while (!this.stopping && !taken.some(({ signal }) => signal.aborted)) {
        const bar = together ? undefined : this.parties.barFor(targets());
        const claim = await this.parts.ledger.claim(targets(), name, epoch, bar);
        if (!claim) return;
        // The devices that were kept for it may go on.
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
      .then(() => Promise.all(taken.map((one) => one.release(troubles.get(one)?.message))))
      .finally(() => this.drivers.delete(driver));
    this.drivers.set(driver, taken);
  }

  /** A verdict is worth keeping through a short outage of the database. */
  private async settle({ run, attemptId }: Claim, ending: Ending): Promise<void> {
    for (let tries = 1; ; tries++) {
      try {
        return await this.parts.ledger.settle(run.id, attemptId, ending);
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

  /** For a message that was lost, or that came between a claim and its start. */
  private async heedStoppedRuns(): Promise<void> {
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
    // It repeats for a case whose claim was under way.
    const timer = setInterval(cut, Math.max(this.core.times.drainMs, 10));
    await Promise.all(this.drivers.keys()).finally(() => clearInterval(timer));
  }
}
