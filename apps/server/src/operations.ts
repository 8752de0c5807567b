import type { AuditLog } from "./audit/audit-log.ts";
import { AutomaticBackups } from "./backup/automatic.ts";
import { Backups } from "./backup/backups.ts";
import { serveLocalEndpoint } from "./backup/local-endpoint.ts";
import { backupRoutes } from "./backup/routes.ts";
import type { Core } from "./core.ts";
import type { Api } from "./http/api.ts";
import type { Images } from "./images/images.ts";
import { Metrics } from "./metrics/metrics.ts";
import { metricsRoutes } from "./metrics/routes.ts";
import { Retention } from "./retention/retention.ts";
import { retentionRoutes } from "./retention/routes.ts";

/** Backups, retention and metrics: the services for the server's operator. */
export interface Operations {
  backups: Backups;
  automaticBackups: AutomaticBackups;
  retention: Retention;
  metrics: Metrics;
}

export async function startOperations(core: Core, images: Images): Promise<Operations> {
  const backups = new Backups(core, images.store);
  await serveLocalEndpoint(core, backups);
  const retention = new Retention(core, images);
  await retention.start();
  return {
    backups,
    automaticBackups: new AutomaticBackups(core, backups),
    retention,
    metrics: new Metrics(core),
  };
}

export function operationRoutes(
  app: Api,
  { operations, audit }: { operations: Operations; audit: AuditLog },
): void {
  backupRoutes(app, operations.backups, audit);
  retentionRoutes(app, operations.retention);
  metricsRoutes(app, operations.metrics);
}
