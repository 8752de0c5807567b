import { pageOf, idParamsSchema as params } from "@tapproof/api/basics";
import {
  comparisonQuerySchema,
  comparisonSchema,
  flakyCaseSchema,
  flakyQuerySchema,
  releaseQuerySchema,
  releaseSchema,
  trendsQuerySchema,
  trendsSchema,
} from "@tapproof/api/insight";
import type { z } from "zod";
import type { Api } from "../http/api.ts";
import type { Insight } from "./start.ts";

function reads<Query extends z.ZodType, Answer extends z.ZodType>(
  summary: string,
  querystring: Query,
  answer: Answer,
) {
  return {
    config: { role: "viewer" as const },
    schema: { summary, params, querystring, response: { 200: answer } },
  };
}

export function insightRoutes(app: Api, insight: Insight): void {
  app.get(
    "/api/runs/:id/comparison",
    reads("Compare a run with another of its suite", comparisonQuerySchema, comparisonSchema),
    ({ params, query }) => insight.compare(params.id, query),
  );
  app.get(
    "/api/projects/:id/trends",
    reads("Get pass rate, time, tokens and cost by period", trendsQuerySchema, trendsSchema),
    ({ params, query }) => insight.trends(params.id, query),
  );
  app.get(
    "/api/projects/:id/flaky",
    reads("List the flaky and the quarantined cases", flakyQuerySchema, pageOf(flakyCaseSchema)),
    ({ params, query }) => insight.flaky(params.id, query),
  );
  app.get(
    "/api/projects/:id/release",
    reads("Sum up runs for a release", releaseQuerySchema, releaseSchema),
    ({ params, query }) => insight.release(params.id, query.runs?.match(/[^,\s]+/g) ?? undefined),
  );
}
