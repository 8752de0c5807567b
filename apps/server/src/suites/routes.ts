import { idParamsSchema, pageOf, pageQuerySchema } from "@tapproof/api/basics";
import {
  mergeQuerySchema,
  newSuiteSchema,
  revisionSchema,
  savedSuiteSchema,
  saveModeSchema,
  settingsEditSchema,
  suiteFileSchema,
  suiteSettingsSchema,
  suiteSummarySchema,
  suitesQuerySchema,
  suiteWithIdSchema,
  uploadQuerySchema,
} from "@tapproof/api/suites";
import { suiteLimits } from "@tapproof/cases";
import type { Api } from "../http/api.ts";
import type { ReadUpload } from "../workers/read-suite.ts";
import type { Suites } from "./suites.ts";

const params = idParamsSchema;

export async function suiteRoutes(app: Api, suites: Suites, read: ReadUpload): Promise<void> {
  const response = { 200: suiteSettingsSchema };
  await app.register(async (scope) => fileRoutes(scope as Api, suites, read));

  app.get(
    "/api/projects/:id/suites",
    {
      config: { role: "viewer", holdsSecrets: true },
      schema: {
        summary: "List a project's suites",
        params,
        querystring: suitesQuerySchema,
        response: { 200: pageOf(suiteSummarySchema) },
      },
    },
    (request) => suites.list(request.params.id, request.query),
  );

  app.post(
    "/api/projects/:id/suites",
    {
      config: { role: "tester", namesHosts: true },
      schema: { summary: "Add a suite with no cases yet", params, body: newSuiteSchema, response },
    },
    (request) => suites.addEmpty(request.params.id, request.body, request.caller.name),
  );

  app.get(
    "/api/suites/:id",
    {
      config: { role: "viewer", holdsSecrets: true },
      schema: {
        summary: "Get a suite in the shape of its file",
        params,
        response: { 200: suiteWithIdSchema },
      },
    },
    async ({ params: { id } }) => ({ id, ...(await suites.toJson(id)) }),
  );

  app.get(
    "/api/suites/:id/settings",
    {
      config: { role: "viewer", holdsSecrets: true },
      schema: { summary: "Get a suite without its cases", params, response },
    },
    (request) => suites.settings(request.params.id),
  );

  app.get(
    "/api/suites/:id/settings/history",
    {
      config: { role: "viewer", holdsSecrets: true },
      schema: {
        summary: "List the versions of a suite's name and settings, newest first",
        params,
        querystring: pageQuerySchema,
        response: { 200: pageOf(revisionSchema) },
      },
    },
    (request) => suites.settingsHistory(request.params.id, request.query),
  );

  app.put(
    "/api/suites/:id/settings",
    {
      config: { role: "tester", namesHosts: true },
      bodyLimit: suiteLimits.maxBytes,
      schema: { summary: "Change a suite's name and settings", params, body: settingsEditSchema, response },
    },
    (request) => suites.saveSettings(request.params.id, request.body, request.caller.name),
  );

  app.delete(
    "/api/suites/:id",
    { config: { role: "tester" }, schema: { summary: "Delete a suite", params } },
    async (request, reply) => reply.code(204).send(await suites.setDeleted(request.params.id, true)),
  );

  app.post(
    "/api/suites/:id/restore",
    { config: { role: "tester" }, schema: { summary: "Bring back a deleted suite", params } },
    async (request, reply) => reply.code(204).send(await suites.setDeleted(request.params.id, false)),
  );
}

/** These take their body as text, since parsing it as JSON would turn a price of 1.50 into 1.5. */
function fileRoutes(app: Api, suites: Suites, read: ReadUpload): void {
  app.removeContentTypeParser("application/json");
  app.addContentTypeParser(
    ["application/json", "application/yaml", "text/yaml"],
    { parseAs: "string" },
    (_, text, done) => done(null, text),
  );
  // With room to spare, so that it is the reader who explains a suite that is somewhat too large.
  const options = {
    config: { role: "tester", namesHosts: true } as const,
    bodyLimit: 2 * suiteLimits.maxBytes,
  };
  const schema = { body: suiteFileSchema, response: { 200: savedSuiteSchema } };

  app.post(
    "/api/suites",
    {
      ...options,
      schema: {
        summary: "Add a suite",
        querystring: uploadQuerySchema,
        ...schema,
      },
    },
    async (request) => {
      const { query, body, caller } = request;
      const suite = await read(body);
      request.suiteRead = suite;
      const { prefer, overwrite, ...into } = query;
      return suites.save(into, suite, { by: caller.name, mode: "replace", prefer, overwrite });
    },
  );

  app.put(
    "/api/suites/:id",
    {
      ...options,
      schema: {
        summary:
          "Update a suite from its file. What has not changed in the file stays as it is on the server",
        params,
        querystring: mergeQuerySchema.extend({ mode: saveModeSchema.default("replace") }),
        ...schema,
      },
    },
    async (request) => {
      const { params, query, body, caller } = request;
      const suite = await read(body, (await suites.settings(params.id)).name);
      request.suiteRead = suite;
      return suites.save({ suiteId: params.id }, suite, { by: caller.name, ...query });
    },
  );
}
