import { retentionSchema, storageSchema } from "@tapproof/api/operations";
import { z } from "zod";
import type { Api } from "../http/api.ts";
import { admin } from "../http/route.ts";
import type { Retention } from "./retention.ts";

export function retentionRoutes(app: Api, retention: Retention): void {
  const response = retentionSchema;
  app.get("/api/settings/retention", admin("How long things are kept", { response }), () => retention.rule());
  app.put(
    "/api/settings/retention",
    admin("Set how long things are kept", { body: retentionSchema, response }),
    (request) => retention.setRule(request.body),
  );
  app.get("/api/storage", admin("How much is stored, and where", { response: storageSchema }), () =>
    retention.figures(),
  );
  app.post(
    "/api/storage/clean-up",
    {
      config: { role: "admin" },
      schema: { summary: "Start deleting what is too old", response: { 202: z.object({}) } },
    },
    async (_, reply) => {
      await retention.sweepSoon();
      return reply.code(202).send({});
    },
  );
}
