import type { UseQueryResult } from "@tanstack/react-query";
import { ownBrowser } from "@tapproof/api/devices";
import { hasEnded, type RunSummary } from "@tapproof/api/runs";
import { useApi } from "../api/queries.ts";
import type { Status, StatusCounts } from "../ui/status.tsx";
import { Duration, useNow } from "../ui/time.tsx";
import { useRunStrings } from "./strings.ts";

export function useRun(id: string | undefined): UseQueryResult<RunSummary> {
  return useApi("/api/runs/{id}/summary", { id });
}

export function runPath({ projectId, id }: Pick<RunSummary, "projectId" | "id">): string {
  return `/p/${projectId}/runs/${id}`;
}

export function useRunTitle(): (run: RunSummary) => string {
  const t = useRunStrings();
  return ({ number, request, suiteName }) => t.title(number, request.name ?? suiteName);
}

/** The status to show. A failure that was found before the run was cancelled still shows as a failure. */
export function shownStatus({
  status,
  cancelled,
  counts,
}: Pick<RunSummary, "status" | "cancelled"> & Partial<RunSummary>): Status {
  // A run has not passed while its manual cases await a verdict.
  if (counts?.manual && !cancelled && (status === "passed" || (status === "error" && counts.error === 0)))
    return "manual";
  return cancelled && status === "error" ? "cancelled" : status;
}

export function barCounts({
  counts: { total, passed, failed, error, skipped, manual },
}: RunSummary): StatusCounts {
  return {
    passed,
    failed,
    error,
    skipped,
    manual,
    queued: total - passed - failed - error - skipped - manual,
  };
}

export function RunPlace({ run: { request } }: { run: RunSummary }) {
  const t = useRunStrings();
  if (request.pool) return t.pool(request.pool, request.eachDevice ?? false);
  return request.device && request.device !== ownBrowser
    ? [request.device, ...(request.otherDevices ?? [])].join(" + ")
    : t.ownBrowser;
}

export function RunDuration({ run: { status, startedAt, finishedAt } }: { run: RunSummary }) {
  const now = useNow(hasEnded(status) ? 3_600_000 : 1_000);
  const end = finishedAt ? Date.parse(finishedAt) : now;
  return <Duration ms={startedAt ? Math.max(0, end - Date.parse(startedAt)) : undefined} />;
}
