import type { Core } from "../core.ts";
import { AppiumDevices } from "../devices/appium.ts";
import { Fleet } from "../devices/fleet.ts";
import { Leases } from "../devices/leases.ts";
import { DeviceRegistry } from "../devices/registry.ts";
import { AccountLeases } from "../library/account-leases.ts";
import { CaseQueue } from "./case-queue.ts";
import { Dispatcher } from "./dispatcher.ts";
import { RunEventStreams } from "./event-streams.ts";
import type { ExecutionParts } from "./parts.ts";
import { Results } from "./results.ts";
import { Runs } from "./runs.ts";
import { Sweeper } from "./sweeper.ts";

export interface Running {
  devices: DeviceRegistry;
  appium: AppiumDevices;
  fleet: Fleet;
  accountLeases: AccountLeases;
  runs: Runs;
  results: Results;
  eventStreams: RunEventStreams;
}

/** Starts what it takes to run cases. */
export async function startRunning(
  core: Core,
  given: Omit<ExecutionParts, "accountLeases">,
): Promise<Running> {
  const devices = await DeviceRegistry.open(core);
  const fleet = new Fleet(core, await Leases.start(core), given.allowList);
  const appium = new AppiumDevices(core, { ...given, devices, fleet });
  const accountLeases = new AccountLeases(core, fleet.leases);
  const parts = { ...given, accountLeases };
  const queue = new CaseQueue(core);
  const results = new Results(core.db);
  const eventStreams = new RunEventStreams(core, results);
  new Sweeper(core, queue);
  new Dispatcher(core, { ...parts, fleet, queue });
  return {
    devices,
    appium,
    fleet,
    accountLeases,
    runs: new Runs(core, { ...parts, fleet, queue }),
    results,
    eventStreams,
  };
}
