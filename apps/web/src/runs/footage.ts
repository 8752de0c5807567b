import type { UseQueryResult } from "@tanstack/react-query";
import type { CaseTrace } from "@tapproof/results";
import { useApi } from "../api/queries.ts";

export function imageUrl(file: string): string {
  return `/api/images/${encodeURIComponent(file)}`;
}

/** The trace of an attempt that has ended never changes. */
export function useTrace(
  of: { runId: string; index: number; attempt: number } | undefined,
): UseQueryResult<CaseTrace> {
  return useApi<CaseTrace>(of && `/api/runs/${of.runId}/cases/${of.index}/attempts/${of.attempt}/trace`, {
    staleTime: Number.POSITIVE_INFINITY,
  });
}
