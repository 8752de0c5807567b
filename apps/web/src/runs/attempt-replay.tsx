import { Anchor } from "@mantine/core";
import type { RunCaseDetail, RunSummary } from "@tapproof/api/runs";
import type { CaseResult } from "@tapproof/results";
import { Link } from "react-router";
import { ApiError } from "../api/client.ts";
import { Replay } from "../replay/replay.tsx";
import { useReplayStrings } from "../replay/strings.ts";
import { Loading, Problem } from "../ui/problem.tsx";
import { imageUrl, useTrace } from "./trace.ts";

interface Props {
  run: RunSummary;
  detail: RunCaseDetail;
  attempt: number;
  result: CaseResult;
  /** The step to open at, from 1. */
  step: number;
  onStep(step: number): void;
}

export function AttemptReplay({ run, detail, attempt, result, step, onStep }: Props) {
  const t = useReplayStrings();
  const lastPass = result.status === "passed" ? undefined : (detail.lastPass ?? undefined);
  const trace = useTrace({ runId: run.id, index: detail.index, attempt });
  const passed = useTrace(lastPass).data;
  if (trace.isPending) return <Loading />;
  // Retention removes traces before it removes runs, and the verdicts still tell much.
  const removed = trace.error instanceof ApiError && trace.error.status === 404;
  if (!trace.data && !removed) return <Problem error={trace.error} onRetry={trace.refetch} />;
  const link = lastPass && (
    <Anchor
      component={Link}
      inherit
      to={`/p/${run.projectId}/runs/${lastPass.runId}/cases/${lastPass.index}`}
    >
      {t.lastPass}
    </Anchor>
  );
  return (
    <Replay
      result={result}
      artifacts={trace.data && { trace: trace.data, imageUrl }}
      lastPass={passed && { trace: passed, imageUrl, link }}
      firstStep={step - 1}
      onStep={(index) => onStep(index + 1)}
    />
  );
}
