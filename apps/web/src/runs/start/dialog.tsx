import { Button, type ButtonProps, Modal } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { ListChecks, Play } from "lucide-react";
import { useState } from "react";
import { Link, useNavigate } from "react-router";
import { api } from "../../api/client.ts";
import { useAction } from "../../api/queries.ts";
import { useCan } from "../../people/me.ts";
import { useProject } from "../../projects/project.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { DialogButtons, inPage } from "../../ui/form.tsx";
import { Loading, Problem } from "../../ui/problem.tsx";
import { useRunStrings } from "../strings.ts";
import { runPath } from "../summary.tsx";
import { useSuiteChoices } from "./choices.ts";
import { RunFields } from "./fields.tsx";
import type { RunForm } from "./form.ts";
import { useStartStrings } from "./strings.ts";

interface Props {
  opened: boolean;
  onClose(): void;
  initial?: RunForm;
}

/** Starts a run, and goes to it. */
export function StartRunDialog({ opened, onClose, initial }: Props) {
  return (
    <Modal opened={opened} onClose={onClose} title={useRunStrings().start} size="lg">
      <StartForm initial={initial} onClose={onClose} />
    </Modal>
  );
}

export function StartRunButton({
  initial,
  label,
  ...look
}: { initial?: RunForm; label?: string } & ButtonProps) {
  const t = useRunStrings();
  const [opened, { open, close }] = useDisclosure();
  if (!useCan("tester")) return null;
  return (
    <>
      <Button leftSection={<Play size={15} />} onClick={open} {...look}>
        {label ?? t.start}
      </Button>
      <StartRunDialog opened={opened} onClose={close} initial={initial} />
    </>
  );
}

function StartForm({ initial = {}, onClose }: Omit<Props, "opened">) {
  const t = useStartStrings();
  const projectId = useProject().id;
  const navigate = useNavigate();
  const suites = useSuiteChoices();
  const [form, setForm] = useState(initial);
  const request = { ...form, suiteId: form.suiteId ?? suites?.[0]?.value ?? "" };
  const start = useAction(() => api.post("/api/runs", { body: request }), {
    inline: true,
    onSuccess({ id }) {
      onClose();
      return navigate(runPath({ projectId, id }));
    },
  });
  if (!suites) return <Loading />;
  if (suites.length === 0) {
    return (
      <EmptyState icon={ListChecks} title={t.noSuites} hint={t.noSuitesHint}>
        <Button component={Link} to={`/p/${projectId}/suites`}>
          {t.toSuites}
        </Button>
      </EmptyState>
    );
  }
  return (
    <form onSubmit={inPage(start.mutate)}>
      <RunFields value={request} onChange={setForm} />
      <Problem error={start.error} mt="md" />
      <DialogButtons mt="lg" onCancel={onClose} leftSection={<Play size={15} />} loading={start.isPending}>
        {t.run}
      </DialogButtons>
    </form>
  );
}
