import { Group } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import type { Schedule } from "@tapproof/api/schedules";
import { CalendarCheck, Pause, Pencil, Play, Trash2 } from "lucide-react";
import { useNavigate } from "react-router";
import { api } from "../api/client.ts";
import { useAction } from "../api/queries.ts";
import { useCan } from "../people/me.ts";
import { runPath } from "../runs/summary.tsx";
import { ActionButton } from "../ui/buttons.tsx";
import { IconButton } from "../ui/icon-button.tsx";
import { ScheduleDialog } from "./form.tsx";
import { useScheduleStrings } from "./strings.ts";

export function ScheduleActions({ schedule }: { schedule: Schedule }) {
  const t = useScheduleStrings();
  const navigate = useNavigate();
  const [editing, { open, close }] = useDisclosure();
  const { id, projectId, name, paused } = schedule;
  const run = useAction(() => api.post("/api/schedules/{id}/run", { id }), {
    onSuccess: (run) => navigate(runPath(run)),
  });
  const toggle = useAction(() => api.post(`/api/schedules/{id}/${paused ? "resume" : "pause"}`, { id }), {
    refresh: ["/api/projects/{id}/schedules", "/api/schedules/{id}"],
  });
  const remove = useAction(() => api.delete("/api/schedules/{id}", { id }), {
    confirm: { title: t.deleteTitle(name), message: t.deleteHint },
    refresh: ["/api/projects/{id}/schedules"],
    onSuccess: () => navigate(`/p/${projectId}/schedules`),
  });
  if (!useCan("tester")) return null;
  return (
    <Group gap={4} wrap="nowrap" justify="flex-end">
      <ActionButton
        action={run}
        variant="default"
        size="xs"
        mr={4}
        flex="none"
        leftSection={<Play size={13} />}
      >
        {t.runNow}
      </ActionButton>
      <IconButton
        icon={paused ? CalendarCheck : Pause}
        label={paused ? t.resume : t.pause}
        onClick={() => toggle.mutate()}
      />
      <IconButton icon={Pencil} label={t.edit} onClick={open} />
      <IconButton icon={Trash2} label={t.delete} onClick={() => remove.mutate()} />
      <ScheduleDialog opened={editing} schedule={schedule} onClose={close} />
    </Group>
  );
}
