import type { UseMutationResult } from "@tanstack/react-query";
import type { Decision, ReviewCounts, ReviewFilter } from "@tapproof/api/recordings";
import { api } from "../api/client.ts";
import { refresh, useAction, useApi } from "../api/queries.ts";
import { useProject } from "../projects/project.tsx";
import { useReviewStrings } from "./strings.ts";

export function reviewsPath(projectId: string): string {
  return `/api/projects/${projectId}/reviews`;
}

export function useReviewCounts(
  projectId: string | undefined,
  query: ReviewFilter = {},
): ReviewCounts | undefined {
  return useApi<ReviewCounts>(projectId && `${reviewsPath(projectId)}/count`, {
    query,
    refetchInterval: 30_000,
  }).data;
}

export function useDecide(decision: Decision["decision"]): UseMutationResult<unknown, Error, number[]> {
  const t = useReviewStrings();
  const path = reviewsPath(useProject().id);
  // A refusal means that the page is out of date, so it is read again either way.
  return useAction(
    (ids: number[]) =>
      api.post(`${path}/decide`, { ids, decision }).finally(() => refresh(path, "/api/cases/")),
    { done: decision === "accept" ? t.accepted : t.rejected },
  );
}
