import { Card, Group, SimpleGrid, Stack, Text, Title } from "@mantine/core";
import { CirclePlay, Play } from "lucide-react";
import { useNavigate } from "react-router";
import { api } from "../api/client.ts";
import { useAction } from "../api/queries.ts";
import { useLanguage } from "../language/language.tsx";
import { useCan } from "../people/me.ts";
import { useProject } from "../projects/project.tsx";
import { runPath } from "../runs/summary.tsx";
import { ActionButton } from "../ui/buttons.tsx";
import { EmptyCard } from "../ui/empty-state.tsx";
import { Problem } from "../ui/problem.tsx";
import { StatusIcon } from "../ui/status.tsx";
import { useHomeStrings } from "./strings.ts";

/** What a project shows until its first run. */
export function Welcome() {
  const t = useHomeStrings();
  const { language } = useLanguage();
  const projectId = useProject().id;
  const mayRun = useCan("tester");
  const navigate = useNavigate();
  const example = useAction(
    async () => {
      const { suiteId } = await api.post("/api/projects/{id}/example", {
        id: projectId,
        body: {
          language,
        },
      });
      return api.post("/api/runs", { body: { suiteId } });
    },
    { inline: true, onSuccess: ({ id }) => navigate(runPath({ projectId, id })) },
  );
  if (!mayRun) return <EmptyCard icon={CirclePlay} title={t.nothingYet} hint={t.askTester} />;
  return (
    <Card p={{ base: "lg", sm: 40 }}>
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing={40} style={{ alignItems: "center" }}>
        <div>
          <Title order={2} fz={26}>
            {t.welcome}
          </Title>
          <Text c="dimmed" mt="xs" mb="lg">
            {t.welcomeHint}
          </Text>
          <ActionButton action={example} size="md" leftSection={<Play size={17} />}>
            {t.runExample}
          </ActionButton>
          <Problem error={example.error} mt="md" />
        </div>
        <Stack gap="sm" p="lg" bdrs="md" bg="var(--canvas)" aria-hidden>
          {t.sample.map((line) => (
            <Group key={line} gap="xs" wrap="nowrap">
              <StatusIcon status="passed" size={18} />
              {line}
            </Group>
          ))}
        </Stack>
      </SimpleGrid>
    </Card>
  );
}
