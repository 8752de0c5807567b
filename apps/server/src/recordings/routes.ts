import { idParamsSchema, pageOf, pageQuerySchema } from "@tapproof/api/basics";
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
import type { RecordingStore } from "./recordings.ts";
import type { Reviews } from "./reviews.ts";

const params = idParamsSchema;
const [reader, writer] = [{ role: "viewer" }, { role: "tester" }] as const;

export function recordingRoutes(app: Api, recordings: RecordingStore): void {
  app.get(
    "/api/cases/:id/recordings",
    {
      config: reader,
      schema: {
        summary: "What is recorded for a case's free-form steps, with the literal steps that do the same",
        params,
        response: { 200: caseRecordingsSchema },
      },
    },
    (request) => recordings.of(request.params.id),
  );

  app.delete(
    "/api/cases/:id/recordings/:device",
    { config: writer, schema: { summary: "Forget a case's recording", params: recordingParamsSchema } },
    async (request, reply) => {
      const { id: caseId, device } = request.params;
      request.auditThing = await recordings.forget({ caseId, device });
      return reply.code(204).send();
    },
  );

  app.get(
    "/api/suites/:id/recordings/:device",
    {
      config: reader,
      schema: {
        summary: "List a suite's recordings, as their files hold them",
        params: recordingParamsSchema,
        querystring: pageQuerySchema,
        response: { 200: pageOf(storedRecordingSchema) },
      },
    },
    ({ params, query }) => recordings.transfer.list(params.id, params.device, query),
  );

  app.post(
    "/api/suites/:id/recordings/:device",
    {
      bodyLimit: recordingUploadLimits.bytes,
      config: writer,
      schema: {
        summary: "Merge recording files into a suite's recordings",
        params: recordingParamsSchema,
        body: recordingUploadSchema,
        response: { 200: uploadedRecordingsSchema },
      },
    },
    ({ params, body }) => recordings.transfer.upload(params.id, params.device, body),
  );

  app.get(
    "/api/runs/:id/replay",
    {
      config: reader,
      schema: {
        summary: "Count a run's steps that healed, and those that always need a model",
        params,
        response: { 200: runReplaySchema },
      },
    },
    (request) => recordings.inRun(request.params.id),
  );
}

export function reviewRoutes(app: Api, reviews: Reviews): void {
  app.get(
    "/api/projects/:id/reviews",
    {
      config: reader,
      schema: {
        summary: "List the heals and reduced checks that wait for review, oldest first",
        params,
        querystring: reviewsQuerySchema,
        response: { 200: pageOf(queuedReviewSchema) },
      },
    },
    (request) => reviews.list(request.params.id, request.query),
  );

  app.get(
    "/api/projects/:id/reviews/count",
    {
      config: reader,
      schema: {
        summary: "Count what waits for review",
        params,
        querystring: reviewFilterSchema,
        response: { 200: reviewCountsSchema },
      },
    },
    (request) => reviews.count(request.params.id, request.query),
  );

  app.post(
    "/api/projects/:id/reviews/decide",
    {
      config: writer,
      schema: {
        summary: "Accept or reject heals and reduced checks",
        params,
        body: decisionSchema,
        response: { 200: decidedSchema },
      },
    },
    async (request) => {
      const { decided, steps } = await reviews.decide(request.params.id, request.body);
      request.auditThing = `${request.body.decision}: ${steps.join("; ")}`.slice(0, 200);
      return { decided };
    },
  );
}
