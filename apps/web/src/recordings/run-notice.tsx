import { Alert } from "@mantine/core";
import type { RunSummary } from "@tapproof/api/runs";
import { useEffect } from "react";
import { refreshIdle, useApi } from "../api/queries.ts";
import { TextLink } from "../ui/links.tsx";
import { useReviewStrings } from "./strings.ts";

/** How many steps of a run healed or always need the model. With none, it is left out. */
export function ReplayNotice({ run: { id, projectId, suiteId, status, request } }: { run: RunSummary }) {
  const t = useReviewStrings();
  const { data } = useApi("/api/runs/{id}/replay", {
    id,
    dependsOn: status,
    refetchInterval: status === "running" && 5_000,
    placeholderData: (earlier) => earlier,
  });
  useEffect(() => {
    if (status !== "queued") refreshIdle("/api/projects/{id}/reviews");
  }, [status, projectId]);
  const { healed = 0, irreducible = 0 } = data ?? {};
  if (healed + irreducible === 0) return null;
  return (
    <Alert color={healed > 0 ? "orange" : "gray"} role="status" mb="md" py="xs">
      {[healed > 0 && t.healedSteps(healed), irreducible > 0 && t.irreducibleSteps(irreducible)]
        .filter(Boolean)
        .join(" ")}{" "}
      {healed > 0 && request.record !== "read-only" && (
        <TextLink to={`/p/${projectId}/review?suite=${suiteId}`}>{t.openReview}</TextLink>
      )}
    </Alert>
  );
}
