import { maxCasesInPage, modulePath } from "@tapproof/api/suites";
import { useMemo } from "react";
import { useApi } from "../../api/queries.ts";
import { useProject } from "../../projects/project.tsx";

export interface Choice {
  value: string;
  label: string;
}

function useNamed(things: "suites" | "environments", projectId?: string): Choice[] | undefined {
  const current = useProject();
  const { data } = useApi(`/api/projects/{id}/${things}`, {
    id: projectId ?? current.id,
    query: { limit: 500 },
  });
  return data?.items.map(({ id, name }) => ({ value: id, label: name }));
}

export const useSuiteChoices = (projectId?: string): Choice[] | undefined => useNamed("suites", projectId);
export const useEnvironmentChoices = (): Choice[] | undefined => useNamed("environments");

/** A suite's tags, and its modules with those above them. */
export function useCaseGroups(suiteId: string | undefined): { modules: string[]; tags: string[] } {
  const { data } = useApi("/api/suites/{id}/cases", { id: suiteId, query: { limit: maxCasesInPage } });
  return useMemo(() => {
    const cases = data?.items ?? [];
    const modules = cases.flatMap(({ module }) =>
      modulePath(module).map((_, at, path) => path.slice(0, at + 1).join("/")),
    );
    return {
      modules: [...new Set(modules)].sort(),
      tags: [...new Set(cases.flatMap(({ tags }) => tags))].sort(),
    };
  }, [data]);
}

/** A saved request may name something that has since gone, which a list without it would silently hide. */
export function withChosen(choices: Choice[], value: string | undefined, label = value): Choice[] {
  return !value || choices.some((choice) => choice.value === value)
    ? choices
    : [...choices, { value, label: label ?? value }];
}
