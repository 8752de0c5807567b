import { pageOf, idParamsSchema as params } from "@tapproof/api/basics";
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
import { paged, tester, viewer } from "../http/route.ts";
import type { Cases } from "./cases.ts";

export function caseRoutes(app: Api, cases: Cases): void {
  const writes = { namesHosts: true, bodyLimit: suiteLimits.maxBytes } as const;
  const response = storedCaseSchema;

  app.get(
    "/api/suites/:id/cases",
    viewer("List or search a suite's cases", {
      params,
      querystring: casesQuerySchema,
      response: pageOf(caseSummarySchema),
    }),
    (request) => cases.list(request.params.id, request.query),
  );

  app.post(
    "/api/suites/:id/cases",
    tester("Add a case", { params, body: newCaseSchema, response, ...writes }),
    ({ params, body, caller }) => cases.add(params.id, body.body, caller.name),
  );

  app.post(
    "/api/suites/:id/cases/bulk",
    tester("Act on several cases, all or none", {
      params,
      body: bulkRequestSchema,
      response: changedCasesSchema,
      ...writes,
    }),
    ({ params, body, caller }) => cases.bulk(params.id, body, caller.name),
  );

  app.post(
    "/api/suites/:id/modules/rename",
    tester("Rename a module, and those under it", {
      params,
      body: moduleRenameSchema,
      response: changedCasesSchema,
      ...writes,
    }),
    ({ params, body, caller }) => cases.renameModule(params.id, body, caller.name),
  );

  app.get(
    "/api/cases/:id",
    viewer("Get a case, deleted or not", { params, response, holdsSecrets: true }),
    (request) => cases.get(request.params.id),
  );

  app.put(
    "/api/cases/:id",
    tester("Save a case, unless someone else has since", {
      params,
      body: caseEditSchema,
      response,
      ...writes,
    }),
    ({ params, body, caller }) => cases.save(params.id, body, caller.name),
  );

  app.get(
    "/api/cases/:id/history",
    viewer("List a case's versions, newest first", { params, ...paged(revisionSchema), holdsSecrets: true }),
    (request) => cases.history(request.params.id, request.query),
  );

  app.post(
    "/api/cases/:id/restore",
    tester("Go back to an earlier version of a case", {
      params,
      body: caseRestoreSchema,
      response,
      ...writes,
    }),
    ({ params, body, caller }) => cases.restore(params.id, body, caller.name),
  );
}
