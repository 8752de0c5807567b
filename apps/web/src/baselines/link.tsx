import { Badge } from "@mantine/core";
import { Images } from "lucide-react";
import { useApi } from "../api/queries.ts";
import { LinkButton } from "../ui/buttons.tsx";
import { useBaselineStrings } from "./strings.ts";

export function useWaitingBaselines(projectId: string | undefined): number {
  return (
    useApi("/api/projects/{id}/baselines/count", { id: projectId, refetchInterval: 30_000 }).data?.waiting ??
    0
  );
}

/** Links to the baselines. With a `suiteId`, to those of that suite that await review. */
export function BaselinesButton({ projectId, suiteId }: { projectId: string; suiteId?: string }) {
  const t = useBaselineStrings();
  const waiting = useWaitingBaselines(projectId);
  return (
    <LinkButton
      icon={Images}
      to={`/p/${projectId}/review/baselines${suiteId ? `?suite=${suiteId}` : ""}`}
      rightSection={!suiteId && waiting > 0 && <Badge color="orange">{waiting}</Badge>}
    >
      {suiteId ? t.review : t.title}
    </LinkButton>
  );
}
