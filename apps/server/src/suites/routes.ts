import { pageOf, idParamsSchema as params } from "@tapproof/api/basics";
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
import { type SuiteJson, suiteLimits } from "@tapproof/cases";
import type { Api } from "../http/api.ts";
import { paged, tester, viewer } from "../http/route.ts";
import type { Workers } from "../workers/workers.ts";
import type { Suites } from "./suites.ts";

export async function suiteRoutes(app: Api, suites: Suites, workers: Workers): Promise<void> {
  const response = suiteSettingsSchema;
  await app.register(async (scope) => fileRoutes(scope as Api, suites, workers));

  app.get(
    "/api/projects/:id/suites",
    viewer("List a project's suites", {
      params,
      querystring: suitesQuerySchema,
      response: pageOf(suiteSummarySchema),
      holdsSecrets: true,
    }),
    (request) => suites.list(request.params.id, request.query),
  );

  app.post(
    "/api/projects/:id/suites",
    tester("Add a suite with no cases yet", { params, body: newSuiteSchema, response, namesHosts: true }),
    (request) => suites.addEmpty(request.params.id, request.body, request.caller.name),
  );

  app.get(
    "/api/suites/:id",
    viewer("Get a suite in the shape of its file", {
      params,
      response: suiteWithIdSchema,
      holdsSecrets: true,
    }),
    async ({ params: { id } }) => ({ id, ...(await suites.toJson(id)) }),
  );

  app.get(
    "/api/suites/:id/settings",
    viewer("Get a suite without its cases", { params, response, holdsSecrets: true }),
    (request) => suites.settings(request.params.id),
  );

  app.get(
    "/api/suites/:id/settings/history",
    viewer("List the versions of a suite's name and settings, newest first", {
      params,
      ...paged(revisionSchema),
      holdsSecrets: true,
    }),
    (request) => suites.settingsHistory(request.params.id, request.query),
  );

  app.put(
    "/api/suites/:id/settings",
    tester("Change a suite's name and settings", {
      params,
      body: settingsEditSchema,
      response,
      namesHosts: true,
      bodyLimit: suiteLimits.maxBytes,
    }),
    (request) => suites.saveSettings(request.params.id, request.body, request.caller.name),
  );

  app.delete("/api/suites/:id", tester("Delete a suite", { params }), async (request, reply) =>
    reply.code(204).send(await suites.setDeleted(request.params.id, true)),
  );

  app.post(
    "/api/suites/:id/restore",
    tester("Bring back a deleted suite", { params }),
    async (request, reply) => reply.code(204).send(await suites.setDeleted(request.params.id, false)),
  );
}

/** These take their body as text, since parsing it as JSON would turn a price of 1.50 into 1.5. */
function fileRoutes(app: Api, suites: Suites, workers: Workers): void {
  app.removeContentTypeParser("application/json");
  app.addContentTypeParser(
    ["application/json", "application/yaml", "text/yaml"],
    { parseAs: "string" },
    (_, text, done) => done(null, text),
  );
  const read = (text: unknown, name?: string): Promise<SuiteJson> =>
    workers.runIfLong(typeof text === "string" ? text.length : 0, "readSuite", text, name);
  // With room to spare, so that it is the reader who explains a suite that is somewhat too large.
  const bodyLimit = 2 * suiteLimits.maxBytes;
  const upload = { body: suiteFileSchema, response: savedSuiteSchema, bodyLimit, namesHosts: true } as const;

  app.post(
    "/api/suites",
    tester("Add a suite", { querystring: uploadQuerySchema, ...upload }),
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
    tester("Update a suite from its file. What has not changed in the file stays as it is on the server", {
      params,
      querystring: mergeQuerySchema.extend({ mode: saveModeSchema.default("replace") }),
      ...upload,
    }),
    async (request) => {
      const { params, query, body, caller } = request;
      const suite = await read(body, (await suites.settings(params.id)).name);
      request.suiteRead = suite;
      return suites.save({ suiteId: params.id }, suite, { by: caller.name, ...query });
    },
  );
}
