import { idParamsSchema, pageOf, pageQuerySchema } from "@tapproof/api/basics";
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
import type { Schedules } from "./schedules.ts";

export function scheduleRoutes(app: Api, schedules: Schedules): void {
  const [viewer, tester] = [{ role: "viewer" }, { role: "tester" }] as const;
  const params = idParamsSchema;
  const paged = { params, querystring: pageQuerySchema };
  const one = { params, response: { 200: scheduleSchema } };

  app.get(
    "/api/schedule-times",
    {
      config: viewer,
      schema: {
        summary: "The next times of a cron expression",
        querystring: timingSchema,
        response: { 200: previewSchema },
      },
    },
    async ({ query }) => schedules.preview(query),
  );

  app.get(
    "/api/projects/:id/schedules",
    {
      config: { ...viewer, holdsSecrets: true },
      schema: { summary: "A project's schedules", ...paged, response: { 200: pageOf(scheduleSchema) } },
    },
    ({ params, query }) => schedules.list(params.id, query),
  );

  app.post(
    "/api/projects/:id/schedules",
    { config: tester, schema: { summary: "Add a schedule", ...one, body: scheduleInputSchema } },
    ({ params, body, caller }) => schedules.create(params.id, body, adminOf(caller)),
  );

  app.get(
    "/api/schedules/:id",
    { config: { ...viewer, holdsSecrets: true }, schema: { summary: "A schedule", ...one } },
    ({ params }) => schedules.get(params.id),
  );

  app.put(
    "/api/schedules/:id",
    { config: tester, schema: { summary: "Change a schedule", ...one, body: scheduleChangeSchema } },
    ({ params, body, caller }) => schedules.change(params.id, body, adminOf(caller)),
  );

  app.delete(
    "/api/schedules/:id",
    { config: tester, schema: { summary: "Delete a schedule. Its runs stay", params } },
    async ({ params }, reply) => reply.code(204).send(await schedules.remove(params.id)),
  );

  app.post(
    "/api/schedules/:id/pause",
    { config: tester, schema: { summary: "Pause a schedule", ...one } },
    ({ params }) => schedules.pause(params.id, true),
  );

  app.post(
    "/api/schedules/:id/resume",
    { config: tester, schema: { summary: "Resume a schedule", ...one } },
    ({ params }) => schedules.pause(params.id, false),
  );

  app.post(
    "/api/schedules/:id/run",
    {
      config: tester,
      schema: { summary: "Run a schedule now", params, response: { 200: runSummarySchema } },
    },
    ({ params, caller }) => schedules.runNow(params.id, caller.name),
  );

  app.get(
    "/api/schedules/:id/firings",
    {
      config: viewer,
      schema: {
        summary: "What came of each of a schedule's times",
        ...paged,
        response: { 200: pageOf(firingSchema) },
      },
    },
    ({ params, query }) => schedules.history(params.id, query),
  );
}
