import { PasswordInput, type PasswordInputProps } from "@mantine/core";
import { shortestPassword } from "@tapproof/api/access";
import { usePeopleStrings } from "./strings.ts";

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
