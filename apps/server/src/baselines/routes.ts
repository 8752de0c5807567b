import {
  baselineCountSchema,
  baselineDecisionSchema,
  baselineParamsSchema,
  baselinePictureSchema,
  baselineSchema,
  baselinesQuerySchema,
} from "@tapproof/api/baselines";
import { idParamsSchema, pageOf } from "@tapproof/api/basics";
import type { Api } from "../http/api.ts";
import type { BaselineStore } from "./baselines.ts";

const [reader, writer] = [{ role: "viewer" }, { role: "tester" }] as const;
const decision = { params: baselineParamsSchema, body: baselineDecisionSchema };

export function baselineRoutes(app: Api, baselines: BaselineStore): void {
  app.get(
    "/api/projects/:id/baselines",
    {
      config: reader,
      schema: {
        summary: "List the baselines of visual checks, and the pictures that wait for approval",
        params: idParamsSchema,
        querystring: baselinesQuerySchema,
        response: { 200: pageOf(baselineSchema) },
      },
    },
    ({ params, query }) => baselines.list(params.id, query),
  );

  app.get(
    "/api/projects/:id/baselines/count",
    {
      config: reader,
      schema: {
        summary: "Count the pictures that wait for approval",
        params: idParamsSchema,
        response: { 200: baselineCountSchema },
      },
    },
    async ({ params }) => ({ waiting: await baselines.countWaiting(params.id) }),
  );

  app.get(
    "/api/baselines/:id/:picture/:digest",
    { config: reader, schema: { summary: "A picture of a baseline", params: baselinePictureSchema } },
    async ({ params }, reply) => {
      const image = Buffer.from(await baselines.picture(params));
      return reply.type("image/png").header("Cache-Control", "private, no-cache").send(image);
    },
  );

  app.post(
    "/api/baselines/:id/approve",
    { config: writer, schema: { summary: "Approve a picture as the baseline", ...decision } },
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
    { config: writer, schema: { summary: "Reject a picture as the baseline", ...decision } },
    async (request, reply) => {
      request.auditThing = await baselines.reject(request.params.id, request.body.digest);
      return reply.code(204).send();
    },
  );

  app.delete(
    "/api/baselines/:id",
    { config: writer, schema: { summary: "Delete a baseline", params: baselineParamsSchema } },
    async (request, reply) => {
      request.auditThing = await baselines.remove(request.params.id);
      return reply.code(204).send();
    },
  );
}
