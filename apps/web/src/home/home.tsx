import { Anchor, Card, Group, SimpleGrid, ThemeIcon, Title } from "@mantine/core";
import { ListChecks, Smartphone, Sparkles } from "lucide-react";
import { Link } from "react-router";
import { useApi } from "../api/queries.ts";
import { useCan } from "../people/me.ts";
import { useProject } from "../projects/project.tsx";
import { StartRunButton } from "../runs/start/dialog.tsx";
import { RunTable } from "../runs/table.tsx";
import { Page } from "../ui/page.tsx";
import { Loaded } from "../ui/problem.tsx";
import { Hint } from "../ui/text.tsx";
import { useHomeStrings } from "./strings.ts";
import { Welcome } from "./welcome.tsx";

export default function Home() {
  const t = useHomeStrings();
  const project = useProject();
  const runs = useApi("/api/runs", { query: { projectId: project.id, limit: 6 }, refetchInterval: 3_000 });
  const mayConfigure = useCan("admin");
  const guides = [
    { words: t.guides.cases, to: `/p/${project.id}/suites`, Icon: ListChecks },
    { words: t.guides.phone, to: "/devices", Icon: Smartphone },
    ...(mayConfigure ? [{ words: t.guides.model, to: "/settings/models", Icon: Sparkles }] : []),
  ];
  return (
    <Page title={project.name} actions={Boolean(runs.data?.items.length) && <StartRunButton />}>
      <Loaded query={runs}>
        {({ items }) => (
          <>
            {items.length === 0 ? (
              <Welcome />
            ) : (
              <>
                <Group justify="space-between" mb="xs">
                  <Title order={2}>{t.recent}</Title>
                  <Anchor component={Link} to={`/p/${project.id}/runs`} size="sm">
                    {t.allRuns}
                  </Anchor>
                </Group>
                <Card p={0}>
                  <RunTable runs={items} />
                </Card>
              </>
            )}
            <Title order={2} mt="xl" mb="xs">
              {t.next}
            </Title>
            <SimpleGrid cols={{ base: 1, sm: guides.length }}>
              {guides.map(({ words: [title, hint], to, Icon }) => (
                <Card key={to}>
                  <ThemeIcon variant="light" size="lg" mb="sm">
                    <Icon size={18} />
                  </ThemeIcon>
                  <Link className="row-link" to={to}>
                    {title}
                  </Link>
                  <Hint mt={2}>{hint}</Hint>
                </Card>
              ))}
            </SimpleGrid>
          </>
        )}
      </Loaded>
    </Page>
  );
}
