import { Badge, Checkbox, Group, Table } from "@mantine/core";
import { useDebouncedCallback } from "@mantine/hooks";
import { ScrollText } from "lucide-react";
import { EmptyCard } from "../../ui/empty-state.tsx";
import { usePaged } from "../../ui/paged.tsx";
import { SearchInput } from "../../ui/search-input.tsx";
import { Time } from "../../ui/time.tsx";
import { useUrlState } from "../../ui/url-state.ts";
import { PagedTable, Section, TwoLines } from "../section.tsx";
import { useAuditStrings } from "./strings.ts";

export default function Audit() {
  const t = useAuditStrings();
  const [filter, setFilter] = useUrlState({ search: "", only: "" as "failures" | "" });
  const entries = usePaged("/api/audit", { query: filter });
  const search = useDebouncedCallback((text: string) => setFilter({ search: text }), 250);
  return (
    <Section title={t.title} description={t.about}>
      <Group mb="sm">
        <SearchInput
          flex="0 1 340px"
          label={t.search}
          defaultValue={filter.search}
          onChange={({ target }) => search(target.value)}
        />
        <Checkbox
          label={t.failures}
          defaultChecked={filter.only !== ""}
          onChange={({ target }) => setFilter({ only: target.checked ? "failures" : "" })}
        />
      </Group>
      <PagedTable
        query={entries}
        empty={<EmptyCard p={0} icon={ScrollText} title={t.none} hint={t.noneHint} />}
        columns={t.columns}
      >
        {(entry) => (
          <Table.Tr key={entry.id}>
            <Table.Td w={1}>
              <Time at={entry.at} exact />
            </Table.Td>
            <TwoLines first={entry.actor || t.nobody} second={entry.token && t.withToken(entry.token)} />
            <Table.Td title={entry.route} miw={170}>
              {t.action(entry)} {entry.failed && <Badge color="red">{t.failed}</Badge>}
            </Table.Td>
            <Table.Td className="user-text" title={entry.path} miw={180}>
              {entry.thing ?? entry.thingId}
            </Table.Td>
            <Table.Td className="figure" c="dimmed" w={1}>
              {entry.ip}
            </Table.Td>
          </Table.Tr>
        )}
      </PagedTable>
    </Section>
  );
}
