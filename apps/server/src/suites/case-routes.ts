import { idParamsSchema, pageOf, pageQuerySchema } from "@tapproof/api/basics";
import {
  bulkRequestSchema,
  caseEditSchema,
  caseRestoreSchema,
  caseSummarySchema,
  casesQuerySchema,
  changedCasesSchema,
  moduleRenameSchema,
  newCaseSchema,
  revisionSchema,
  storedCaseSchema,
} from "@tapproof/api/suites";
import { suiteLimits } from "@tapproof/cases";
import type { Api } from "../http/api.ts";
import type { Cases } from "./cases.ts";

export function caseRoutes(app: Api, cases: Cases): void {
  const params = idParamsSchema;
  const reads = { config: { role: "viewer" as const } };
  const writes = { config: { role: "tester", namesHosts: true } as const, bodyLimit: suiteLimits.maxBytes };
  const [response, changed] = [{ 200: storedCaseSchema }, { 200: changedCasesSchema }];

  app.get(
    "/api/suites/:id/cases",
    {
      ...reads,
      schema: {
        summary: "List or search a suite's cases",
        params,
        querystring: casesQuerySchema,
        response: { 200: pageOf(caseSummarySchema) },
      },
    },
    (request) => cases.list(request.params.id, request.query),
  );

  app.post(
    "/api/suites/:id/cases",
    { ...writes, schema: { summary: "Add a case", params, body: newCaseSchema, response } },
    ({ params, body, caller }) => cases.add(params.id, body.body, caller.name),
  );

  app.post(
    "/api/suites/:id/cases/bulk",
    {
      ...writes,
      schema: {
        summary: "Act on several cases, all or none",
        params,
        body: bulkRequestSchema,
        response: changed,
      },
    },
    ({ params, body, caller }) => cases.bulk(params.id, body, caller.name),
  );

  app.post(
    "/api/suites/:id/modules/rename",
    {
      ...writes,
      schema: {
        summary: "Rename a module, and those under it",
        params,
        body: moduleRenameSchema,
        response: changed,
      },
    },
    ({ params, body, caller }) => cases.renameModule(params.id, body, caller.name),
  );

  app.get(
    "/api/cases/:id",
    {
      config: { role: "viewer", holdsSecrets: true },
      schema: { summary: "Get a case, deleted or not", params, response },
    },
    (request) => cases.get(request.params.id),
  );

  app.put(
    "/api/cases/:id",
    {
      ...writes,
      schema: {
        summary: "Save a case, unless someone else has since",
        params,
        body: caseEditSchema,
        response,
      },
    },
    ({ params, body, caller }) => cases.save(params.id, body, caller.name),
  );

  app.get(
    "/api/cases/:id/history",
    {
      config: { role: "viewer", holdsSecrets: true },
      schema: {
        summary: "List a case's versions, newest first",
        params,
        querystring: pageQuerySchema,
        response: { 200: pageOf(revisionSchema) },
      },
    },
    (request) => cases.history(request.params.id, request.query),
  );

  app.post(
    "/api/cases/:id/restore",
    {
      ...writes,
      schema: {
        summary: "Go back to an earlier version of a case",
        params,
        body: caseRestoreSchema,
        response,
      },
    },
    ({ params, body, caller }) => cases.restore(params.id, body, caller.name),
  );
}
