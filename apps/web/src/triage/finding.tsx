import { Alert, Anchor, Badge, Button, Group, Modal, NativeSelect, TextInput } from "@mantine/core";
import type { UseMutationResult } from "@tanstack/react-query";
import { type Finding, type FindingEdit, labelSchema } from "@tapproof/api/triage";
import { History, Ticket } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { api } from "../api/client.ts";
import { type RoutePrefix, useAction } from "../api/queries.ts";
import { useCan } from "../people/me.ts";
import { runPath } from "../runs/summary.tsx";
import { inPage } from "../ui/form.tsx";
import { useErrorMessage } from "../ui/problem.tsx";
import type { CauseProps } from "./evidence.ts";
import { useTriageStrings } from "./strings.ts";

function useEdit({ run, cause }: CauseProps, inline = false): UseMutationResult<unknown, Error, FindingEdit> {
  const refresh: RoutePrefix[] = ["/api/runs/{id}/causes"];
  return useAction(
    (edit: FindingEdit) =>
      api.patch("/api/runs/{id}/causes/{fingerprint}", {
        id: run.id,
        fingerprint: cause.fingerprint,
        body: edit,
      }),
    { refresh, inline },
  );
}

const labelColors = { "app-bug": "red", "case-outdated": "blue", environment: "yellow" };

/** A finding's label and ticket. */
export function FindingTags({ finding }: { finding: Finding | null }) {
  const t = useTriageStrings();
  const { label, ticket } = finding ?? {};
  return (
    <>
      {label && <Badge color={labelColors[label]}>{t.labels[label]}</Badge>}
      {ticket && (
        <Anchor
          href={ticket}
          target="_blank"
          rel="noreferrer"
          size="xs"
          underline="always"
          maw={280}
          truncate
          title={ticket}
        >
          {ticket.replace(/^https?:\/\//, "")}
        </Anchor>
      )}
    </>
  );
}

export function Recurrence({ earlier, ...props }: CauseProps & { earlier: Finding }) {
  const t = useTriageStrings();
  const edit = useEdit(props);
  const mayEdit = useCan("tester");
  const { label, ticket, lastRun } = earlier;
  return (
    <Alert role="note" color="orange" icon={<History size={16} />} p="xs">
      <Group gap="xs">
        {t.cameBack(lastRun.number)}
        <FindingTags finding={earlier} />
        <Anchor
          component={Link}
          size="xs"
          underline="always"
          to={`${runPath({ ...props.run, id: lastRun.id })}/triage`}
        >
          {t.seeRun(lastRun.number)}
        </Anchor>
        {mayEdit && (
          <Button
            variant="default"
            size="compact-xs"
            loading={edit.isPending}
            onClick={() => edit.mutate({ label, ticket })}
          >
            {t.sameCause}
          </Button>
        )}
      </Group>
    </Alert>
  );
}

export function LabelChoice(props: CauseProps) {
  const t = useTriageStrings();
  const edit = useEdit(props);
  return (
    <NativeSelect
      aria-label={t.label}
      size="xs"
      value={(edit.isPending ? edit.variables : props.cause.finding)?.label ?? ""}
      data={[
        { value: "", label: t.noLabel },
        ...labelSchema.options.map((value) => ({ value, label: t.labels[value] })),
      ]}
      onChange={(event) => edit.mutate({ label: labelSchema.safeParse(event.target.value).data ?? null })}
    />
  );
}

export function TicketButton(props: CauseProps) {
  const t = useTriageStrings();
  const messageOf = useErrorMessage();
  const edit = useEdit(props, true);
  const saved = props.cause.finding?.ticket ?? "";
  const [opened, setOpened] = useState(false);
  const [ticket, setTicket] = useState("");
  const title = saved ? t.editTicket : t.linkTicket;
  function open(): void {
    edit.reset();
    setTicket(saved);
    setOpened(true);
  }
  const save = inPage(() => edit.mutate({ ticket }, { onSuccess: () => setOpened(false) }));
  return (
    <>
      <Button variant="default" size="xs" leftSection={<Ticket size={14} />} onClick={open}>
        {title}
      </Button>
      <Modal opened={opened} onClose={() => setOpened(false)} title={title}>
        <form onSubmit={save}>
          <TextInput
            data-autofocus
            label={t.ticketUrl}
            description={saved && t.ticketHint}
            placeholder="https://"
            value={ticket}
            error={edit.error && messageOf(edit.error)}
            onChange={(event) => setTicket(event.target.value)}
          />
          <Group justify="flex-end" mt="md">
            <Button type="submit" loading={edit.isPending}>
              {t.save}
            </Button>
          </Group>
        </form>
      </Modal>
    </>
  );
}
