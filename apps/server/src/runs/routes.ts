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
import type { RunEventStreams } from "./event-streams.ts";
import type { Results } from "./results.ts";
import type { Runs } from "./runs.ts";

const [viewer, tester] = [{ role: "viewer" }, { role: "tester" }] as const;
const summary = { 200: runSummarySchema };
export const place = z.coerce.number().int().min(0).max(1_000_000);
export const caseParams = params.extend({ index: place });

export function runRoutes(
  app: Api,
  { runs, results, eventStreams }: { runs: Runs; results: Results; eventStreams: RunEventStreams },
): void {
  app.post(
    "/api/runs",
    {
      config: { ...tester, namesHosts: true },
      schema: { summary: "Start a run", body: startRunSchema, response: summary },
      // A script writes null for a field that it has no value for.
      preValidation: async ({ body }) => {
        for (const key of startRunSchema.keyof().options) if (body?.[key] === null) delete body[key];
      },
    },
    ({ body, caller }) => runs.start(body, { by: caller.name, admin: adminOf(caller) }),
  );
  app.post(
    "/api/runs/:id/cancel",
    { config: tester, schema: { summary: "Cancel a run", params, response: summary } },
    (request) => runs.cancel(request.params.id, request.caller.name),
  );
  app.post(
    "/api/runs/:id/rerun",
    {
      config: tester,
      schema: { summary: "Run a run's cases again", params, body: rerunSchema.nullish(), response: summary },
    },
    (request) => runs.rerun(request.params.id, request.body ?? {}, request.caller.name),
  );
  app.get(
    "/api/runs",
    {
      config: viewer,
      schema: {
        summary: "List runs, newest first",
        querystring: runsQuerySchema,
        response: { 200: pageOf(runSummarySchema) },
      },
    },
    ({ query }) => results.list(query),
  );
  app.get(
    "/api/runs/:id",
    {
      config: viewer,
      schema: { summary: "Get a run with every step", params, response: { 200: runReportSchema } },
    },
    (request) => results.report(request.params.id),
  );
  app.get(
    "/api/runs/:id/summary",
    { config: viewer, schema: { summary: "Get a run without its cases", params, response: summary } },
    (request) => results.summary(request.params.id),
  );
  app.get(
    "/api/runs/:id/tally",
    {
      config: viewer,
      schema: {
        summary: "Count a run's cases by module, device and status",
        params,
        response: { 200: z.array(runTallySchema) },
      },
    },
    (request) => results.tally(request.params.id),
  );
  app.get(
    "/api/runs/:id/cases",
    {
      config: viewer,
      schema: {
        summary: "List a run's cases",
        params,
        querystring: runCasesQuerySchema,
        response: { 200: pageOf(runCaseSchema) },
      },
    },
    (request) => results.cases(request.params.id, request.query),
  );
  app.get(
    "/api/runs/:id/cases/:index",
    {
      config: viewer,
      schema: {
        summary: "Get a case with its attempts",
        params: caseParams,
        response: { 200: runCaseDetailSchema },
      },
    },
    ({ params: { id, index } }) => results.case(id, index),
  );
  app.put(
    "/api/runs/:id/cases/:index/verdict",
    {
      config: tester,
      schema: {
        summary: "Enter a manual case's verdict",
        params: caseParams,
        body: manualVerdictSchema,
        response: { 200: runCaseDetailSchema },
      },
    },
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
    {
      config: viewer,
      schema: {
        summary: "Get what an attempt saw",
        params: caseParams.extend({ number: place }),
        response: { 200: attemptTraceSchema },
      },
    },
    ({ params: { id, index, number } }) => results.trace(id, index, number),
  );
  app.get(
    "/api/runs/:id/junit.xml",
    { config: viewer, schema: { summary: "Get an ended run as JUnit XML", params } },
    async (request, reply) => {
      const xml = toJunit(await results.verdicts(request.params.id));
      return reply.type("application/xml; charset=utf-8").send(xml);
    },
  );
  app.get(
    "/api/runs/:id/events",
    { config: viewer, schema: { summary: "Follow a run, as server-sent events", params } },
    async (request, reply) => {
      const stream = await eventStreams.follow(request.params.id);
      return reply
        .type("text/event-stream")
        .headers({ "Cache-Control": "no-store", "X-Accel-Buffering": "no" })
        .send(stream);
    },
  );
}
