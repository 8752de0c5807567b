import { Button, Group, NativeSelect } from "@mantine/core";
import type { QueryValue } from "@tapproof/api/client";
import { runStatusSchema } from "@tapproof/api/runs";
import { CirclePlay, SearchX } from "lucide-react";
import { useProject } from "../projects/project.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { Page } from "../ui/page.tsx";
import { PagedCard, usePaged } from "../ui/paged.tsx";
import { useCommonStrings } from "../ui/strings.ts";
import { useUrlState } from "../ui/url-state.ts";
import { StartRunButton } from "./start/dialog.tsx";
import { useRunStrings } from "./strings.ts";
import { SuiteFilter } from "./suite-filter.tsx";
import { RunTable } from "./table.tsx";

const noFilter = { suiteId: "", status: "" as QueryValue<"/api/runs", "status"> | "", scheduleId: "" };

export default function RunList() {
  const t = useRunStrings();
  const common = useCommonStrings();
  const project = useProject();
  const [filter, setFilter] = useUrlState(noFilter);
  const runs = usePaged("/api/runs", { query: { projectId: project.id, ...filter }, refetchInterval: 3_000 });
  const empty = Object.values(filter).some(Boolean) ? (
    <EmptyState icon={SearchX} title={t.noMatch}>
      <Button variant="default" onClick={() => setFilter(noFilter)}>
        {t.showAll}
      </Button>
    </EmptyState>
  ) : (
    <EmptyState icon={CirclePlay} title={t.none} hint={t.noneHint} />
  );
  return (
    <Page title={t.runs} actions={<StartRunButton initial={{ suiteId: filter.suiteId || undefined }} />}>
      <Group gap="xs" mb="sm">
        <SuiteFilter value={filter.suiteId} onChange={(suiteId) => setFilter({ suiteId })} />
        <NativeSelect
          aria-label={t.status}
          value={filter.status}
          data={[
            { value: "", label: t.anyStatus },
            ...runStatusSchema.options.map((value) => ({ value, label: common.status[value] })),
          ]}
          onChange={(event) => setFilter({ status: event.target.value })}
        />
        {filter.scheduleId && (
          <Button variant="subtle" onClick={() => setFilter(noFilter)}>
            {t.showAll}
          </Button>
        )}
      </Group>
      <PagedCard query={runs} empty={empty}>
        {(items) => <RunTable runs={items} />}
      </PagedCard>
    </Page>
  );
}
