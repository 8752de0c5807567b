import { idParamsSchema, pageOf, pageQuerySchema } from "@tapproof/api/basics";
import {
  exampleRequestSchema,
  exampleSuiteSchema,
  projectInputSchema,
  projectSchema,
} from "@tapproof/api/projects";
import type { Api } from "../http/api.ts";
import type { Example } from "./example.ts";
import type { Projects } from "./projects.ts";

export function projectRoutes(app: Api, projects: Projects, example: Example): void {
  const [params, body, response] = [idParamsSchema, projectInputSchema, { 200: projectSchema }];

  app.get(
    "/api/projects",
    {
      config: { role: "viewer" },
      schema: {
        summary: "List the projects",
        querystring: pageQuerySchema,
        response: { 200: pageOf(projectSchema) },
      },
    },
    (request) => projects.list(request.query),
  );

  app.post(
    "/api/projects",
    { config: { role: "admin" }, schema: { summary: "Add a project", body, response } },
    (request) => projects.add(request.body.name),
  );

  app.get(
    "/api/projects/:id",
    { config: { role: "viewer" }, schema: { summary: "Get a project", params, response } },
    (request) => projects.get(request.params.id),
  );

  app.patch(
    "/api/projects/:id",
    { config: { role: "admin" }, schema: { summary: "Rename a project", params, body, response } },
    (request) => projects.rename(request.params.id, request.body.name),
  );

  app.delete(
    "/api/projects/:id",
    {
      config: { role: "admin" },
      schema: { summary: "Delete a project that has no suites", params },
    },
    async (request, reply) => reply.code(204).send(await projects.remove(request.params.id)),
  );

  app.post(
    "/api/projects/:id/example",
    {
      config: { role: "tester" },
      schema: {
        summary: "Add the example suite, unless the project has it",
        params,
        body: exampleRequestSchema.nullish(),
        response: { 200: exampleSuiteSchema },
      },
    },
    async ({ params, body, caller }) => ({
      suiteId: await example.addSuite(params.id, body?.language ?? "en", caller.name),
    }),
  );
}
