import {
  keepPreviousData,
  type UseMutationResult,
  type UseQueryResult,
  useQuery,
} from "@tanstack/react-query";
import { type Query, readAll } from "@tapproof/api/client";
import type { BulkRequest, CaseSummary, ChangedCases } from "@tapproof/api/suites";
import { useMemo } from "react";
import { api } from "../../api/client.ts";
import { type RoutePrefix, useAction, useApi } from "../../api/queries.ts";
import { useWording } from "../../language/wording.ts";
import { useEditor } from "../context.ts";
import { useEditorUrl } from "../url.ts";

export const priorities = ["P0", "P1", "P2", "P3"];
export const tagSeparators = [",", "，", "、", ";", "；"];

const casesInPage = 5_000;

/** Every case that matches the filter, since a tree cannot be drawn from its first page. */
export function useCases(
  id: string,
  filter: Query<"/api/suites/{id}/cases">["query"] = {},
): UseQueryResult<CaseSummary[]> {
  const route = "/api/suites/{id}/cases";
  return useQuery({
    queryKey: [route, id, filter, "all"],
    queryFn: ({ signal }) =>
      readAll((page) => api.get(route, { id, query: { ...filter, ...page }, signal }), casesInPage),
    placeholderData: keepPreviousData,
    staleTime: 5_000,
    structuralSharing: false,
  });
}

/** What is wrong with each case that needs attention. It reads the whole suite, so only while the tree shows those. */
export function useLints(): Map<string, string[]> | undefined {
  const { id } = useEditor().suite;
  const [{ show }] = useEditorUrl();
  const word = useWording();
  const wanted = show === "attention";
  const { data } = useApi("/api/suites/{id}/cases/lints", { id, enabled: wanted });
  return useMemo(() => {
    if (!wanted || !data) return undefined;
    const lints = new Map<string, string[]>();
    for (const { caseId, message, cause } of data.items)
      lints.set(caseId, [...(lints.get(caseId) ?? []), word(message, cause)]);
    return lints;
  }, [wanted, data, word]);
}

/** The modules, tags and priorities that the suite uses. */
export function useVocabulary(): Record<"modules" | "tags" | "priorities", string[]> {
  const cases = useCases(useEditor().suite.id).data;
  return useMemo(() => {
    const used = (of: (one: CaseSummary) => string | string[]) =>
      [...new Set(cases?.flatMap(of))].filter(Boolean).sort();
    return {
      modules: used((one) => one.module),
      tags: used((one) => one.tags),
      priorities: used((one) => one.priority ?? ""),
    };
  }, [cases]);
}

/** The routes that a change to a suite's cases makes stale. */
export const caseRoutes: RoutePrefix[] = ["/api/suites/{id}/cases", "/api/cases"];

export function useBulk(): UseMutationResult<ChangedCases, Error, BulkRequest> {
  const { id } = useEditor().suite;
  return useAction((request: BulkRequest) => api.post("/api/suites/{id}/cases/bulk", { id, body: request }), {
    refresh: caseRoutes,
  });
}
