import { Button, type ButtonProps, Group } from "@mantine/core";
import { Check, type LucideIcon, Plus, X } from "lucide-react";
import { Link } from "react-router";

/** What `useAction` returns, for an action that takes no input. */
type Action = { mutate(): void; isPending: boolean };

/** Starts an action, and spins until it has ended. */
export function ActionButton({ action, ...props }: { action: Action } & ButtonProps) {
  return <Button loading={action.isPending} onClick={() => action.mutate()} {...props} />;
}

export function AddButton(props: { onClick(): void } & ButtonProps) {
  return <Button leftSection={<Plus size={15} />} {...props} />;
}

/** Adds a row or a card to a list that is edited in place. */
export function AddRowButton(props: { onClick(): void } & ButtonProps) {
  return <Button variant="default" size="compact-sm" fw={500} leftSection={<Plus size={14} />} {...props} />;
}

/** Leads from a page's header to a related page. */
export function LinkButton({ icon: Icon, ...props }: { icon: LucideIcon; to: string } & ButtonProps) {
  return <Button component={Link} variant="default" leftSection={<Icon size={15} />} {...props} />;
}

/** The two buttons on a card that waits for review. */
export function YesOrNo({ yes, no }: Record<"yes" | "no", [label: string, action: Action]>) {
  return (
    <Group gap="xs">
      <ActionButton action={no[1]} size="xs" variant="default" leftSection={<X size={14} />}>
        {no[0]}
      </ActionButton>
      <ActionButton action={yes[1]} size="xs" leftSection={<Check size={14} />}>
        {yes[0]}
      </ActionButton>
    </Group>
  );
}
