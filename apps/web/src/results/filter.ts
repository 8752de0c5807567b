import type { RunTally } from "@tapproof/api/runs";
import type { StatusCounts } from "../ui/status.tsx";

/** The filter in a URL. `status` is "all" for any, and `module` is `noModule` for the cases with none. */
export type CaseFilter = Record<"status" | "module" | "device" | "search", string>;

export const noFilter: CaseFilter = { status: "all", module: "", device: "", search: "" };

/** No module can be called this, since a slash parts a module from those under it. */
export const noModule = "/";

export const casesPerPage = 50;

export function countsOf(tally: RunTally[]): StatusCounts {
  const counts: StatusCounts = {};
  for (const { status, count } of tally) counts[status] = (counts[status] ?? 0) + count;
  return counts;
}

/** A run too long for one page opens at what went wrong, which might otherwise be pages away. */
export function openingFilter({ passed = 0, failed = 0, error = 0 }: StatusCounts): CaseFilter {
  if (passed + failed + error <= casesPerPage || failed + error === 0) return noFilter;
  return { ...noFilter, status: failed > 0 ? "failed" : "error" };
}
