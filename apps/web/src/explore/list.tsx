import { Anchor, Button, Table } from "@mantine/core";
import { Compass } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { useCan } from "../people/me.ts";
import { useProject } from "../projects/project.tsx";
import { PagedTable, TwoLines } from "../settings/section.tsx";
import { EmptyCard } from "../ui/empty-state.tsx";
import { Page } from "../ui/page.tsx";
import { usePaged } from "../ui/paged.tsx";
import { Time } from "../ui/time.tsx";
import { StartDialog } from "./start-dialog.tsx";
import { useExploreStrings } from "./strings.ts";
import { ExploreBadge } from "./view.tsx";

export default function ExplorationsPage() {
  const t = useExploreStrings();
  const project = useProject();
  const query = usePaged("/api/projects/{id}/explorations", { id: project.id, refetchInterval: 5_000 });
  const [starting, setStarting] = useState(false);
  const start = useCan("tester") && (
    <Button leftSection={<Compass size={15} />} onClick={() => setStarting(true)}>
      {t.start}
    </Button>
  );
  const empty = <EmptyCard icon={Compass} title={t.none} hint={t.noneHint} />;
  return (
    <Page title={t.title} description={t.about} actions={start}>
      <PagedTable query={query} empty={empty} columns={t.columns}>
        {({ id, app, goal, device, status, screens, findings, createdAt, startedBy }) => (
          <Table.Tr key={id}>
            <TwoLines
              first={
                <Anchor component={Link} to={id} inherit>
                  {app || t.exploration}
                </Anchor>
              }
              second={[goal, device, startedBy].filter(Boolean).join(" · ")}
            />
            <Table.Td>
              <ExploreBadge status={status} />
            </Table.Td>
            <Table.Td>{screens}</Table.Td>
            <Table.Td>{findings}</Table.Td>
            <Table.Td>
              <Time at={createdAt} />
            </Table.Td>
          </Table.Tr>
        )}
      </PagedTable>
      {starting && <StartDialog projectId={project.id} onClose={() => setStarting(false)} />}
    </Page>
  );
}
