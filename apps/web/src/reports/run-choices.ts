import { hasEnded, type RunSummary } from "@tapproof/api/runs";
import { useApi } from "../api/queries.ts";
import type { Choice } from "../runs/start/choices.ts";
import { shownStatus, useRunTitle } from "../runs/summary.tsx";
import { useCommonStrings } from "../ui/strings.ts";
import { useFormat } from "../ui/time.tsx";

/** The latest ended runs, and `chosen` however old they are. */
export function useRunChoices(
  query: { projectId?: string; suiteId?: string },
  chosen: RunSummary[],
): Choice[] {
  const { status } = useCommonStrings();
  const titleOf = useRunTitle();
  const format = useFormat();
  const latest = useApi("/api/runs", { query: { ...query, limit: 200 } }).data?.items ?? [];
  const runs = new Map([...latest, ...chosen].map((run) => [run.id, run]));
  return [...runs.values()]
    .filter((run) => hasEnded(run.status))
    .map((run) => ({
      value: run.id,
      label: `${titleOf(run)} · ${status[shownStatus(run)]} · ${format.dateTime(run.createdAt)}`,
    }));
}
