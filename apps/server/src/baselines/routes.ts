import {
  baselineCountSchema,
  baselineDecisionSchema,
  baselineParamsSchema,
  baselinePictureSchema,
  baselineSchema,
  baselinesQuerySchema,
} from "@tapproof/api/baselines";
import { pageOf, idParamsSchema as params } from "@tapproof/api/basics";
import type { Api } from "../http/api.ts";
import { tester, viewer } from "../http/route.ts";
import type { BaselineStore } from "./baselines.ts";

const decision = { params: baselineParamsSchema, body: baselineDecisionSchema };

export function baselineRoutes(app: Api, baselines: BaselineStore): void {
  app.get(
    "/api/projects/:id/baselines",
    viewer("List the baselines of visual checks, and the pictures that wait for approval", {
      params,
      querystring: baselinesQuerySchema,
      response: pageOf(baselineSchema),
    }),
    ({ params, query }) => baselines.list(params.id, query),
  );

  app.get(
    "/api/projects/:id/baselines/count",
    viewer("Count the pictures that wait for approval", { params, response: baselineCountSchema }),
    async ({ params }) => ({ waiting: await baselines.countWaiting(params.id) }),
  );

  app.get(
    "/api/baselines/:id/:picture/:digest",
    viewer("A picture of a baseline", { params: baselinePictureSchema }),
    async ({ params }, reply) => {
      const image = Buffer.from(await baselines.picture(params));
      return reply.type("image/png").header("Cache-Control", "private, no-cache").send(image);
    },
  );

  app.post(
    "/api/baselines/:id/approve",
    tester("Approve a picture as the baseline", decision),
    async (request, reply) => {
      request.auditThing = await baselines.approve(
        request.params.id,
        request.body.digest,
        request.caller.name,
      );
      return reply.code(204).send();
    },
  );

  app.post(
    "/api/baselines/:id/reject",
    tester("Reject a picture as the baseline", decision),
    async (request, reply) => {
      request.auditThing = await baselines.reject(request.params.id, request.body.digest);
      return reply.code(204).send();
    },
  );

  app.delete(
    "/api/baselines/:id",
    tester("Delete a baseline", { params: baselineParamsSchema }),
    async (request, reply) => {
      request.auditThing = await baselines.remove(request.params.id);
      return reply.code(204).send();
    },
  );
}
