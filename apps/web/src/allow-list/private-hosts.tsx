import { Button, Stack, Table } from "@mantine/core";
import { useState } from "react";
import { api } from "../api/client.ts";
import { type RoutePrefix, useAction, useApi } from "../api/queries.ts";
import { FieldCard } from "../settings/field-card.tsx";
import { ListTable, Section } from "../settings/section.tsx";
import { bindValue } from "../ui/fields.tsx";
import { Problem } from "../ui/problem.tsx";
import { Time } from "../ui/time.tsx";
import { OpenHostButton } from "./open-host.tsx";
import { useAllowListStrings } from "./strings.ts";

/** The private hosts that testers may reach while the allow-list is empty. */
export function PrivateHostsSection() {
  const t = useAllowListStrings();
  const { data } = useApi("/api/allow-list/private-hosts");
  const [host, setHost] = useState("");
  const refresh: RoutePrefix[] = ["/api/allow-list/private-hosts"];
  const add = useAction(() => api.post("/api/allow-list/private-hosts", { body: { host } }), {
    refresh,
    inline: true,
    onSuccess: () => setHost(""),
  });
  const close = useAction(
    (one: string) => api.delete("/api/allow-list/private-hosts", { query: { host: one } }),
    { refresh },
  );
  if (!data) return null;
  const hosts = [
    ...data.refused.map((row) => ({ ...row, isOpen: false, state: t.refused })),
    ...data.named.map((row) => ({
      ...row,
      isOpen: true,
      state: row.namedBy ? t.namedBy(row.namedBy) : t.inUse,
    })),
  ];
  return (
    <Section title={t.privateTitle} description={data.onlyAdmins ? t.onlyAdmins : t.privateAbout}>
      <Stack>
        {hosts.length > 0 && (
          <ListTable columns={t.columns} withActions>
            {hosts.map(({ host, state, at, isOpen }) => (
              <Table.Tr key={`${isOpen} ${host}`} className="user-text">
                <Table.Td ff="monospace">{host}</Table.Td>
                <Table.Td>{state}</Table.Td>
                <Table.Td>
                  <Time at={at} />
                </Table.Td>
                <Table.Td ta="right">
                  {isOpen ? (
                    <Button
                      size="xs"
                      variant="subtle"
                      color="gray"
                      aria-label={t.closeNamed(host)}
                      onClick={() => close.mutate(host)}
                    >
                      {t.closeHost}
                    </Button>
                  ) : (
                    <OpenHostButton host={host} />
                  )}
                </Table.Td>
              </Table.Tr>
            ))}
          </ListTable>
        )}
        <FieldCard
          field={{
            label: t.addLabel,
            placeholder: "staging.internal:8443",
            description: t.addHint,
            required: true,
            withAsterisk: false,
            ...bindValue(host, setHost),
          }}
          submit={t.openHost}
          action={add}
        >
          <Problem error={add.error} mt="sm" />
        </FieldCard>
      </Stack>
    </Section>
  );
}
