import { idParamsSchema as params } from "@tapproof/api/basics";
import {
  explorationSummarySchema,
  startExplorationSchema,
  storedExplorationSchema,
} from "@tapproof/api/explorations";
import { z } from "zod";
import { adminOf } from "../http/access.ts";
import type { Api } from "../http/api.ts";
import { paged, tester, viewer } from "../http/route.ts";
import type { Explorations } from "./explorations.ts";

const nothing = z.object({});

export function explorationRoutes(app: Api, explorations: Explorations): void {
  app.post(
    "/api/projects/:id/explorations",
    tester("Start exploring an app", {
      params,
      body: startExplorationSchema,
      response: storedExplorationSchema,
    }),
    ({ params, body, caller }) =>
      explorations.start(params.id, { ...body, admin: adminOf(caller) }, caller.name),
  );
  app.get(
    "/api/projects/:id/explorations",
    viewer("List a project's explorations, newest first", { params, ...paged(explorationSummarySchema) }),
    ({ params, query }) => explorations.list(params.id, query),
  );
  app.get(
    "/api/explorations/:id",
    viewer("Get an exploration, as far as it has come", { params, response: storedExplorationSchema }),
    ({ params }) => explorations.get(params.id),
  );
  app.post(
    "/api/explorations/:id/stop",
    tester("Stop an exploration, and keep what it has found", { params, response: nothing }),
    ({ params }) => explorations.stop(params.id).then(() => ({})),
  );
  app.delete(
    "/api/explorations/:id",
    tester("Delete an exploration", { params, response: nothing }),
    ({ params }) => explorations.remove(params.id).then(() => ({})),
  );
}
