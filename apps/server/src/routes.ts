import { allowListRoutes, nameHostsOnSaving } from "./allow-list/routes.ts";
import { auditRoutes } from "./audit/routes.ts";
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
import { notificationRoutes } from "./notifications/routes.ts";
import { operationRoutes } from "./operations.ts";
import { peopleRoutes } from "./people/routes.ts";
import { projectRoutes } from "./projects/routes.ts";
import { recordingRoutes, reviewRoutes } from "./recordings/routes.ts";
import { htmlReportRoute } from "./runs/html-report.ts";
import { runRoutes } from "./runs/routes.ts";
import { videoRoute } from "./runs/video.ts";
import { scheduleRoutes } from "./schedules/routes.ts";
import type { Services } from "./services.ts";
import { settingsRoutes } from "./settings/routes.ts";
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
  settingsRoutes(app, services);

  aboutRoutes(app, core);

  projectRoutes(app, services.projects, services.example);
  await suiteRoutes(app, services.suites, services.exchange.readUpload);
  caseRoutes(app, services.cases);
  dataRowRoutes(app, services.exchange.readRows);
  flowRoutes(app, services.flows);
  accountPoolRoutes(app, services.accountPools);
  await exchangeRoutes(app, services.exchange);

  allowListRoutes(app, services.allowList);
  scheduleRoutes(app, services.schedules);
  notificationRoutes(app, core, services.notifications);

  imageRoutes(app, services.images);
  operationRoutes(app, services);

  deviceRoutes(app, services.devices);
  appiumRoutes(app, services.appium);
  portalRoute(app, services.fleet.gateway);
  runRoutes(app, services);
  explorationRoutes(app, services.explorations);
  triageRoutes(app, services.triage);
  insightRoutes(app, services.insight);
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
