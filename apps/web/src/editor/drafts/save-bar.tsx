import { Alert, Badge, Button, Modal } from "@mantine/core";
import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { useCan } from "../../people/me.ts";
import { useConfirm } from "../../ui/confirm.tsx";
import { IconButton } from "../../ui/icon-button.tsx";
import { Problem } from "../../ui/problem.tsx";
import { ConflictForm } from "./conflict.tsx";
import type { Editing } from "./editing.ts";
import { useDraftStrings } from "./strings.ts";

export function SaveButtons<Form>({ editing }: { editing: Editing<Form> }) {
  const t = useDraftStrings();
  const confirm = useConfirm();
  if (!useCan("tester")) return <Badge color="gray">{t.readOnly}</Badge>;
  const discard = async () =>
    (await confirm({ title: t.discard, message: t.discardHint, action: t.discard })) && editing.discard();
  return (
    <>
      <span role="status">
        {editing.dirty && (
          <Badge color="yellow" display="flex">
            {t.unsaved}
          </Badge>
        )}
      </span>
      {editing.dirty && <IconButton icon={Undo2} label={t.discard} onClick={discard} />}
      <Button size="xs" disabled={!editing.dirty} loading={editing.saving} onClick={editing.save}>
        {t.save}
      </Button>
    </>
  );
}

/** The errors and conflicts that block a save. `children` is a further button for a conflict. */
export function SaveNotices<Form>({ editing, children }: { editing: Editing<Form>; children?: ReactNode }) {
  const t = useDraftStrings();
  const { conflict, newerVersionBy, closeConflict, resolve } = editing;
  return (
    <>
      <Problem error={editing.error} radius={0} flex="none" />
      {newerVersionBy !== undefined && (
        <Alert color="yellow" radius={0} py="xs" flex="none">
          {t.overtaken(newerVersionBy)}
        </Alert>
      )}
      {editing.atRisk && (
        <Alert color="yellow" radius={0} py="xs" flex="none">
          {t.atRisk}
        </Alert>
      )}
      <Modal opened={conflict !== undefined} onClose={closeConflict} title={t.conflict} size="xl">
        {conflict && <ConflictForm {...{ conflict, resolve, closeConflict }}>{children}</ConflictForm>}
      </Modal>
    </>
  );
}
