import { pageOf, idParamsSchema as params } from "@tapproof/api/basics";
import {
  caseRecordingsSchema,
  decidedSchema,
  decisionSchema,
  queuedReviewSchema,
  recordingParamsSchema,
  recordingUploadLimits,
  recordingUploadSchema,
  reviewCountsSchema,
  reviewFilterSchema,
  reviewsQuerySchema,
  runReplaySchema,
  storedRecordingSchema,
  uploadedRecordingsSchema,
} from "@tapproof/api/recordings";
import type { Api } from "../http/api.ts";
import { paged, tester, viewer } from "../http/route.ts";
import type { RecordingStore } from "./recordings.ts";
import type { Reviews } from "./reviews.ts";

export function recordingRoutes(app: Api, recordings: RecordingStore): void {
  app.get(
    "/api/cases/:id/recordings",
    viewer("What is recorded for a case's free-form steps, with the literal steps that do the same", {
      params,
      response: caseRecordingsSchema,
    }),
    (request) => recordings.of(request.params.id),
  );

  app.delete(
    "/api/cases/:id/recordings/:device",
    tester("Forget a case's recording", { params: recordingParamsSchema }),
    async (request, reply) => {
      const { id: caseId, device } = request.params;
      request.auditThing = await recordings.forget({ caseId, device });
      return reply.code(204).send();
    },
  );

  app.get(
    "/api/suites/:id/recordings/:device",
    viewer("List a suite's recordings, as their files hold them", {
      params: recordingParamsSchema,
      ...paged(storedRecordingSchema),
    }),
    ({ params, query }) => recordings.transfer.list(params.id, params.device, query),
  );

  app.post(
    "/api/suites/:id/recordings/:device",
    tester("Merge recording files into a suite's recordings", {
      params: recordingParamsSchema,
      body: recordingUploadSchema,
      response: uploadedRecordingsSchema,
      bodyLimit: recordingUploadLimits.bytes,
    }),
    ({ params, body }) => recordings.transfer.upload(params.id, params.device, body),
  );

  app.get(
    "/api/runs/:id/replay",
    viewer("Count a run's steps that healed, and those that always need a model", {
      params,
      response: runReplaySchema,
    }),
    (request) => recordings.inRun(request.params.id),
  );
}

export function reviewRoutes(app: Api, reviews: Reviews): void {
  app.get(
    "/api/projects/:id/reviews",
    viewer("List the heals and reduced checks that wait for review, oldest first", {
      params,
      querystring: reviewsQuerySchema,
      response: pageOf(queuedReviewSchema),
    }),
    (request) => reviews.list(request.params.id, request.query),
  );

  app.get(
    "/api/projects/:id/reviews/count",
    viewer("Count what waits for review", {
      params,
      querystring: reviewFilterSchema,
      response: reviewCountsSchema,
    }),
    (request) => reviews.count(request.params.id, request.query),
  );

  app.post(
    "/api/projects/:id/reviews/decide",
    tester("Accept or reject heals and reduced checks", {
      params,
      body: decisionSchema,
      response: decidedSchema,
    }),
    async (request) => {
      const { decided, steps } = await reviews.decide(request.params.id, request.body);
      request.auditThing = `${request.body.decision}: ${steps.join("; ")}`.slice(0, 200);
      return { decided };
    },
  );
}
