import { retentionSchema, storageSchema } from "@tapproof/api/operations";
import { z } from "zod";
import type { Api } from "../http/api.ts";
import type { Retention } from "./retention.ts";

export function retentionRoutes(app: Api, retention: Retention): void {
  const config = { role: "admin" } as const;
  const response = { 200: retentionSchema };
  app.get(
    "/api/settings/retention",
    { config, schema: { summary: "How long things are kept", response } },
    () => retention.rule(),
  );
  app.put(
    "/api/settings/retention",
    { config, schema: { summary: "Set how long things are kept", body: retentionSchema, response } },
    (request) => retention.setRule(request.body),
  );
  app.get(
    "/api/storage",
    { config, schema: { summary: "How much is stored, and where", response: { 200: storageSchema } } },
    () => retention.figures(),
  );
  app.post(
    "/api/storage/clean-up",
    { config, schema: { summary: "Start deleting what is too old", response: { 202: z.object({}) } } },
    async (_, reply) => {
      await retention.sweepSoon();
      return reply.code(202).send({});
    },
  );
}
