import {
  keepPreviousData,
  type UseMutationResult,
  type UseQueryResult,
  useQuery,
} from "@tanstack/react-query";
import type { Page } from "@tapproof/api/basics";
import type { CaseLints } from "@tapproof/api/imports";
import type { BulkRequest, CaseSummary, ChangedCases } from "@tapproof/api/suites";
import { useMemo } from "react";
import { api, type Query } from "../../api/client.ts";
import { useAction, useApi } from "../../api/queries.ts";
import { usePlace } from "../place.ts";
import { useWorkbench } from "../workbench.ts";

export const priorities = ["P0", "P1", "P2", "P3"];
export const tagSeparators = [",", "，", "、", ";", "；"];

const casesInPage = 5_000;

/** Every case that fits, since a tree cannot be drawn from its first page. */
export function useCases(suiteId: string, filter: Query = {}): UseQueryResult<CaseSummary[]> {
  const path = `/api/suites/${suiteId}/cases`;
  return useQuery({
    queryKey: [path, filter, "all"],
    async queryFn({ signal }) {
      const pages: Page<CaseSummary>[] = [];
      do
        pages.push(
          await api.get(path, {
            query: { ...filter, limit: casesInPage, cursor: pages.at(-1)?.next },
            signal,
          }),
        );
      while (pages.at(-1)?.next);
      return pages.flatMap(({ items }) => items);
    },
    placeholderData: keepPreviousData,
    staleTime: 5_000,
    structuralSharing: false,
  });
}

/** What is wrong with each case that needs attention. It reads the whole suite, so only while the tree shows those. */
export function useLints(): Map<string, string[]> | undefined {
  const { id } = useWorkbench().suite;
  const [{ show }] = usePlace();
  const wanted = show === "attention";
  const { data } = useApi<CaseLints>(wanted ? `/api/suites/${id}/cases/lints` : undefined);
  return useMemo(() => {
    if (!wanted || !data) return undefined;
    const lints = new Map<string, string[]>();
    for (const { caseId, message } of data.items) lints.set(caseId, [...(lints.get(caseId) ?? []), message]);
    return lints;
  }, [wanted, data]);
}

/** The modules, tags and priorities that the suite uses. */
export function useVocabulary(): Record<"modules" | "tags" | "priorities", string[]> {
  const cases = useCases(useWorkbench().suite.id).data;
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

/** The paths that a change to a suite's cases makes stale. */
export function casePaths(suiteId: string): string[] {
  return [`/api/suites/${suiteId}/cases`, "/api/cases/"];
}

export function useBulk(): UseMutationResult<ChangedCases, Error, BulkRequest> {
  const { id } = useWorkbench().suite;
  return useAction(
    (request: BulkRequest) => api.post<ChangedCases>(`/api/suites/${id}/cases/bulk`, request),
    { refresh: casePaths(id) },
  );
}
