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
import type { Api } from "../http/api.ts";
import { viewer } from "../http/route.ts";
import type { Insight } from "./start.ts";

export function insightRoutes(app: Api, insight: Insight): void {
  app.get(
    "/api/runs/:id/comparison",
    viewer("Compare a run with another of its suite", {
      params,
      querystring: comparisonQuerySchema,
      response: comparisonSchema,
    }),
    ({ params, query }) => insight.compare(params.id, query),
  );
  app.get(
    "/api/projects/:id/trends",
    viewer("Get pass rate, time, tokens and cost by period", {
      params,
      querystring: trendsQuerySchema,
      response: trendsSchema,
    }),
    ({ params, query }) => insight.trends(params.id, query),
  );
  app.get(
    "/api/projects/:id/flaky",
    viewer("List the flaky and the quarantined cases", {
      params,
      querystring: flakyQuerySchema,
      response: pageOf(flakyCaseSchema),
    }),
    ({ params, query }) => insight.flaky(params.id, query),
  );
  app.get(
    "/api/projects/:id/release",
    viewer("Sum up runs for a release", { params, querystring: releaseQuerySchema, response: releaseSchema }),
    ({ params, query }) => insight.release(params.id, query.runs?.match(/[^,\s]+/g) ?? undefined),
  );
}
