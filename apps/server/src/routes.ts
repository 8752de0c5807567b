import { allowListRoutes, nameHostsOnSaving } from "./allow-list/routes.ts";
import { auditRoutes } from "./audit/routes.ts";
import { backupRoutes } from "./backup/routes.ts";
import { baselineRoutes } from "./baselines/routes.ts";
import { appiumRoutes, deviceRoutes, portalRoute } from "./devices/routes.ts";
import { exchangeRoutes } from "./exchange/routes.ts";
import { explorationRoutes } from "./explorations/routes.ts";
import { aboutRoutes } from "./http/about-routes.ts";
import { guardRoutes } from "./http/access.ts";
import type { Api } from "./http/api.ts";
import { serveWebApp } from "./http/web-files.ts";
import { imageRoutes } from "./images/routes.ts";
import { insightRoutes } from "./insight/routes.ts";
import { accountPoolRoutes, dataRowRoutes, flowRoutes } from "./library/routes.ts";
import { pairingRoutes } from "./live/pairing-routes.ts";
import { liveRoutes } from "./live/routes.ts";
import { mcpRoutes } from "./mcp/routes.ts";
import { memoryRoutes } from "./memory/routes.ts";
import { metricsRoutes } from "./metrics/routes.ts";
import { notificationRoutes } from "./notifications/routes.ts";
import { peopleRoutes } from "./people/routes.ts";
import { projectRoutes } from "./projects/routes.ts";
import { recordingRoutes, reviewRoutes } from "./recordings/routes.ts";
import { retentionRoutes } from "./retention/routes.ts";
import { htmlReportRoute } from "./runs/html-report.ts";
import { runRoutes } from "./runs/routes.ts";
import { videoRoute } from "./runs/video.ts";
import { scheduleRoutes } from "./schedules/routes.ts";
import type { Services } from "./services.ts";
import { environmentRoutes, modelRoutes, priceRoutes, secretKeyRoutes } from "./settings/routes.ts";
import { caseRoutes } from "./suites/case-routes.ts";
import { suiteRoutes } from "./suites/routes.ts";
import { hideSecretsFromViewers } from "./suites/viewer-secrets.ts";
import { triageRoutes } from "./triage/routes.ts";

export async function addRoutes(app: Api, services: Services): Promise<void> {
  const { core } = services;
  await guardRoutes(app, services.accounts.callers);
  auditRoutes(app, services.audit);
  nameHostsOnSaving(app, services.allowList.named);
  hideSecretsFromViewers(app, core.db);
  peopleRoutes(app, services.accounts, services.audit);
  modelRoutes(app, services.modelSettings);
  priceRoutes(app, services.modelSettings);
  secretKeyRoutes(app, services.cipher);
  environmentRoutes(app, services.environments);

  aboutRoutes(app, core);

  projectRoutes(app, services.projects, services.example);
  await suiteRoutes(app, services.suites, core.workers);
  caseRoutes(app, services.cases);
  dataRowRoutes(app, core.workers);
  flowRoutes(app, services.flows);
  accountPoolRoutes(app, services.accountPools);
  await exchangeRoutes(app, core, services);

  allowListRoutes(app, services.allowList);
  scheduleRoutes(app, services.schedules);
  notificationRoutes(app, core, services.notifications);

  imageRoutes(app, services.images);
  backupRoutes(app, services.backups, services.audit);
  retentionRoutes(app, services.retention);
  metricsRoutes(app, services.metrics);

  deviceRoutes(app, services.devices);
  appiumRoutes(app, services.appium);
  portalRoute(app, services.fleet.gateway);
  runRoutes(app, services);
  explorationRoutes(app, services.explorations);
  triageRoutes(app, services.triage);
  insightRoutes(app, core.db, services);
  recordingRoutes(app, services.recordings);
  reviewRoutes(app, services.reviews);
  baselineRoutes(app, services.baselines);
  videoRoute(app, services);
  memoryRoutes(app, services.memory);
  liveRoutes(app, services.live);
  pairingRoutes(app, core);
  mcpRoutes(app, services);

  if (core.options.webFolder) htmlReportRoute(app, services, core.options.webFolder);
  if (core.options.webFolder) await serveWebApp(app, core.options.webFolder);
}
