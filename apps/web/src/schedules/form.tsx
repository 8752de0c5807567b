import { Button, Checkbox, Divider, Modal } from "@mantine/core";
import type { Schedule } from "@tapproof/api/schedules";
import { ListChecks } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { api } from "../api/client.ts";
import { useAction } from "../api/queries.ts";
import { useProject } from "../projects/project.tsx";
import { useSuiteChoices } from "../runs/start/choices.ts";
import { RunFields } from "../runs/start/fields.tsx";
import type { RunForm } from "../runs/start/form.ts";
import { EmptyState } from "../ui/empty-state.tsx";
import { bindChecked, bindValue, NameInput } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { Loading } from "../ui/problem.tsx";
import { cronOf, patternOf } from "./pattern.ts";
import { useScheduleStrings } from "./strings.ts";
import { TimingFields } from "./timing-fields.tsx";

interface Props {
  /** The schedule to edit. Without it, the form adds one. */
  schedule?: Schedule;
  onClose(): void;
}

export function ScheduleDialog({ opened, ...props }: Props & { opened: boolean }) {
  const t = useScheduleStrings();
  return (
    <Modal
      opened={opened}
      onClose={props.onClose}
      title={props.schedule ? t.change : t.add}
      size={700}
      closeOnClickOutside={false}
    >
      <ScheduleForm {...props} />
    </Modal>
  );
}

function ScheduleForm({ schedule, onClose }: Props) {
  const t = useScheduleStrings();
  const projectId = useProject().id;
  const suites = useSuiteChoices();
  const [pattern, setPattern] = useState(() => patternOf(schedule?.cron ?? "0 2 * * *"));
  const [form, setForm] = useState<RunForm>(schedule?.request ?? {});
  const [fields, setFields] = useState(() => {
    const {
      name = "",
      overlap = false,
      catchUp = true,
      version,
      timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone,
    } = schedule ?? {};
    return { name, overlap, catchUp, version, timeZone };
  });
  const set = (changes: Partial<typeof fields>) => setFields({ ...fields, ...changes });
  const request = { ...form, suiteId: form.suiteId ?? suites?.[0]?.value ?? "" };
  const body = { ...fields, cron: cronOf(pattern), request };
  const save = useAction(
    () =>
      schedule
        ? api.put("/api/schedules/{id}", { id: schedule.id, body })
        : api.post("/api/projects/{id}/schedules", { id: projectId, body }),
    {
      refresh: ["/api/projects/{id}/schedules", "/api/schedules"],
      inline: true,
      onSuccess: onClose,
    },
  );

  if (!suites) return <Loading />;
  if (suites.length === 0) {
    return (
      <EmptyState icon={ListChecks} title={t.noSuites}>
        <Button component={Link} to={`/p/${projectId}/suites`}>
          {t.toSuites}
        </Button>
      </EmptyState>
    );
  }
  return (
    <Form action={save} submit={t.save} onCancel={onClose}>
      <NameInput maxLength={200} data-autofocus {...bindValue(fields.name, (name) => set({ name }))} />
      <TimingFields
        pattern={pattern}
        onPattern={setPattern}
        timeZone={fields.timeZone}
        onTimeZone={(timeZone) => set({ timeZone })}
      />
      {(["catchUp", "overlap"] as const).map((rule) => (
        <Checkbox
          key={rule}
          label={t[rule]}
          {...bindChecked(fields[rule], (checked) => set({ [rule]: checked }))}
        />
      ))}
      <Divider label={t.what} labelPosition="left" />
      <RunFields value={request} onChange={setForm} />
    </Form>
  );
}
