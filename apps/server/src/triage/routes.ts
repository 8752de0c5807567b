import { idParamsSchema, pageOf, pageQuerySchema as querystring } from "@tapproof/api/basics";
import { runCaseSchema, runSummarySchema } from "@tapproof/api/runs";
import {
  causeSchema,
  causesSchema,
  commentSchema,
  findingEditSchema,
  newCommentSchema,
  causeParamsSchema as params,
} from "@tapproof/api/triage";
import { z } from "zod";
import type { Api } from "../http/api.ts";
import type { Triage } from "./triage.ts";

const [viewer, tester] = [{ role: "viewer" }, { role: "tester" }] as const;
const cause = "/api/runs/:id/causes/:fingerprint";

export function triageRoutes(app: Api, triage: Triage): void {
  app.get(
    "/api/runs/:id/causes",
    {
      config: viewer,
      schema: {
        summary: "List why a run's cases did not pass",
        params: idParamsSchema,
        querystring,
        response: { 200: causesSchema },
      },
    },
    ({ params, query }) => triage.causes(params.id, query),
  );
  app.patch(
    cause,
    {
      config: tester,
      schema: {
        summary: "Label a cause, or link its ticket",
        params,
        body: findingEditSchema,
        response: { 200: causeSchema },
      },
    },
    ({ params, body, caller }) => triage.edit(params, body, caller.name),
  );
  app.get(
    `${cause}/cases`,
    {
      config: viewer,
      schema: {
        summary: "List a cause's cases",
        params,
        querystring,
        response: { 200: pageOf(runCaseSchema) },
      },
    },
    ({ params, query }) => triage.cases(params, query),
  );
  app.post(
    `${cause}/rerun`,
    {
      config: tester,
      schema: { summary: "Run a cause's cases again", params, response: { 200: runSummarySchema } },
    },
    ({ params, caller }) => triage.rerun(params, caller.name),
  );
  app.get(
    `${cause}/comments`,
    {
      config: viewer,
      schema: {
        summary: "List the comments on a cause",
        params,
        querystring,
        response: { 200: pageOf(commentSchema) },
      },
    },
    ({ params, query, caller }) => triage.comments(params, query, caller),
  );
  app.post(
    `${cause}/comments`,
    {
      config: tester,
      schema: {
        summary: "Comment on a cause",
        params,
        body: newCommentSchema,
        response: { 200: commentSchema },
      },
    },
    ({ params, body, caller }) => triage.comment(params, body.text, caller),
  );
  app.delete(
    "/api/comments/:id",
    {
      config: tester,
      schema: { summary: "Delete a comment", params: z.object({ id: z.coerce.number().pipe(z.int32()) }) },
    },
    async ({ params, caller }, reply) => {
      await triage.deleteComment(params.id, caller);
      return reply.code(204).send();
    },
  );
}
