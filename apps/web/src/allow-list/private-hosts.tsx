import { Button, Stack, Table } from "@mantine/core";
import { type ReactNode, useState } from "react";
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
  return (
    <Section title={t.privateTitle} description={data.onlyAdmins ? t.onlyAdmins : t.privateAbout}>
      <Stack>
        {data.refused.length + data.named.length > 0 && (
          <ListTable columns={t.columns} withActions>
            {data.refused.map((row) => (
              <Row key={row.host} {...row} state={t.refused}>
                <OpenHostButton host={row.host} />
              </Row>
            ))}
            {data.named.map((row) => (
              <Row key={row.host} {...row} state={row.namedBy ? t.namedBy(row.namedBy) : t.inUse}>
                <Button
                  size="xs"
                  variant="subtle"
                  color="gray"
                  aria-label={t.closeNamed(row.host)}
                  onClick={() => close.mutate(row.host)}
                >
                  {t.closeHost}
                </Button>
              </Row>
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

function Row({
  host,
  state,
  at,
  children,
}: {
  host: string;
  state: string;
  at: string;
  children: ReactNode;
}) {
  return (
    <Table.Tr className="user-text">
      <Table.Td ff="monospace">{host}</Table.Td>
      <Table.Td>{state}</Table.Td>
      <Table.Td>
        <Time at={at} />
      </Table.Td>
      <Table.Td ta="right">{children}</Table.Td>
    </Table.Tr>
  );
}
