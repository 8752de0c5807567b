import { Alert, Box, Button, Card, Code, Group, Stack, Table, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { CopyButton } from "../ui/copy-button.tsx";
import { Paged, type PagedQuery } from "../ui/paged.tsx";
import { useCommonStrings } from "../ui/strings.ts";
import { type Column, DataTable } from "../ui/table.tsx";
import { Caption, Hint } from "../ui/text.tsx";

interface SectionProps {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Section({ title, description, actions, children }: SectionProps) {
  return (
    <Box component="section" aria-label={title} mb="xl">
      <Group justify="space-between" align="flex-start" gap="sm" mb="sm">
        <Box flex="1 1 260px" miw={0}>
          <Title order={2} className="user-text">
            {title}
          </Title>
          <Hint mt={2}>{description}</Hint>
        </Box>
        {actions}
      </Group>
      {children}
    </Box>
  );
}

interface ListProps {
  columns: string[];
  /** Each row ends with a cell of buttons. */
  withActions?: boolean;
  children: ReactNode;
}

export function ListTable({ columns, withActions, children }: ListProps) {
  const actions: Column = { title: useCommonStrings().more, unseen: true, w: 1, pos: "relative" };
  return (
    <Card p={0}>
      <Table.ScrollContainer minWidth={640} type="native" tabIndex={0}>
        <DataTable columns={withActions ? [...columns, actions] : columns}>{children}</DataTable>
      </Table.ScrollContainer>
    </Card>
  );
}

interface PagedTableProps<Item> extends Omit<ListProps, "children"> {
  query: PagedQuery<Item>;
  empty: ReactNode;
  /** Gives an item's row. */
  children(item: Item): ReactNode;
}

export function PagedTable<Item>({ query, empty, children, ...list }: PagedTableProps<Item>) {
  return (
    <Paged query={query} empty={empty}>
      {(items) => <ListTable {...list}>{items.map((item) => children(item))}</ListTable>}
    </Paged>
  );
}

/** A cell's main text, and a quieter line under it. */
export function TwoLines({ first, second }: { first: ReactNode; second?: ReactNode }) {
  return (
    <Table.Td className="user-text" miw={200}>
      <Text size="sm" fw={500}>
        {first}
      </Text>
      <Caption>{second}</Caption>
    </Table.Td>
  );
}

/** A token or a link that the server will never show again. */
export function ShownOnce({ text, note, onClose }: { text: string; note: string; onClose(): void }) {
  const t = useCommonStrings();
  return (
    <Stack gap="sm">
      <Alert color="yellow">{note}</Alert>
      <Code block style={{ whiteSpace: "pre-wrap", overflowWrap: "anywhere", userSelect: "all" }}>
        {text}
      </Code>
      <Group justify="flex-end" gap="xs">
        <CopyButton text={text} label={t.copy} />
        <Button size="xs" onClick={onClose} autoFocus>
          {t.close}
        </Button>
      </Group>
    </Stack>
  );
}
