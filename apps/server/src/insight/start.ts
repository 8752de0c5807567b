import type { Page } from "@tapproof/api/basics";
import type {
  Comparison,
  ComparisonQuery,
  FlakyCase,
  FlakyQuery,
  Release,
  Trends,
  TrendsQuery,
} from "@tapproof/api/insight";
import { notFound } from "@tapproof/messages";
import type { Core } from "../core.ts";
import type { Results } from "../runs/results.ts";
import type { ModelSettings } from "../settings/model-settings.ts";
import type { Triage } from "../triage/triage.ts";
import { compare } from "./compare.ts";
import { flakyCases } from "./flaky.ts";
import { releaseOf } from "./release.ts";
import { trendsOf } from "./trends.ts";

/** What can be read from more than one run. It stores nothing. */
export interface Insight {
  compare(runId: string, query: ComparisonQuery): Promise<Comparison>;
  trends(projectId: string, query: TrendsQuery): Promise<Trends>;
  flaky(projectId: string, query: FlakyQuery): Promise<Page<FlakyCase>>;
  release(projectId: string, runIds: string[] | undefined): Promise<Release>;
}

export function startInsight(
  { db }: Core,
  { results, modelSettings, triage }: { results: Results; modelSettings: ModelSettings; triage: Triage },
): Insight {
  const existing = async (id: string): Promise<string> =>
    ((await db.project.findUnique({ where: { id } })) ?? notFound("project")).id;
  return {
    compare: (runId, query) => compare(db, results, runId, query),
    trends: async (id, query) => trendsOf(db, await existing(id), query, await modelSettings.price()),
    flaky: async (id, query) => flakyCases(db, await existing(id), query),
    release: async (id, runIds) => releaseOf(db, triage, await existing(id), runIds),
  };
}
