import { TextInput } from "@mantine/core";
import type { Me, Setup, SignIn } from "@tapproof/api/people";
import { anonymousApi } from "../api/client.ts";
import { useAction } from "../api/queries.ts";
import { Form } from "../ui/form.tsx";
import { NewPasswordInput, newUsername, SecretInput, verbatim } from "./form.tsx";
import { usePeopleStrings } from "./strings.ts";

interface Props {
  onDone(me: Me): unknown;
}

/** With a `username`, only that person can sign in. */
export function SignInForm({ username, onDone }: Props & { username?: string }) {
  const t = usePeopleStrings();
  const signIn = useAction((body: SignIn) => anonymousApi.post("/api/session", { body }), {
    inline: true,
    onSuccess: onDone,
  });
  return (
    <Form action={signIn} submit={t.signIn}>
      <TextInput
        {...verbatim}
        name="username"
        label={t.username}
        autoComplete="username"
        autoFocus={!username}
        defaultValue={username}
        readOnly={Boolean(username)}
      />
      <SecretInput
        name="password"
        label={t.password}
        autoComplete="current-password"
        data-autofocus
        required
      />
    </Form>
  );
}

/** Makes the first admin, or lets a locked-out one back in. */
export function ConsoleCodeForm({ first, onDone }: Props & { first?: boolean }) {
  const t = usePeopleStrings();
  const setUp = useAction((body: Setup) => anonymousApi.post("/api/setup", { body }), {
    inline: true,
    onSuccess: onDone,
  });
  const fromLink = /^#code=([\w-]+)$/.exec(location.hash)?.[1];
  return (
    <Form action={setUp} submit={first ? t.createAdmin : t.setPassword}>
      <TextInput
        {...verbatim}
        name="code"
        label={t.code}
        description={t.codeHint}
        placeholder="XXXX-XXXX-XXXX"
        autoComplete="off"
        defaultValue={fromLink}
        autoFocus={first && !fromLink}
      />
      {first && (
        <TextInput name="name" label={t.yourName} autoComplete="name" autoFocus={Boolean(fromLink)} />
      )}
      <TextInput
        {...newUsername}
        label={t.username}
        description={first && t.usernameHint}
        autoComplete="username"
      />
      <NewPasswordInput label={first ? t.password : t.newPassword} />
    </Form>
  );
}
