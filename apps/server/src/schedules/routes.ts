import { idParamsSchema as params } from "@tapproof/api/basics";
import { runSummarySchema } from "@tapproof/api/runs";
import {
  firingSchema,
  previewSchema,
  scheduleChangeSchema,
  scheduleInputSchema,
  scheduleSchema,
  timingSchema,
} from "@tapproof/api/schedules";
import { adminOf } from "../http/access.ts";
import type { Api } from "../http/api.ts";
import { paged, tester, viewer } from "../http/route.ts";
import type { Schedules } from "./schedules.ts";

export function scheduleRoutes(app: Api, schedules: Schedules): void {
  const one = { params, response: scheduleSchema };

  app.get(
    "/api/schedule-times",
    viewer("The next times of a cron expression", { querystring: timingSchema, response: previewSchema }),
    async ({ query }) => schedules.preview(query),
  );

  app.get(
    "/api/projects/:id/schedules",
    viewer("A project's schedules", { params, ...paged(scheduleSchema), holdsSecrets: true }),
    ({ params, query }) => schedules.list(params.id, query),
  );

  app.post(
    "/api/projects/:id/schedules",
    tester("Add a schedule", { ...one, body: scheduleInputSchema }),
    ({ params, body, caller }) => schedules.create(params.id, body, adminOf(caller)),
  );

  app.get("/api/schedules/:id", viewer("A schedule", { ...one, holdsSecrets: true }), ({ params }) =>
    schedules.get(params.id),
  );

  app.put(
    "/api/schedules/:id",
    tester("Change a schedule", { ...one, body: scheduleChangeSchema }),
    ({ params, body, caller }) => schedules.change(params.id, body, adminOf(caller)),
  );

  app.delete(
    "/api/schedules/:id",
    tester("Delete a schedule. Its runs stay", { params }),
    async ({ params }, reply) => reply.code(204).send(await schedules.remove(params.id)),
  );

  app.post("/api/schedules/:id/pause", tester("Pause a schedule", one), ({ params }) =>
    schedules.pause(params.id, true),
  );

  app.post("/api/schedules/:id/resume", tester("Resume a schedule", one), ({ params }) =>
    schedules.pause(params.id, false),
  );

  app.post(
    "/api/schedules/:id/run",
    tester("Run a schedule now", { params, response: runSummarySchema }),
    ({ params, caller }) => schedules.runNow(params.id, caller.name),
  );

  app.get(
    "/api/schedules/:id/firings",
    viewer("What came of each of a schedule's times", { params, ...paged(firingSchema) }),
    ({ params, query }) => schedules.history(params.id, query),
  );
}
