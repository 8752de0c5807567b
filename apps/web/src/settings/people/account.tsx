import { Button, Card, Group, TextInput } from "@mantine/core";
import type { Body } from "@tapproof/api/client";
import { useState } from "react";
import { api } from "../../api/client.ts";
import { useAction } from "../../api/queries.ts";
import { NewPasswordInput, SecretInput } from "../../people/form.tsx";
import { useMe } from "../../people/me.ts";
import { usePeopleStrings } from "../../people/strings.ts";
import { ActionButton } from "../../ui/buttons.tsx";
import { Form } from "../../ui/form.tsx";
import { Section } from "../section.tsx";
import { useTeamStrings } from "./strings.ts";

export default function Account() {
  const t = { ...usePeopleStrings(), ...useTeamStrings() };
  const me = useMe();
  const [changes, setChanges] = useState(0);
  const rename = useAction((body: { name: string }) => api.patch("/api/me", { body }), {
    refresh: ["/api/session", "/api/users"],
    done: t.saved,
    inline: true,
  });
  const changePassword = useAction(
    (body: Body<"/api/me/password", "put">) => api.put("/api/me/password", { body }),
    {
      done: t.passwordChanged,
      inline: true,
      onSuccess: () => setChanges(changes + 1),
    },
  );
  const signOutOthers = useAction(() => api.delete("/api/me/sessions"), { done: t.signedOutOthers });
  const submit = (label: string, loading: boolean) => (
    <Group>
      <Button type="submit" loading={loading}>
        {label}
      </Button>
    </Group>
  );
  return (
    <>
      <Section title={t.profile} description={t.signedInAs(me.username ?? me.name, t.roles[me.role])}>
        <Card maw={480}>
          <Form action={rename} footer={submit(t.save, rename.isPending)}>
            <TextInput
              name="name"
              label={t.yourName}
              defaultValue={me.name}
              maxLength={200}
              required
              withAsterisk={false}
            />
          </Form>
        </Card>
      </Section>
      <Section title={t.password} description={t.passwordAbout}>
        <Card maw={480} key={changes}>
          <Form action={changePassword} footer={submit(t.changePassword, changePassword.isPending)}>
            {/* A password manager needs it to know whose password changes. */}
            <input hidden readOnly autoComplete="username" value={me.username ?? ""} />
            <SecretInput name="current" label={t.currentPassword} autoComplete="current-password" required />
            <NewPasswordInput label={t.newPassword} />
          </Form>
        </Card>
      </Section>
      <Section title={t.otherBrowsers} description={t.otherBrowsersAbout}>
        <ActionButton action={signOutOthers} variant="default">
          {t.signOutOthers}
        </ActionButton>
      </Section>
    </>
  );
}
