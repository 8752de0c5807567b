import type { UseMutationResult } from "@tanstack/react-query";
import type { Decision, ReviewCounts, ReviewFilter } from "@tapproof/api/recordings";
import { api } from "../api/client.ts";
import { refresh, useAction, useApi } from "../api/queries.ts";
import { useProject } from "../projects/project.tsx";
import { useReviewStrings } from "./strings.ts";

export function useReviewCounts(
  projectId: string | undefined,
  query: ReviewFilter = {},
): ReviewCounts | undefined {
  return useApi("/api/projects/{id}/reviews/count", { id: projectId, query, refetchInterval: 30_000 }).data;
}

export function useDecide(decision: Decision["decision"]): UseMutationResult<unknown, Error, number[]> {
  const t = useReviewStrings();
  const { id } = useProject();
  // A refusal means that the page is out of date, so it is read again either way.
  return useAction(
    (ids: number[]) =>
      api
        .post("/api/projects/{id}/reviews/decide", { id, body: { ids, decision } })
        .finally(() => refresh("/api/projects/{id}/reviews", "/api/cases")),
    { done: decision === "accept" ? t.accepted : t.rejected },
  );
}
