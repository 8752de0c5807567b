import { Badge, Menu, Modal, NativeSelect, Table, TextInput } from "@mantine/core";
import { type Role, roles } from "@tapproof/api/access";
import type { AddedPerson, NewPerson, PasswordLink, Person, PersonChange } from "@tapproof/api/people";
import { Users } from "lucide-react";
import { useState } from "react";
import { api } from "../../api/client.ts";
import { type RoutePrefix, useAction } from "../../api/queries.ts";
import { newUsername } from "../../people/form.tsx";
import { useMe } from "../../people/me.ts";
import { usePeopleStrings } from "../../people/strings.ts";
import { AddButton } from "../../ui/buttons.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { Form } from "../../ui/form.tsx";
import { MoreMenu } from "../../ui/icon-button.tsx";
import { usePaged } from "../../ui/paged.tsx";
import { Time } from "../../ui/time.tsx";
import { PagedTable, Section, ShownOnce, TwoLines } from "../section.tsx";
import { RoleChoice } from "./role-choice.tsx";
import { useTeamStrings } from "./strings.ts";

const stateColors = { active: "green", invited: "blue", disabled: "gray" };

function useStrings() {
  return { ...usePeopleStrings(), ...useTeamStrings() };
}

function Row({ person, onLink }: { person: Person; onLink(link: PasswordLink): void }) {
  const t = useStrings();
  const { id, name, username, role, state, lastSeenAt } = person;
  const isMe = useMe().id === id;
  const refresh: RoutePrefix[] = isMe ? ["/api/session", "/api/users"] : ["/api/users"];
  const { mutate: change } = useAction((body: PersonChange) => api.patch("/api/users/{id}", { id, body }), {
    confirm: () => isMe && { title: t.ownAsk, message: t.ownMeans, action: t.goAhead },
    refresh,
  });
  const remove = useAction(() => api.delete("/api/users/{id}", { id }), {
    confirm: { title: t.removeAsk(name), message: t.removeMeans, action: t.remove },
    refresh,
  });
  const link = useAction(() => api.post("/api/users/{id}/password-link", { id }).then(onLink), { refresh });
  return (
    <Table.Tr>
      <TwoLines first={name} second={isMe ? `${username} · ${t.you}` : username} />
      <Table.Td>
        <NativeSelect
          size="xs"
          w={110}
          aria-label={t.roleOf(name)}
          value={role}
          data={roles.map((value) => ({ value, label: t.roles[value] }))}
          onChange={({ target }) => change({ role: target.value as Role })}
        />
      </Table.Td>
      <Table.Td miw={110}>
        <Badge color={stateColors[state]}>{t.states[state]}</Badge>
      </Table.Td>
      <Table.Td>
        <Time at={lastSeenAt} />
      </Table.Td>
      <Table.Td>
        <MoreMenu label={t.actionsFor(name)}>
          {state !== "disabled" && (
            <Menu.Item onClick={() => link.mutate()}>
              {state === "invited" ? t.inviteAgain : t.resetPassword}
            </Menu.Item>
          )}
          <Menu.Item onClick={() => change({ disabled: state !== "disabled" })}>
            {state === "disabled" ? t.enable : t.disable}
          </Menu.Item>
          <Menu.Item color="red" onClick={() => remove.mutate()}>
            {t.remove}
          </Menu.Item>
        </MoreMenu>
      </Table.Td>
    </Table.Tr>
  );
}

function AddPerson({ onAdded, onClose }: { onAdded(person: AddedPerson): void; onClose(): void }) {
  const t = useStrings();
  const add = useAction((person: NewPerson) => api.post("/api/users", { body: person }), {
    refresh: ["/api/users"],
    inline: true,
    onSuccess: onAdded,
  });
  return (
    <Form action={add} submit={t.add} onCancel={onClose}>
      <TextInput
        {...newUsername}
        label={t.username}
        description={t.usernameHint}
        autoComplete="off"
        data-autofocus
      />
      <TextInput name="name" label={t.fullName} maxLength={200} autoComplete="off" />
      <RoleChoice />
    </Form>
  );
}

export default function People() {
  const t = useStrings();
  const people = usePaged("/api/users", { query: { limit: 200 } });
  const [dialog, setDialog] = useState<{ name?: string; link?: PasswordLink }>();
  const close = (): void => setDialog(undefined);
  const add = <AddButton onClick={() => setDialog({})}>{t.addPerson}</AddButton>;
  return (
    <Section title={t.people} description={t.peopleAbout} actions={add}>
      <PagedTable
        query={people}
        empty={<EmptyState icon={Users} title={t.noPeople} />}
        columns={[t.name, t.role, t.state, t.lastSeen]}
        withActions
      >
        {(person) => (
          <Row key={person.id} person={person} onLink={(link) => setDialog({ name: person.name, link })} />
        )}
      </PagedTable>
      <Modal
        opened={dialog !== undefined}
        onClose={close}
        closeOnClickOutside={false}
        title={dialog?.name ? t.linkFor(dialog.name) : t.addPerson}
      >
        {dialog?.link && (
          <ShownOnce text={location.origin + dialog.link.path} note={t.linkNote} onClose={close} />
        )}
        {dialog && !dialog.link && <AddPerson onAdded={setDialog} onClose={close} />}
      </Modal>
    </Section>
  );
}
