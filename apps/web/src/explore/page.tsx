import { Box, Button, Card, Group, Progress, Text } from "@mantine/core";
import type { Exploration } from "@tapproof/results";
import { useState } from "react";
import { useNavigate, useParams } from "react-router";
import { RefusedHosts } from "../allow-list/open-host.tsx";
import { api } from "../api/client.ts";
import { useAction, useApi } from "../api/queries.ts";
import { useCan } from "../people/me.ts";
import { useProject } from "../projects/project.tsx";
import { ActionButton } from "../ui/buttons.tsx";
import { Page } from "../ui/page.tsx";
import { Loading, Problem } from "../ui/problem.tsx";
import { Caption } from "../ui/text.tsx";
import { useFormat } from "../ui/time.tsx";
import { SaveDialog } from "./save-dialog.tsx";
import { ShotView } from "./shot.tsx";
import { useExploreStrings } from "./strings.ts";
import { ExplorationView, ExploreBadge, ExploreFacts } from "./view.tsx";

export default function ExplorationPage() {
  const t = useExploreStrings();
  const [project, navigate, mayAct] = [useProject(), useNavigate(), useCan("tester")];
  const { id = "" } = useParams();
  const list = `/p/${project.id}/explore`;
  const { data, error, refetch } = useApi("/api/explorations/{id}", {
    id,
    refetchInterval: ({ state }) => state.data?.status === "running" && 1_000,
  });
  const stop = useAction(() => api.post("/api/explorations/{id}/stop", { id }), {
    refresh: ["/api/explorations/{id}"],
  });
  const remove = useAction(() => api.delete("/api/explorations/{id}", { id }), {
    confirm: { title: t.remove, message: data?.result.app },
    refresh: ["/api/projects/{id}/explorations"],
    onSuccess: () => navigate(list),
  });
  const [left, setLeft] = useState<string[]>([]);
  const [saving, setSaving] = useState(false);
  if (!data) return error ? <Problem error={error} onRetry={refetch} m="md" /> : <Loading />;

  const { result } = data;
  const running = result.status === "running";
  const cases = result.cases.filter(({ name }) => !left.includes(name));
  const action = (
    <Button disabled={cases.length === 0} onClick={() => setSaving(true)}>
      {t.saveCases(cases.length)}
    </Button>
  );
  const end = running ? (
    <ActionButton action={stop} variant="default">
      {t.stop}
    </ActionButton>
  ) : (
    <Button variant="default" onClick={() => remove.mutate()}>
      {t.delete}
    </Button>
  );
  return (
    <Page
      title={result.screens[0]?.title || t.exploration}
      badge={<ExploreBadge status={result.status} size="lg" />}
      description={<ExploreFacts result={result} />}
      crumbs={[{ label: t.title, to: list }]}
      actions={mayAct && end}
    >
      {running && <CurrentActivity result={result} />}
      <RefusedHosts reason={[result.reason, ...result.warnings].join("\n")} />
      <ExplorationView result={result} choice={mayAct ? { left, onChange: setLeft, action } : undefined} />
      {saving && <SaveDialog exploration={data} cases={cases} onClose={() => setSaving(false)} />}
    </Page>
  );
}

function CurrentActivity({ result: { now, durationMs, budgetMs, screens } }: { result: Exploration }) {
  const t = useExploreStrings();
  const format = useFormat();
  return (
    <Card mb="xl">
      <Group wrap="nowrap">
        <ShotView shot={now?.shot ?? screens[0]?.shot} width={72} height={120} />
        <Box flex={1} miw={0}>
          <Text fw={500} truncate>
            {now?.step ?? t.starting}
          </Text>
          <Progress my="xs" value={(100 * durationMs) / budgetMs} aria-label={t.timeUsed} />
          <Caption>
            {format.duration(durationMs)} / {format.duration(budgetMs)}
          </Caption>
        </Box>
      </Group>
    </Card>
  );
}
