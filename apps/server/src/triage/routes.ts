import { idParamsSchema, pageQuerySchema as querystring } from "@tapproof/api/basics";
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
import { paged, tester, viewer } from "../http/route.ts";
import type { Triage } from "./triage.ts";

const cause = "/api/runs/:id/causes/:fingerprint";

export function triageRoutes(app: Api, triage: Triage): void {
  app.get(
    "/api/runs/:id/causes",
    viewer("List why a run's cases did not pass", {
      params: idParamsSchema,
      querystring,
      response: causesSchema,
    }),
    ({ params, query }) => triage.causes(params.id, query),
  );
  app.patch(
    cause,
    tester("Label a cause, or link its ticket", { params, body: findingEditSchema, response: causeSchema }),
    ({ params, body, caller }) => triage.edit(params, body, caller.name),
  );
  app.get(
    `${cause}/cases`,
    viewer("List a cause's cases", { params, ...paged(runCaseSchema) }),
    ({ params, query }) => triage.cases(params, query),
  );
  app.post(
    `${cause}/rerun`,
    tester("Run a cause's cases again", { params, response: runSummarySchema }),
    ({ params, caller }) => triage.rerun(params, caller.name),
  );
  app.get(
    `${cause}/comments`,
    viewer("List the comments on a cause", { params, ...paged(commentSchema) }),
    ({ params, query, caller }) => triage.comments(params, query, caller),
  );
  app.post(
    `${cause}/comments`,
    tester("Comment on a cause", { params, body: newCommentSchema, response: commentSchema }),
    ({ params, body, caller }) => triage.comment(params, body.text, caller),
  );
  app.delete(
    "/api/comments/:id",
    tester("Delete a comment", { params: z.object({ id: z.coerce.number().pipe(z.int32()) }) }),
    async ({ params, caller }, reply) => reply.code(204).send(await triage.deleteComment(params.id, caller)),
  );
}
