import { Button, PasswordInput, type PasswordInputProps, Stack } from "@mantine/core";
import { shortestPassword } from "@tapproof/api/access";
import type { ReactNode } from "react";
import { DialogButtons } from "../settings/section.tsx";
import { Problem } from "../ui/problem.tsx";
import { usePeopleStrings } from "./strings.ts";

interface FormProps<Values> {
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
export function Form<Values>({ action, submit, onCancel, footer, children }: FormProps<Values>) {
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
        {submit && onCancel && (
          <DialogButtons action={submit} pending={action.isPending} onCancel={onCancel} />
        )}
        {submit && !onCancel && (
          <Button type="submit" mt={4} loading={action.isPending}>
            {submit}
          </Button>
        )}
        {footer}
      </Stack>
    </form>
  );
}

export function SecretInput(props: PasswordInputProps) {
  const toggle = { "aria-label": usePeopleStrings().showPassword, "aria-hidden": false, tabIndex: 0 };
  return <PasswordInput withAsterisk={false} visibilityToggleButtonProps={toggle} {...props} />;
}

export function NewPasswordInput({ label }: { label: string }) {
  return (
    <SecretInput
      name="password"
      label={label}
      description={usePeopleStrings().passwordHint}
      autoComplete="new-password"
      minLength={shortestPassword}
      required
    />
  );
}

/** For a field that must be filled with exactly what is typed. */
export const verbatim = {
  required: true,
  withAsterisk: false,
  autoCapitalize: "none",
  spellCheck: false,
} as const;

/** Spaces around a username are dropped, and none may be inside it. */
export const newUsername = { ...verbatim, name: "username", pattern: String.raw`\s*\S+\s*`, maxLength: 200 };
