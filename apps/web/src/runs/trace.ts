import type { UseQueryResult } from "@tanstack/react-query";
import { urlOf } from "@tapproof/api/client";
import type { CaseTrace } from "@tapproof/results";
import { useApi } from "../api/queries.ts";

export function imageUrl(file: string): string {
  return urlOf("/api/images/{file}", { file });
}

/** The trace of an attempt that has ended never changes. */
export function useTrace(
  of: { runId: string; index: number; attempt: number } | undefined,
): UseQueryResult<CaseTrace> {
  return useApi("/api/runs/{id}/cases/{index}/attempts/{number}/trace", {
    id: of?.runId,
    index: of?.index,
    number: of?.attempt,
    staleTime: Number.POSITIVE_INFINITY,
  });
}
