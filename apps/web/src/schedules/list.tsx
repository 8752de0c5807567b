import { Anchor, Badge, Card, Flex, Group, Stack, Text, Tooltip } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import type { Schedule } from "@tapproof/api/schedules";
import { CalendarClock } from "lucide-react";
import { Link } from "react-router";
import { useWording } from "../language/wording.ts";
import { useCan } from "../people/me.ts";
import { useProject } from "../projects/project.tsx";
import { useSuiteChoices } from "../runs/start/choices.ts";
import { runPath } from "../runs/summary.tsx";
import { AddButton } from "../ui/buttons.tsx";
import { EmptyCard } from "../ui/empty-state.tsx";
import { Page } from "../ui/page.tsx";
import { Paged, usePaged } from "../ui/paged.tsx";
import { StatusIcon } from "../ui/status.tsx";
import { Caption, Hint } from "../ui/text.tsx";
import { Time, useFormat } from "../ui/time.tsx";
import { ScheduleActions } from "./actions.tsx";
import { statusOf } from "./firing.ts";
import { ScheduleDialog } from "./form.tsx";
import { useScheduleStrings } from "./strings.ts";
import { TimingInWords } from "./timing.tsx";

export default function ScheduleList() {
  const t = useScheduleStrings();
  const schedules = usePaged("/api/projects/{id}/schedules", {
    id: useProject().id,
    refetchInterval: 10_000,
  });
  const [adding, { open, close }] = useDisclosure();
  const add = useCan("tester") && <AddButton onClick={open}>{t.add}</AddButton>;
  const empty = (
    <EmptyCard icon={CalendarClock} title={t.none} hint={t.noneHint}>
      {add}
    </EmptyCard>
  );
  return (
    <Page title={t.title} actions={schedules.data?.length ? add : undefined}>
      <Paged query={schedules} empty={empty}>
        {(items) => (
          <Stack gap="xs">
            {items.map((schedule) => (
              <ScheduleCard key={schedule.id} schedule={schedule} />
            ))}
          </Stack>
        )}
      </Paged>
      <ScheduleDialog opened={adding} onClose={close} />
    </Page>
  );
}

function ScheduleCard({ schedule }: { schedule: Schedule }) {
  const word = useWording();
  const t = useScheduleStrings();
  const format = useFormat();
  const { id, projectId, name, paused, next, recent, request } = schedule;
  const suite = useSuiteChoices()?.find(({ value }) => value === request.suiteId)?.label;
  const path = `/p/${projectId}/schedules/${id}`;
  const [last] = recent;
  return (
    <Card>
      <Flex gap="md" align="center" wrap="wrap">
        <Stack gap={2} flex="1 1 260px" miw={0}>
          <Anchor component={Link} to={path} fw={600} className="user-text">
            {name}
          </Anchor>
          <Hint className="user-text">
            {suite && `${suite} · `}
            <TimingInWords {...schedule} />
          </Hint>
        </Stack>
        <Stack gap={2} w={170} fz="sm">
          <Caption>{t.next}</Caption>
          {paused ? <Badge color="orange">{t.paused}</Badge> : <Time at={next[0]} />}
        </Stack>
        <Stack gap={2} w={240}>
          <Caption>{t.recent}</Caption>
          <Group gap={0} h={22}>
            {recent.toReversed().map((firing) => {
              const label = `${firing.run ? t.run(firing.run.number) : t.outcomes[firing.outcome]} · ${format.dateTime(firing.dueAt)}`;
              return (
                <Tooltip key={firing.id} label={label}>
                  <Anchor
                    component={Link}
                    to={firing.run ? runPath({ projectId, id: firing.run.id }) : path}
                    display="flex"
                    p={3}
                  >
                    <StatusIcon status={statusOf(firing)} size={18} />
                  </Anchor>
                </Tooltip>
              );
            })}
            {!last && <Hint>{t.notYet}</Hint>}
          </Group>
        </Stack>
        <ScheduleActions schedule={schedule} />
      </Flex>
      {last?.outcome === "refused" && (
        <Text size="sm" c="yellow" mt="xs" className="user-text">
          {t.outcomes.refused}: {word(last.reason, last.cause)}
        </Text>
      )}
    </Card>
  );
}
