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
import type { Db } from "../database/connection.ts";
import type { Api } from "../http/api.ts";
import { viewer } from "../http/route.ts";
import type { Results } from "../runs/results.ts";
import type { ModelSettings } from "../settings/model-settings.ts";
import type { Triage } from "../triage/triage.ts";
import { compare } from "./compare.ts";
import { flakyCases } from "./flaky.ts";
import { releaseOf } from "./release.ts";
import { trendsOf } from "./trends.ts";

/** What can be read from more than one run. It stores nothing. */
export function insightRoutes(
  app: Api,
  db: Db,
  { results, modelSettings, triage }: { results: Results; modelSettings: ModelSettings; triage: Triage },
): void {
  app.get(
    "/api/runs/:id/comparison",
    viewer("Compare a run with another of its suite", {
      params,
      querystring: comparisonQuerySchema,
      response: comparisonSchema,
    }),
    ({ params, query }) => compare(db, results, params.id, query),
  );
  app.get(
    "/api/projects/:id/trends",
    viewer("Get pass rate, time, tokens and cost by period", {
      params,
      querystring: trendsQuerySchema,
      response: trendsSchema,
    }),
    async ({ params, query }) => trendsOf(db, params.id, query, await modelSettings.price()),
  );
  app.get(
    "/api/projects/:id/flaky",
    viewer("List the flaky and the quarantined cases", {
      params,
      querystring: flakyQuerySchema,
      response: pageOf(flakyCaseSchema),
    }),
    ({ params, query }) => flakyCases(db, params.id, query),
  );
  app.get(
    "/api/projects/:id/release",
    viewer("Sum up runs for a release", { params, querystring: releaseQuerySchema, response: releaseSchema }),
    ({ params, query }) => releaseOf(db, triage, params.id, query.runs?.match(/[^,\s]+/g) ?? undefined),
  );
}
