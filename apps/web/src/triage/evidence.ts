import type { RunSummary } from "@tapproof/api/runs";
import type { Cause } from "@tapproof/api/triage";
import type { StepResult } from "@tapproof/results";
import { useApi } from "../api/queries.ts";
import { didNotPass } from "../replay/steps.ts";
import { runPath } from "../runs/summary.tsx";

export interface CauseProps {
  run: RunSummary;
  cause: Cause;
}

export interface Evidence {
  /** The steps up to the one that did not pass. Undefined while they are being read. */
  steps: StepResult[] | undefined;
  /** The replay, which opens at that step. */
  path: string;
  /** The attempt that the steps belong to. */
  attempt?: number;
}

export function useEvidence(run: RunSummary, { example }: Cause): Evidence {
  const { data } = useApi("/api/runs/{id}/cases/{index}", { id: run.id, index: example.index });
  const all = data?.history.find(({ number }) => number === data.deciding)?.result?.steps ?? [];
  const steps = all.slice(0, all.findIndex(didNotPass) + 1);
  const query = steps.length > 0 ? `?step=${steps.length}` : "";
  return {
    steps: data && steps,
    attempt: data?.deciding ?? undefined,
    path: `${runPath(run)}/cases/${example.index}${query}`,
  };
}
