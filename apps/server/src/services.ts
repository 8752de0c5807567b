import { AllowList } from "./allow-list/allow-list.ts";
import { nameHostsInUse } from "./allow-list/hosts-in-use.ts";
import { AuditLog } from "./audit/audit-log.ts";
import { AutomaticBackups } from "./backup/automatic.ts";
import { Backups } from "./backup/backups.ts";
import { serveLocalEndpoint } from "./backup/local-endpoint.ts";
import { BaselineStore } from "./baselines/baselines.ts";
import type { Core } from "./core.ts";
import { AppiumDevices } from "./devices/appium.ts";
import { Fleet } from "./devices/fleet.ts";
import { Leases } from "./devices/leases.ts";
import { DeviceRegistry } from "./devices/registry.ts";
import { Explorations } from "./explorations/explorations.ts";
import { Images } from "./images/images.ts";
import { openImageStore } from "./images/store.ts";
import { AccountLeases } from "./library/account-leases.ts";
import { AccountPools } from "./library/account-pools.ts";
import { Flows } from "./library/flows.ts";
import { Live } from "./live/live.ts";
import { MemoryStore } from "./memory/memory.ts";
import { Metrics } from "./metrics/metrics.ts";
import { Deliveries } from "./notifications/deliveries.ts";
import { Notifications } from "./notifications/notifications.ts";
import { startAccounts } from "./people/accounts.ts";
import { Example } from "./projects/example.ts";
import { Projects } from "./projects/projects.ts";
import { RecordingStore } from "./recordings/recordings.ts";
import { Reviews } from "./recordings/reviews.ts";
import { Retention } from "./retention/retention.ts";
import { CaseQueue } from "./runs/case-queue.ts";
import { Dispatcher } from "./runs/dispatcher.ts";
import { RunEventStreams } from "./runs/event-streams.ts";
import { Results } from "./runs/results.ts";
import { Runs } from "./runs/runs.ts";
import { Sweeper } from "./runs/sweeper.ts";
import { Schedules } from "./schedules/schedules.ts";
import { Environments } from "./settings/environments.ts";
import { ModelSettings } from "./settings/model-settings.ts";
import { SecretCipher } from "./settings/secret-cipher.ts";
import { Cases } from "./suites/cases.ts";
import { Suites } from "./suites/suites.ts";
import { Triage } from "./triage/triage.ts";

/** Each part is given those before it that it needs. They stop in the reverse order. */
export async function startServices(core: Core) {
  const audit = new AuditLog(core);
  const accounts = startAccounts(core);
  const cipher = await SecretCipher.start(core);

  const environments = new Environments(core, cipher);
  await environments.sealPlainSecrets();

  const modelSettings = new ModelSettings(core, cipher);

  const allowList = new AllowList(core);
  await nameHostsInUse(core.db, environments, allowList.named);

  const projects = await Projects.open(core);
  const suites = new Suites(core);
  const accountPools = new AccountPools(core.db, cipher, core.workers);
  const example = new Example(core, suites, allowList);

  const images = new Images(core, await openImageStore(core.options));
  const backups = new Backups(core, images.store);
  await serveLocalEndpoint(core, backups);
  const retention = new Retention(core, images);
  await retention.start();
  const automaticBackups = new AutomaticBackups(core, backups);
  const metrics = new Metrics(core);

  const devices = await DeviceRegistry.open(core);
  const fleet = new Fleet(core, await Leases.start(core), allowList);
  const appium = new AppiumDevices(core, { devices, fleet, cipher, allowList });

  const parts = {
    accountLeases: new AccountLeases(core, fleet.leases),
    queue: new CaseQueue(core),
    fleet,
    recordings: new RecordingStore(core.db),
    memory: new MemoryStore(core.db),
    baselines: new BaselineStore(core.db),
    cipher,
    environments,
    modelSettings,
    allowList,
    accountPools,
    example,
    images,
  };
  const results = new Results(core.db);
  const eventStreams = new RunEventStreams(core, results);
  new Sweeper(core, parts.queue);
  new Dispatcher(core, parts);
  const runs = new Runs(core, parts);

  return {
    ...parts,
    core,
    devices,
    appium,
    runs,
    results,
    eventStreams,
    audit,
    accounts,
    projects,
    suites,
    backups,
    automaticBackups,
    retention,
    metrics,
    cases: new Cases(core),
    flows: new Flows(core.db, core.workers),
    reviews: new Reviews(core.db),
    live: new Live(core, parts),
    explorations: new Explorations(core, parts),
    triage: new Triage(core, { runs, results }),
    schedules: new Schedules(core, runs),
    notifications: new Notifications(core, cipher, allowList, await Deliveries.start(core, parts)),
  };
}

export type Services = Awaited<ReturnType<typeof startServices>>;
