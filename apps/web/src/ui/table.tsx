import { Table, type TableProps, type TableThProps, VisuallyHidden } from "@mantine/core";
import type { ReactNode } from "react";

/** A heading, with its cell's props where it needs some. `null` leaves the column without one. */
export type Column = string | Heading | null;
type Heading = { title: string; unseen?: boolean } & TableThProps;

type Props = { columns: Column[]; caption?: ReactNode } & TableProps;

/** `children` are the rows. */
export function DataTable({ columns, caption, children, ...table }: Props) {
  return (
    <Table {...table}>
      {caption}
      <Table.Thead>
        <Table.Tr>
          {columns.map((column, at) => {
            if (column === null) return <Table.Td key={at} />;
            const { title, unseen, ...cell }: Heading =
              typeof column === "string" ? { title: column } : column;
            return (
              <Table.Th key={at} {...cell}>
                {unseen ? <VisuallyHidden>{title}</VisuallyHidden> : title}
              </Table.Th>
            );
          })}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>{children}</Table.Tbody>
    </Table>
  );
}
