import { Badge, Button, Modal, NativeSelect, Table } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import type { Body } from "@tapproof/api/client";
import type { ApiToken } from "@tapproof/api/people";
import { KeyRound } from "lucide-react";
import { api } from "../../api/client.ts";
import { useAction } from "../../api/queries.ts";
import { usePeopleStrings } from "../../people/strings.ts";
import { AddButton } from "../../ui/buttons.tsx";
import { EmptyCard } from "../../ui/empty-state.tsx";
import { NameInput } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { usePaged } from "../../ui/paged.tsx";
import { Time } from "../../ui/time.tsx";
import { PagedTable, Section, ShownOnce, TwoLines } from "../section.tsx";
import { RoleChoice } from "./role-choice.tsx";
import { useTeamStrings } from "./strings.ts";

const lifetimes = [7, 30, 90, 365];

function NewToken({ onClose }: { onClose(): void }) {
  const t = useTeamStrings();
  const issue = useAction(
    ({ days, ...values }: Omit<Body<"/api/tokens">, "days"> & { days?: string }) =>
      api.post("/api/tokens", { body: { ...values, days: days ? Number(days) : undefined } }),
    { refresh: ["/api/tokens"], inline: true },
  );
  if (issue.data) return <ShownOnce text={issue.data.token} note={t.tokenNote} onClose={onClose} />;
  const choices = lifetimes.map((days) => ({ value: String(days), label: t.inDays(days) }));
  return (
    <Form action={issue} submit={t.createToken} onCancel={onClose}>
      <NameInput
        name="name"
        label={t.name}
        placeholder={t.tokenExample}
        maxLength={200}
        autoComplete="off"
        data-autofocus
      />
      <NativeSelect
        name="days"
        label={t.expires}
        defaultValue="90"
        data={[...choices, { value: "", label: t.never }]}
      />
      <RoleChoice />
    </Form>
  );
}

function Row({ token: { id, name, owner, role, expiresAt, lastUsedAt } }: { token: ApiToken }) {
  const t = { ...usePeopleStrings(), ...useTeamStrings() };
  const revoke = useAction(() => api.delete("/api/tokens/{id}", { id }), {
    confirm: { title: t.revokeAsk(name), message: t.revokeMeans, action: t.revoke },
    refresh: ["/api/tokens"],
  });
  const expired = expiresAt && Date.parse(expiresAt) <= Date.now();
  return (
    <Table.Tr>
      <TwoLines first={name} second={owner} />
      <Table.Td>{t.roles[role]}</Table.Td>
      <Table.Td>
        {expired ? <Badge color="red">{t.expired}</Badge> : expiresAt ? <Time at={expiresAt} /> : t.never}
      </Table.Td>
      <Table.Td>
        <Time at={lastUsedAt} />
      </Table.Td>
      <Table.Td>
        <Button variant="subtle" color="red" size="compact-sm" onClick={() => revoke.mutate()}>
          {t.revoke}
        </Button>
      </Table.Td>
    </Table.Tr>
  );
}

export default function Tokens() {
  const t = useTeamStrings();
  const tokens = usePaged("/api/tokens");
  const [opened, { open, close }] = useDisclosure();
  const add = <AddButton onClick={open}>{t.newToken}</AddButton>;
  return (
    <Section title={t.tokens} description={t.tokensAbout} actions={add}>
      <PagedTable
        query={tokens}
        empty={<EmptyCard p={0} icon={KeyRound} title={t.noTokens} hint={t.noTokensHint} />}
        columns={[t.name, t.role, t.expires, t.lastUsed]}
        withActions
      >
        {(token) => <Row key={token.id} token={token} />}
      </PagedTable>
      <Modal opened={opened} onClose={close} closeOnClickOutside={false} title={t.newToken}>
        <NewToken onClose={close} />
      </Modal>
    </Section>
  );
}
