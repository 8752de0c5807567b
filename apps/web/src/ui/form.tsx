import { Button, type ButtonProps, Group, Stack } from "@mantine/core";
import type { ReactNode, SyntheticEvent } from "react";
import { Problem } from "./problem.tsx";
import { useCommonStrings } from "./strings.ts";

interface Props<Values> {
  action: { mutate(values: Values): void; error: unknown; isPending: boolean };
  /** The submit button's words. */
  submit?: string;
  /** Makes the buttons a dialog's, with Cancel beside the submit button. */
  onCancel?(): void;
  /** Buttons of the form's own, in place of `submit`. */
  footer?: ReactNode;
  children: ReactNode;
}

/** Sends its named fields, so whatever a password manager fills in counts. Empty ones are left out. */
export function Form<Values>({ action, submit, onCancel, footer, children }: Props<Values>) {
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        const filled = [...new FormData(event.currentTarget)].filter(([, value]) => value !== "");
        if (!action.isPending) action.mutate(Object.fromEntries(filled) as Values);
      }}
    >
      <Stack gap="sm">
        {children}
        <Problem error={action.error} />
        {submit && onCancel ? (
          <DialogButtons mt="xs" onCancel={onCancel} loading={action.isPending}>
            {submit}
          </DialogButtons>
        ) : (
          submit && (
            <Button type="submit" mt={4} loading={action.isPending}>
              {submit}
            </Button>
          )
        )}
        {footer}
      </Stack>
    </form>
  );
}

/** Cancel, and the submit button, which takes the other props. */
export function DialogButtons({ onCancel, mt, ...submit }: { onCancel(): void } & ButtonProps) {
  const t = useCommonStrings();
  return (
    <Group justify="flex-end" gap="xs" mt={mt}>
      <Button variant="default" onClick={onCancel}>
        {t.cancel}
      </Button>
      <Button type="submit" {...submit} />
    </Group>
  );
}

/** Makes a form's `onSubmit`, which calls `submit` instead of loading a page. */
export function inPage(submit: () => void): (event: SyntheticEvent) => void {
  return (event) => {
    event.preventDefault();
    submit();
  };
}
