import type { UseMutationResult } from "@tanstack/react-query";
import type { Decision, ReviewCounts, ReviewFilter } from "@tapproof/api/recordings";
import { api } from "../api/client.ts";
import { refresh, useAction, useApi } from "../api/queries.ts";
import { useProject } from "../projects/project.tsx";
import type { Question } from "../ui/confirm.tsx";
import { useReviewStrings } from "./strings.ts";

export function useReviewCounts(
  projectId: string | undefined,
  query: ReviewFilter = {},
): ReviewCounts | undefined {
  return useApi("/api/projects/{id}/reviews/count", { id: projectId, query, refetchInterval: 30_000 }).data;
}

export function useDecide(
  decision: Decision["decision"],
  ids: number[],
  confirm?: Question,
): UseMutationResult<unknown, Error, void> {
  const t = useReviewStrings();
  const { id } = useProject();
  // A refusal means that the page is out of date, so it is read again either way.
  return useAction(
    () =>
      api
        .post("/api/projects/{id}/reviews/decide", { id, body: { ids, decision } })
        .finally(() => refresh("/api/projects/{id}/reviews", "/api/cases")),
    { confirm, done: decision === "accept" ? t.accepted : t.rejected },
  );
}
