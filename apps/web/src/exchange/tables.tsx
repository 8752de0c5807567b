import { NativeSelect, Table } from "@mantine/core";
import {
  type ColumnField,
  type ColumnMapping,
  columnFieldSchema,
  type ImportColumn,
  type ImportRemark,
} from "@tapproof/api/import-formats";
import { useWording } from "../language/wording.ts";
import { bindValue } from "../ui/fields.tsx";
import { DataTable } from "../ui/table.tsx";
import { Hint } from "../ui/text.tsx";
import { useExchangeStrings } from "./strings.ts";

export interface MappingProps {
  /** What has been chosen, which the preview may not show yet. */
  mapping: ColumnMapping;
  onMap(header: string, field: ColumnField): void;
}

export function MoreCount({ count }: { count: number }) {
  const t = useExchangeStrings();
  return count > 0 && <Hint p="sm">{t.unlisted(count)}</Hint>;
}

export function ColumnTable({ columns, mapping, onMap }: { columns: ImportColumn[] } & MappingProps) {
  const t = useExchangeStrings();
  const chosen = new Map(Object.entries(mapping));
  const fields = columnFieldSchema.options.map((value) => ({ value, label: t.fields[value] }));
  const caption = (
    <Table.Caption ta="left" px="md" mt="xs" mb={0}>
      {t.remembered}
    </Table.Caption>
  );
  return (
    <DataTable
      layout="fixed"
      verticalSpacing={6}
      captionSide="top"
      caption={caption}
      columns={[t.header, t.sample, t.field]}
    >
      {columns.map(({ header, sample, field }) => (
        <Table.Tr key={header}>
          <Table.Td className="user-text" fw={500}>
            {header}
          </Table.Td>
          <Table.Td>
            <Hint truncate>{sample}</Hint>
          </Table.Td>
          <Table.Td>
            <NativeSelect
              size="xs"
              aria-label={t.fieldOf(header)}
              data={fields}
              {...bindValue(chosen.get(header) ?? field, (value) => onMap(header, value as ColumnField))}
            />
          </Table.Td>
        </Table.Tr>
      ))}
    </DataTable>
  );
}

export function RemarkTable({ remarks, total }: { remarks: ImportRemark[]; total: number }) {
  const t = useExchangeStrings();
  const word = useWording();
  const counts = new Map<string, number>();
  for (const { reason } of remarks) counts.set(reason, (counts.get(reason) ?? 0) + 1);
  // A remark that is made of every other row would bury the few that need a look.
  const rarestFirst = remarks.toSorted((a, b) => (counts.get(a.reason) ?? 0) - (counts.get(b.reason) ?? 0));
  return (
    <>
      <DataTable layout="fixed" columns={[t.place, t.what, t.why]}>
        {[...rarestFirst.entries()].map(([key, { place, placeMessage, text, reason, cause }]) => (
          <Table.Tr key={key} className="user-text" style={{ verticalAlign: "top" }}>
            <Table.Td>{word(place, placeMessage)}</Table.Td>
            <Table.Td>{text}</Table.Td>
            <Table.Td>{word(reason, cause)}</Table.Td>
          </Table.Tr>
        ))}
      </DataTable>
      <MoreCount count={total - remarks.length} />
    </>
  );
}
