import { Anchor, Badge, Box, Card, Group, Table, Title } from "@mantine/core";
import type { Firing } from "@tapproof/api/schedules";
import { CalendarClock } from "lucide-react";
import { Link, useParams } from "react-router";
import { useApi } from "../api/queries.ts";
import { useWording } from "../language/wording.ts";
import { runPath } from "../runs/summary.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { Page } from "../ui/page.tsx";
import { PagedCard, usePaged } from "../ui/paged.tsx";
import { Loaded } from "../ui/problem.tsx";
import { StatusBadge, statusColor } from "../ui/status.tsx";
import { DataTable } from "../ui/table.tsx";
import { Time } from "../ui/time.tsx";
import { ScheduleActions } from "./actions.tsx";
import { statusOf } from "./firing.ts";
import { useScheduleStrings } from "./strings.ts";
import { NextTimes, TimingInWords } from "./timing.tsx";

export default function ScheduleHistory() {
  const t = useScheduleStrings();
  const { id } = useParams();
  const query = useApi("/api/schedules/{id}", { id, refetchInterval: 10_000 });
  const firings = usePaged("/api/schedules/{id}/firings", { id, refetchInterval: 10_000 });
  return (
    <Loaded query={query}>
      {(schedule) => (
        <Page
          title={schedule.name}
          crumbs={[{ label: t.title, to: `/p/${schedule.projectId}/schedules` }]}
          badge={schedule.paused && <Badge color="orange">{t.paused}</Badge>}
          description={<TimingInWords {...schedule} />}
          actions={<ScheduleActions schedule={schedule} />}
        >
          {!schedule.paused && (
            <Card mb="md">
              <Title order={2} size="h5" mb="xs">
                {t.nextTimes}
              </Title>
              <NextTimes {...schedule} />
            </Card>
          )}
          <PagedCard
            query={firings}
            empty={<EmptyState icon={CalendarClock} title={t.notYet} hint={t.notYetHint} />}
          >
            {(items) => (
              <DataTable aria-label={t.history} columns={[{ title: t.due, w: "22%" }, t.result]}>
                {items.map((firing) => (
                  <FiringRow key={firing.id} firing={firing} projectId={schedule.projectId} />
                ))}
              </DataTable>
            )}
          </PagedCard>
        </Page>
      )}
    </Loaded>
  );
}

function FiringRow({ firing, projectId }: { firing: Firing; projectId: string }) {
  const word = useWording();
  const t = useScheduleStrings();
  const { run, outcome, by } = firing;
  const status = statusOf(firing);
  const why = {
    starting: "",
    started: t.runGone,
    skipped: t.skipped,
    missed: t.missed(firing.times),
    refused: word(firing.reason, firing.cause),
  };
  return (
    <Table.Tr>
      <Table.Td>
        <Time at={firing.dueAt} exact />
      </Table.Td>
      <Table.Td>
        <Group gap="4px 16px">
          <Box w={120} display="flex">
            {run ? (
              <StatusBadge status={status} />
            ) : (
              <Badge color={statusColor(status)}>{t.outcomes[outcome]}</Badge>
            )}
          </Box>
          <Box flex="1 1 200px" miw={0} className="user-text">
            {run ? (
              <Anchor component={Link} to={runPath({ projectId, id: run.id })} size="sm" underline="always">
                {t.run(run.number)}
              </Anchor>
            ) : (
              why[outcome]
            )}
            {by && ` · ${t.by(by)}`}
          </Box>
        </Group>
      </Table.Td>
    </Table.Tr>
  );
}
