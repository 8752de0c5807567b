import { isMessage, type Message, message } from "@tapproof/messages";
import { because } from "@tapproof/results";
import type { Core } from "../core.ts";
import type { Device } from "../database/generated/client.ts";
import { requestOf } from "../database/run-rows.ts";
import { groupBy } from "../group-by.ts";
import { assignDevices, isLane, roleTargetsOf, targetsServedBy } from "../planning/targets.ts";
import type { CaseQueue } from "./case-queue.ts";
import { errorResult } from "./judge.ts";

/** Longer than a portal's longest pause between tries, so that one coming back after a restart is in time. */
const defaultDeviceWaitSeconds = 45;

/** Ends the cases and runs that would otherwise wait for ever. Any number of servers may sweep at once. */
export class Sweeper {
  /** Since when each run's target has had no device. It is kept in memory, so that server downtime does not count. */
  private noDeviceSince = new Map<string, number>();

  constructor(
    private readonly core: Core,
    private readonly queue: CaseQueue,
  ) {
    core.lifetime.every(core.times.beatMs, "The sweep for stranded cases", () => this.sweep())();
  }

  private async sweep(): Promise<void> {
    const runs = await this.core.db.run.findMany({
      where: { status: { in: ["queued", "running"] } },
      select: { id: true, request: true, startedAt: true },
    });
    if (runs.length === 0) return;
    await this.closeOrphans();
    for (const run of runs) {
      const limit = requestOf(run).runLimitSeconds;
      if (!limit || !run.startedAt || Date.now() - run.startedAt.getTime() < limit * 1_000) continue;
      await this.queue.stop(run.id, message("run.over-time", { seconds: limit }));
    }
    await this.endThoseWithoutDevice(new Map(runs.map((run) => [run.id, requestOf(run).deviceWaitSeconds])));
  }

  private async closeOrphans(): Promise<void> {
    const orphans = await this.core.db.$queryRaw<{ id: number; runId: string; name: string }[]>`
      SELECT a.id, c."runId", c.name FROM "Attempt" a JOIN "RunCase" c ON c.id = a."runCaseId"
      WHERE a.status = 'running' AND NOT EXISTS (SELECT 1 FROM "Lease" WHERE epoch = a.epoch)`;
    for (const { id, runId, name } of orphans) {
      const result = errorResult(name, because(message("case.server-lost")));
      await this.queue.settle(runId, id, { result, cutOff: "during-steps" });
    }
  }

  /** A case may wait for a busy device for as long as it takes, but not for one that is away or unhealthy. */
  private async endThoseWithoutDevice(waits: Map<string, number | undefined>): Promise<void> {
    const { db } = this.core;
    const queued = await db.runCase.groupBy({ by: ["runId", "target"], where: { status: "queued" } });
    const wanting = queued.filter(({ runId, target }) => waits.has(runId) && !isLane(target));
    if (wanting.length === 0) return this.noDeviceSince.clear();

    const devices = await db.device.findMany({ where: { tokenHash: { not: null } } });
    const up = devices.filter(({ serverId, checked }) => serverId && checked);
    const byServer = [...groupBy(up, ({ serverId }) => serverId ?? undefined).values()];
    const before = this.noDeviceSince;
    this.noDeviceSince = new Map();
    for (const { runId, target } of wanting) {
      const roleTargets = roleTargetsOf(target);
      if (byServer.some((theirs) => assignDevices(roleTargets, theirs))) continue;
      const key = `${runId} ${target}`;
      const since = before.get(key) ?? performance.now();
      this.noDeviceSince.set(key, since);
      const seconds = waits.get(runId) ?? defaultDeviceWaitSeconds;
      const exist = assignDevices(roleTargets, devices) !== undefined;
      if (exist && performance.now() - since < seconds * 1_000) continue;
      const theirs = devices.filter((device) =>
        targetsServedBy(device).some((one) => roleTargets.includes(one)),
      );
      const states = assignDevices(roleTargets, up)
        ? message("queue.devices-apart")
        : statesOf(theirs.filter((one) => !up.includes(one)));
      const cause = exist
        ? message("queue.no-device", { count: roleTargets.length, seconds, states })
        : message("queue.device-removed");
      await this.queue.giveUp(runId, target, cause);
    }
  }
}

function statesOf(devices: Device[]): Message {
  const parts = devices.slice(0, 3).map(({ name: device, serverId, trouble, troubleMessage }) =>
    serverId
      ? message("queue.device-not-ready", {
          device,
          trouble: isMessage(troubleMessage) ? troubleMessage : (trouble ?? undefined),
        })
      : message("queue.device-away", { device }),
  );
  return message("sentences", { parts });
}
