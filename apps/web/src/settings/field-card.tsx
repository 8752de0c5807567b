import { Button, Card, type CardProps, Group, TextInput, type TextInputProps } from "@mantine/core";
import type { ReactNode } from "react";
import { inPage } from "../ui/form.tsx";

interface Props extends CardProps {
  field: TextInputProps;
  /** The button's words. Without them there is no button. */
  submit: string | undefined;
  action: { mutate(): void; isPending: boolean };
  children?: ReactNode;
}

/** One field with its button beside it. */
export function FieldCard({ field, submit, action, children, ...card }: Props) {
  return (
    <Card {...card}>
      <Group component="form" align="flex-end" gap="xs" onSubmit={inPage(action.mutate)}>
        <TextInput flex="1 1 220px" {...field} />
        {submit && (
          <Button type="submit" variant="default" loading={action.isPending}>
            {submit}
          </Button>
        )}
      </Group>
      {children}
    </Card>
  );
}
