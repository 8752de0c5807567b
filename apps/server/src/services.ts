import { AllowList } from "./allow-list/allow-list.ts";
import { nameHostsInUse } from "./allow-list/hosts-in-use.ts";
import { AuditLog } from "./audit/audit-log.ts";
import { BaselineStore } from "./baselines/baselines.ts";
import type { Core } from "./core.ts";
import { startExchange } from "./exchange/start.ts";
import { Explorations } from "./explorations/explorations.ts";
import { Images } from "./images/images.ts";
import { openImageStore } from "./images/store.ts";
import { startInsight } from "./insight/start.ts";
import { AccountPools } from "./library/account-pools.ts";
import { Flows } from "./library/flows.ts";
import { Live } from "./live/live.ts";
import { MemoryStore } from "./memory/memory.ts";
import { Notifications } from "./notifications/notifications.ts";
import { startOperations } from "./operations.ts";
import { startAccounts } from "./people/accounts.ts";
import { Example } from "./projects/example.ts";
import { Projects } from "./projects/projects.ts";
import { RecordingStore } from "./recordings/recordings.ts";
import { Reviews } from "./recordings/reviews.ts";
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
  const cases = new Cases(core);
  const flows = new Flows(core.db, core.workers);
  const accountPools = new AccountPools(core.db, cipher, core.workers);
  const example = new Example(core, suites, allowList);

  const images = new Images(core, await openImageStore(core.options));
  const operations = await startOperations(core, images);

  const [recordings, memory] = [new RecordingStore(core.db), new MemoryStore(core.db)];
  const baselines = new BaselineStore(core.db);
  const given = {
    baselines,
    recordings,
    memory,
    cipher,
    environments,
    modelSettings,
    allowList,
    accountPools,
    example,
  };
  const running = await startRunning(core, { ...given, images });
  const live = new Live(core, { ...given, ...running, images });

  const explorations = new Explorations(core, { ...given, ...running, images });

  const exchange = startExchange(core, { suites, images, recordings, results: running.results });

  const triage = new Triage(core, running);
  const insight = startInsight(core, { results: running.results, modelSettings, triage });

  const schedules = new Schedules(core, running.runs);
  const notifications = await Notifications.start(core, cipher, allowList);

  return {
    accountPools,
    accounts,
    ...running,
    allowList,
    audit,
    baselines,
    cases,
    core,
    environments,
    exchange,
    example,
    explorations,
    flows,
    images,
    insight,
    live,
    memory,
    recordings,
    reviews: new Reviews(core.db),
    modelSettings,
    notifications,
    projects,
    schedules,
    operations,
    cipher,
    suites,
    triage,
  };
}

export type Services = Awaited<ReturnType<typeof startServices>>;
