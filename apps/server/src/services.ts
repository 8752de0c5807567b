import { AllowList } from "./allow-list/allow-list.ts";
import { nameHostsInUse } from "./allow-list/hosts-in-use.ts";
import { AuditLog } from "./audit/audit-log.ts";
import { AutomaticBackups } from "./backup/automatic.ts";
import { Backups } from "./backup/backups.ts";
import { serveLocalEndpoint } from "./backup/local-endpoint.ts";
import { BaselineStore } from "./baselines/baselines.ts";
import type { Core } from "./core.ts";
import { Explorations } from "./explorations/explorations.ts";
import { Images } from "./images/images.ts";
import { openImageStore } from "./images/store.ts";
import { AccountPools } from "./library/account-pools.ts";
import { Flows } from "./library/flows.ts";
import { Live } from "./live/live.ts";
import { MemoryStore } from "./memory/memory.ts";
import { Metrics } from "./metrics/metrics.ts";
import { Notifications } from "./notifications/notifications.ts";
import { startAccounts } from "./people/accounts.ts";
import { Example } from "./projects/example.ts";
import { Projects } from "./projects/projects.ts";
import { RecordingStore } from "./recordings/recordings.ts";
import { Reviews } from "./recordings/reviews.ts";
import { Retention } from "./retention/retention.ts";
import { startRunning } from "./runs/start.ts";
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

  const parts = {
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
  const running = await startRunning(core, parts);

  return {
    ...parts,
    ...running,
    core,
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
    live: new Live(core, { ...parts, ...running }),
    explorations: new Explorations(core, { ...parts, ...running }),
    triage: new Triage(core, running),
    schedules: new Schedules(core, running.runs),
    notifications: await Notifications.start(core, cipher, allowList),
  };
}

export type Services = Awaited<ReturnType<typeof startServices>>;
