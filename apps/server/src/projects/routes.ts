import { idParamsSchema } from "@tapproof/api/basics";
import {
  exampleRequestSchema,
  exampleSuiteSchema,
  projectInputSchema,
  projectSchema,
} from "@tapproof/api/projects";
import type { Api } from "../http/api.ts";
import { admin, paged, tester, viewer } from "../http/route.ts";
import type { Example } from "./example.ts";
import type { Projects } from "./projects.ts";

export function projectRoutes(app: Api, projects: Projects, example: Example): void {
  const [params, body, response] = [idParamsSchema, projectInputSchema, projectSchema];

  app.get("/api/projects", viewer("List the projects", { ...paged(projectSchema) }), (request) =>
    projects.list(request.query),
  );

  app.post("/api/projects", admin("Add a project", { body, response }), (request) =>
    projects.add(request.body.name),
  );

  app.get("/api/projects/:id", viewer("Get a project", { params, response }), (request) =>
    projects.get(request.params.id),
  );

  app.patch("/api/projects/:id", admin("Rename a project", { params, body, response }), (request) =>
    projects.rename(request.params.id, request.body.name),
  );

  app.delete(
    "/api/projects/:id",
    admin("Delete a project that has no suites", { params }),
    async (request, reply) => reply.code(204).send(await projects.remove(request.params.id)),
  );

  app.post(
    "/api/projects/:id/example",
    tester("Add the example suite, unless the project has it", {
      params,
      body: exampleRequestSchema.nullish(),
      response: exampleSuiteSchema,
    }),
    async ({ params, body, caller }) => ({
      suiteId: await example.addSuite(params.id, body?.language ?? "en", caller.name),
    }),
  );
}
