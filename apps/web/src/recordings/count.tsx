import { Badge } from "@mantine/core";
import { useWaitingBaselines } from "../baselines/link.tsx";
import { useReviewCounts } from "./queries.ts";
import { useReviewStrings } from "./strings.ts";

/** The navigation's badge. Only a heal or a baseline makes it orange, since checks are used even unreviewed. */
export function ReviewCount({ projectId }: { projectId: string | undefined }) {
  const t = useReviewStrings();
  const { heal = 0, checks = 0 } = useReviewCounts(projectId) ?? {};
  const pictures = useWaitingBaselines(projectId);
  const count = heal + checks + pictures;
  if (count === 0) return null;
  return (
    <Badge
      component="span"
      size="sm"
      px={6}
      color={heal + pictures > 0 ? "orange" : "gray"}
      title={t.waiting(count)}
    >
      {count > 99 ? "99+" : count}
    </Badge>
  );
}
