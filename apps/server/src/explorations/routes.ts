import { pageOf, pageQuerySchema, idParamsSchema as params } from "@tapproof/api/basics";
import {
  explorationSummarySchema,
  startExplorationSchema,
  storedExplorationSchema,
} from "@tapproof/api/explorations";
import { z } from "zod";
import { adminOf } from "../http/access.ts";
import type { Api } from "../http/api.ts";
import type { Explorations } from "./explorations.ts";

const [viewer, tester] = [{ role: "viewer" }, { role: "tester" }] as const;
const one = { 200: storedExplorationSchema };
const nothing = { 200: z.object({}) };

export function explorationRoutes(app: Api, explorations: Explorations): void {
  app.post(
    "/api/projects/:id/explorations",
    {
      config: tester,
      schema: { summary: "Start exploring an app", params, body: startExplorationSchema, response: one },
    },
    ({ params, body, caller }) =>
      explorations.start(params.id, { ...body, admin: adminOf(caller) }, caller.name),
  );
  app.get(
    "/api/projects/:id/explorations",
    {
      config: viewer,
      schema: {
        summary: "List a project's explorations, newest first",
        params,
        querystring: pageQuerySchema,
        response: { 200: pageOf(explorationSummarySchema) },
      },
    },
    ({ params, query }) => explorations.list(params.id, query),
  );
  app.get(
    "/api/explorations/:id",
    {
      config: viewer,
      schema: { summary: "Get an exploration, as far as it has come", params, response: one },
    },
    ({ params }) => explorations.get(params.id),
  );
  app.post(
    "/api/explorations/:id/stop",
    {
      config: tester,
      schema: { summary: "Stop an exploration, and keep what it has found", params, response: nothing },
    },
    ({ params }) => explorations.stop(params.id).then(() => ({})),
  );
  app.delete(
    "/api/explorations/:id",
    { config: tester, schema: { summary: "Delete an exploration", params, response: nothing } },
    ({ params }) => explorations.remove(params.id).then(() => ({})),
  );
}
