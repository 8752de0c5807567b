import { idSchema, pageOf, pageQuerySchema, idParamsSchema as params } from "@tapproof/api/basics";
import {
  accountPoolDraftSchema,
  accountPoolSchema,
  dataRowsSchema,
  dataSheetSchema,
  maxDroppedBytes,
  sharedFlowsEditSchema,
  sharedFlowsSchema,
} from "@tapproof/api/library";
import { suiteLimits } from "@tapproof/cases";
import { message, Refusal } from "@tapproof/messages";
import type { Api } from "../http/api.ts";
import type { Tasks } from "../workers/tasks.ts";
import type { AccountPools } from "./account-pools.ts";
import type { Flows } from "./flows.ts";

const [viewer, tester] = [{ role: "viewer" }, { role: "tester" }] as const;

export function flowRoutes(app: Api, flows: Flows): void {
  const path = "/api/projects/:id/flows";
  const response = { 200: sharedFlowsSchema };
  app.get(
    path,
    { config: viewer, schema: { summary: "Get the flows that a project's suites share", params, response } },
    (request) => flows.get(request.params.id),
  );
  app.put(
    path,
    {
      config: { ...tester, namesHosts: true },
      bodyLimit: suiteLimits.maxBytes,
      schema: { summary: "Save the shared flows", params, body: sharedFlowsEditSchema, response },
    },
    (request) => flows.save(request.params.id, request.body, request.caller.name),
  );
}

export function dataRowRoutes(app: Api, read: Tasks["readDataRows"]): void {
  app.post(
    "/api/data-rows",
    {
      config: { ...tester, audit: false },
      bodyLimit: 2 * maxDroppedBytes,
      schema: {
        summary: "Read a sheet as a case's data rows. Nothing is saved",
        body: dataSheetSchema,
        response: { 200: dataRowsSchema },
      },
    },
    async ({ body: { file, base64, names } }) => ({
      rows: await read(Buffer.from(base64, "base64"), file, names).catch((error: unknown) => {
        throw error instanceof Refusal
          ? new Refusal("invalid", message("data-sheet.unreadable", { file, problem: error.reason }), {
              code: "invalid",
            })
          : error;
      }),
    }),
  );
}

export function accountPoolRoutes(app: Api, pools: AccountPools): void {
  const path = "/api/projects/:id/account-pools";
  const one = params.extend({ poolId: idSchema });
  const [body, response] = [accountPoolDraftSchema, { 200: accountPoolSchema }];
  app.get(
    path,
    {
      config: viewer,
      schema: {
        summary: "List account pools, without their secrets",
        params,
        querystring: pageQuerySchema,
        response: { 200: pageOf(accountPoolSchema) },
      },
    },
    (request) => pools.list(request.params.id, request.query),
  );
  app.post(
    path,
    { config: tester, schema: { summary: "Add an account pool", params, body, response } },
    (request) => pools.save(request.params.id, undefined, request.body, request.caller.name),
  );
  app.put(
    `${path}/:poolId`,
    { config: tester, schema: { summary: "Change an account pool", params: one, body, response } },
    (request) => pools.save(request.params.id, request.params.poolId, request.body, request.caller.name),
  );
  app.delete(
    `${path}/:poolId`,
    { config: tester, schema: { summary: "Delete an account pool", params: one, response } },
    (request) => pools.remove(request.params.id, request.params.poolId),
  );
}
