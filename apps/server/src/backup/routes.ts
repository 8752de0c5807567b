import { backupQuerySchema } from "@tapproof/api/operations";
import type { AuditLog } from "../audit/audit-log.ts";
import type { Api } from "../http/api.ts";
import { admin } from "../http/route.ts";
import type { Backups } from "./backups.ts";
import { backupName } from "./names.ts";

export function backupRoutes(app: Api, backups: Backups, audit: AuditLog): void {
  app.get(
    "/api/backup",
    { ...admin("Download a backup", { querystring: backupQuerySchema }), exposeHeadRoute: false },
    async (request, reply) => {
      const archive = backups.stream(request.query.images === "true");
      audit.record(request, request.caller);
      return reply
        .type("application/gzip")
        .header("Content-Disposition", `attachment; filename="${backupName()}"`)
        .header("Cache-Control", "no-store")
        .send(archive);
    },
  );
}
