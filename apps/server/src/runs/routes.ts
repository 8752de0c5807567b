import { pageOf, idParamsSchema as params } from "@tapproof/api/basics";
import {
  attemptTraceSchema,
  manualVerdictSchema,
  rerunSchema,
  runCaseDetailSchema,
  runCaseSchema,
  runCasesQuerySchema,
  runReportSchema,
  runSummarySchema,
  runsQuerySchema,
  runTallySchema,
  startRunSchema,
} from "@tapproof/api/runs";
import { toJunit } from "@tapproof/runner";
import { z } from "zod";
import { adminOf } from "../http/access.ts";
import type { Api } from "../http/api.ts";
import { tester, viewer } from "../http/route.ts";
import type { RunEventStreams } from "./event-streams.ts";
import type { Results } from "./results.ts";
import type { Runs } from "./runs.ts";

export const place = z.coerce.number().int().min(0).max(1_000_000);
export const caseParams = params.extend({ index: place });

export function runRoutes(
  app: Api,
  { runs, results, eventStreams }: { runs: Runs; results: Results; eventStreams: RunEventStreams },
): void {
  app.post(
    "/api/runs",
    {
      ...tester("Start a run", { body: startRunSchema, response: runSummarySchema, namesHosts: true }),
      // A script writes null for a field that it has no value for.
      preValidation: async ({ body }) => {
        for (const key of startRunSchema.keyof().options) if (body?.[key] === null) delete body[key];
      },
    },
    ({ body, caller }) => runs.start(body, { by: caller.name, admin: adminOf(caller) }),
  );
  app.post(
    "/api/runs/:id/cancel",
    tester("Cancel a run", { params, response: runSummarySchema }),
    (request) => runs.cancel(request.params.id, request.caller.name),
  );
  app.post(
    "/api/runs/:id/rerun",
    tester("Run a run's cases again", { params, body: rerunSchema.nullish(), response: runSummarySchema }),
    (request) => runs.rerun(request.params.id, request.body ?? {}, request.caller.name),
  );
  app.get(
    "/api/runs",
    viewer("List runs, newest first", { querystring: runsQuerySchema, response: pageOf(runSummarySchema) }),
    ({ query }) => results.list(query),
  );
  app.get(
    "/api/runs/:id",
    viewer("Get a run with every step", { params, response: runReportSchema }),
    (request) => results.report(request.params.id),
  );
  app.get(
    "/api/runs/:id/summary",
    viewer("Get a run without its cases", { params, response: runSummarySchema }),
    (request) => results.summary(request.params.id),
  );
  app.get(
    "/api/runs/:id/tally",
    viewer("Count a run's cases by module, device and status", { params, response: z.array(runTallySchema) }),
    (request) => results.tally(request.params.id),
  );
  app.get(
    "/api/runs/:id/cases",
    viewer("List a run's cases", {
      params,
      querystring: runCasesQuerySchema,
      response: pageOf(runCaseSchema),
    }),
    (request) => results.cases(request.params.id, request.query),
  );
  app.get(
    "/api/runs/:id/cases/:index",
    viewer("Get a case with its attempts", { params: caseParams, response: runCaseDetailSchema }),
    ({ params: { id, index } }) => results.case(id, index),
  );
  app.put(
    "/api/runs/:id/cases/:index/verdict",
    tester("Enter a manual case's verdict", {
      params: caseParams,
      body: manualVerdictSchema,
      response: runCaseDetailSchema,
    }),
    async (request) => {
      const { id, index } = request.params;
      await runs.judge(id, index, request.body, request.caller.name);
      const judged = await results.case(id, index);
      request.auditThing = `${judged.name}: ${judged.status}`;
      return judged;
    },
  );
  app.get(
    "/api/runs/:id/cases/:index/attempts/:number/trace",
    viewer("Get what an attempt saw", {
      params: caseParams.extend({ number: place }),
      response: attemptTraceSchema,
    }),
    ({ params: { id, index, number } }) => results.trace(id, index, number),
  );
  app.get(
    "/api/runs/:id/junit.xml",
    viewer("Get an ended run as JUnit XML", { params }),
    async (request, reply) => {
      const xml = toJunit(await results.verdicts(request.params.id));
      return reply.type("application/xml; charset=utf-8").send(xml);
    },
  );
  app.get(
    "/api/runs/:id/events",
    viewer("Follow a run, as server-sent events", { params }),
    async (request, reply) => {
      const stream = await eventStreams.follow(request.params.id);
      return reply
        .type("text/event-stream")
        .headers({ "Cache-Control": "no-store", "X-Accel-Buffering": "no" })
        .send(stream);
    },
  );
}
