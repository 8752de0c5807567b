import { Group, Stack, Title } from "@mantine/core";
import { hasEnded, type RunSummary } from "@tapproof/api/runs";
import { CircleCheck } from "lucide-react";
import { useApi } from "../api/queries.ts";
import { EmptyCard } from "../ui/empty-state.tsx";
import { Paged, usePaged } from "../ui/paged.tsx";
import { Hint } from "../ui/text.tsx";
import { CauseCard } from "./cause.tsx";
import { useTriageStrings } from "./strings.ts";

export default function TriageTab({ run }: { run: RunSummary }) {
  const t = useTriageStrings();
  const causes = usePaged("/api/runs/{id}/causes", { id: run.id, query: { limit: 15 } });
  const counts = useApi("/api/runs/{id}/causes", { id: run.id, query: { limit: 1 } }).data?.counts;
  const empty = (
    <EmptyCard
      icon={CircleCheck}
      title={t.nothing}
      hint={hasEnded(run.status) ? t.nothingHint : t.nothingYet}
    />
  );
  return (
    <Paged query={causes} empty={empty}>
      {(items) => (
        <Stack gap="sm">
          {counts && (
            <Group justify="space-between" gap="xs">
              <Title order={2}>{t.summary(counts.cases, counts.causes)}</Title>
              <Hint>{t.unlabelled(counts.unlabelled)}</Hint>
            </Group>
          )}
          {items.map((cause) => (
            <CauseCard key={cause.fingerprint} run={run} cause={cause} />
          ))}
        </Stack>
      )}
    </Paged>
  );
}
