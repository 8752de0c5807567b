import { idSchema, idParamsSchema as params } from "@tapproof/api/basics";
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
import { message, Refusal, refuseInvalid } from "@tapproof/messages";
import type { Api } from "../http/api.ts";
import { paged, tester, viewer } from "../http/route.ts";
import type { Workers } from "../workers/workers.ts";
import type { AccountPools } from "./account-pools.ts";
import type { Flows } from "./flows.ts";

export function flowRoutes(app: Api, flows: Flows): void {
  const path = "/api/projects/:id/flows";
  const response = sharedFlowsSchema;
  app.get(path, viewer("Get the flows that a project's suites share", { params, response }), (request) =>
    flows.get(request.params.id),
  );
  app.put(
    path,
    tester("Save the shared flows", {
      params,
      body: sharedFlowsEditSchema,
      response,
      namesHosts: true,
      bodyLimit: suiteLimits.maxBytes,
    }),
    (request) => flows.save(request.params.id, request.body, request.caller.name),
  );
}

export function dataRowRoutes(app: Api, workers: Workers): void {
  app.post(
    "/api/data-rows",
    tester("Read a sheet as a case's data rows. Nothing is saved", {
      body: dataSheetSchema,
      response: dataRowsSchema,
      audit: false,
      bodyLimit: 2 * maxDroppedBytes,
    }),
    async ({ body: { file, base64, names } }) => ({
      rows: await workers
        .run("readDataRows", Buffer.from(base64, "base64"), file, names)
        .catch((error: unknown) => {
          if (!(error instanceof Refusal)) throw error;
          refuseInvalid(message("data-sheet.unreadable", { file, problem: error.reason }));
        }),
    }),
  );
}

export function accountPoolRoutes(app: Api, pools: AccountPools): void {
  const path = "/api/projects/:id/account-pools";
  const one = params.extend({ poolId: idSchema });
  const [body, response] = [accountPoolDraftSchema, accountPoolSchema];
  app.get(
    path,
    viewer("List account pools, without their secrets", { params, ...paged(accountPoolSchema) }),
    (request) => pools.list(request.params.id, request.query),
  );
  app.post(path, tester("Add an account pool", { params, body, response }), (request) =>
    pools.save(request.params.id, undefined, request.body, request.caller.name),
  );
  app.put(`${path}/:poolId`, tester("Change an account pool", { params: one, body, response }), (request) =>
    pools.save(request.params.id, request.params.poolId, request.body, request.caller.name),
  );
  app.delete(`${path}/:poolId`, tester("Delete an account pool", { params: one, response }), (request) =>
    pools.remove(request.params.id, request.params.poolId),
  );
}
