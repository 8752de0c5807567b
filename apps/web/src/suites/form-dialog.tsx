import { Modal } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useAction } from "../api/queries.ts";
import { bindValue, NameInput } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { useCommonStrings } from "../ui/strings.ts";

interface Props {
  title: string;
  /** The button's words. Without them it says Save. */
  action?: string;
  /** If it rejects, the dialog says why. */
  onSubmit(): Promise<unknown>;
  onClose(): void;
  children: ReactNode;
}

/** It is open for as long as it is rendered, so its fields begin afresh each time. */
export function FormDialog({ title, action, onSubmit, onClose, children }: Props) {
  const t = useCommonStrings();
  const submit = useAction(() => onSubmit(), { inline: true });
  return (
    <Modal opened onClose={onClose} title={title}>
      <Form action={submit} submit={action ?? t.save} onCancel={onClose}>
        {children}
      </Form>
    </Modal>
  );
}

interface NameProps extends Pick<Props, "title" | "onClose"> {
  name: string;
  hint?: string;
  save(name: string): Promise<unknown>;
}

export function NameDialog({ name, hint, save, ...dialog }: NameProps) {
  const [typed, setTyped] = useState(name);
  return (
    <FormDialog {...dialog} onSubmit={() => save(typed).then(dialog.onClose)}>
      <NameInput data-autofocus pattern=".*\S.*" description={hint} {...bindValue(typed, setTyped)} />
    </FormDialog>
  );
}
