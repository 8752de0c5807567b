import { z } from "zod";
import { version } from "../../../../package.json";
import type { Core } from "../core.ts";
import type { Api } from "./api.ts";
import { open, viewer } from "./route.ts";

const healthSchema = z.object({ status: z.literal("ok"), version: z.string() });

export function aboutRoutes(app: Api, { database }: Core): void {
  app.get(
    "/api/health",
    open("Whether the server and its database are up", { response: healthSchema }),
    async () => {
      await database.sql("SELECT 1");
      return { status: "ok" as const, version };
    },
  );
  app.get("/api/openapi.json", viewer("This document"), () => app.swagger());
}
