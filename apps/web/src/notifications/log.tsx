import { Anchor, Badge, Table, Text } from "@mantine/core";
import { notifications } from "@mantine/notifications";
import type { Delivery, Notice } from "@tapproof/api/notifications";
import { RotateCw } from "lucide-react";
import { Link } from "react-router";
import { api } from "../api/client.ts";
import { type RoutePrefix, useAction } from "../api/queries.ts";
import { useWording } from "../language/wording.ts";
import { useProject } from "../projects/project.tsx";
import { runPath, shownStatus } from "../runs/summary.tsx";
import { useScheduleStrings } from "../schedules/strings.ts";
import { IconButton } from "../ui/icon-button.tsx";
import { PagedCard, usePaged } from "../ui/paged.tsx";
import { useCommonStrings } from "../ui/strings.ts";
import { DataTable } from "../ui/table.tsx";
import { Caption, Hint } from "../ui/text.tsx";
import { Time } from "../ui/time.tsx";
import { useNotificationStrings } from "./strings.ts";

const colors = { pending: "blue", sent: "green", failed: "red" };

export const channelRoutes: RoutePrefix[] = ["/api/projects/{id}/channels", "/api/projects/{id}/deliveries"];

/** Makes one attempt at a message, and says how it went. */
export function useSending(send: () => Promise<Delivery>) {
  const word = useWording();
  const t = useNotificationStrings();
  return useAction(send, {
    refresh: channelRoutes,
    onSuccess: ({ problem, problemMessage }) =>
      notifications.show({
        message: word(problem, problemMessage) || t.arrived,
        color: problem ? "red" : "green",
      }),
  });
}

export function DeliveryLog() {
  const t = useNotificationStrings();
  const deliveries = usePaged("/api/projects/{id}/deliveries", {
    id: useProject().id,
    query: { limit: 20 },
    refetchInterval: 10_000,
  });
  return (
    <PagedCard query={deliveries} empty={<Hint p="md">{t.noLog}</Hint>}>
      {(items) => (
        <DataTable
          aria-label={t.log}
          columns={[t.message, { title: t.status, w: "45%" }, { title: t.resend, unseen: true, w: 48 }]}
        >
          {items.map((delivery) => (
            <DeliveryRow key={delivery.id} delivery={delivery} />
          ))}
        </DataTable>
      )}
    </PagedCard>
  );
}

function DeliveryRow({ delivery }: { delivery: Delivery }) {
  const word = useWording();
  const t = useNotificationStrings();
  const { id, status, attempts, problem } = delivery;
  const resend = useSending(() => api.post("/api/deliveries/{id}/resend", { id }));
  return (
    <Table.Tr>
      <Table.Td className="user-text">
        <Subject notice={delivery.notice} />
        <Caption>
          {delivery.channelName} · <Time at={delivery.createdAt} />
        </Caption>
      </Table.Td>
      <Table.Td>
        <Badge color={colors[status]}>{t.statuses[status]}</Badge>
        {attempts > 1 && (
          <Caption span ml="xs">
            {t.attempts(attempts)}
          </Caption>
        )}
        {problem && (
          <Text size="xs" mt={2} className="user-text">
            {word(problem, delivery.problemMessage)}
          </Text>
        )}
        {status === "pending" && (
          <Caption>
            {t.nextAttempt} <Time at={delivery.dueAt} exact />
          </Caption>
        )}
      </Table.Td>
      <Table.Td>
        <IconButton
          icon={RotateCw}
          label={t.resend}
          loading={resend.isPending}
          onClick={() => resend.mutate()}
        />
      </Table.Td>
    </Table.Tr>
  );
}

function Subject({ notice }: { notice: Notice }) {
  const t = useNotificationStrings();
  const { outcomes } = useScheduleStrings();
  const { status } = useCommonStrings();
  if (notice.event === "test") return t.testMessage;
  const projectId = notice.project.id;
  const [to, label] =
    notice.event === "run.ended"
      ? [
          runPath({ projectId, id: notice.run.id }),
          `${notice.run.suiteName} #${notice.run.number} · ${status[shownStatus(notice.run)]}`,
        ]
      : [
          `/p/${projectId}/schedules/${notice.schedule.id}`,
          `${notice.schedule.name} · ${outcomes[notice.outcome]}`,
        ];
  return (
    <Anchor component={Link} to={to} size="sm">
      {label}
    </Anchor>
  );
}
