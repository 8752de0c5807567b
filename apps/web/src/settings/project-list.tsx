import { Group, Modal, Table } from "@mantine/core";
import { type LucideIcon, Pencil, Trash2 } from "lucide-react";
import { Fragment, type ReactNode, useState } from "react";
import { type RoutePrefix, useAction } from "../api/queries.ts";
import { useCan } from "../people/me.ts";
import { useCurrentProject, useProject } from "../projects/project.tsx";
import { AddButton } from "../ui/buttons.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { IconButton } from "../ui/icon-button.tsx";
import type { PagedQuery } from "../ui/paged.tsx";
import { useEnvironmentStrings } from "./environments/strings.ts";
import { PagedTable, Section } from "./section.tsx";

/** Shows `children` afresh for each project, and an empty state while there is no project. */
export function PerProject({ icon, children }: { icon: LucideIcon; children: ReactNode }) {
  const t = useEnvironmentStrings();
  const project = useCurrentProject();
  return project ? (
    <Fragment key={project.id}>{children}</Fragment>
  ) : (
    <EmptyState icon={icon} title={t.noProject} />
  );
}

interface Props<Item> {
  words: Record<"about" | "add" | "deleteMeans", string> &
    Record<"title" | "editOne" | "deleteOne", (name: string) => string>;
  query: PagedQuery<Item>;
  empty: ReactNode;
  columns: string[];
  cells(item: Item): ReactNode;
  editor(saved: Item | undefined, close: () => void): ReactNode;
  editorWidth: number;
  onDelete(id: string): Promise<unknown>;
  /** The route that `query` reads. */
  route: RoutePrefix;
}

/** A table of a project's named things, which testers add, edit and delete. */
export function ProjectList<Item extends { id: string; name: string }>(props: Props<Item>) {
  const { words, cells, editor, editorWidth, onDelete, route, ...table } = props;
  const mayEdit = useCan("tester");
  const [editing, setEditing] = useState<{ saved?: Item }>();
  const remove = useAction(({ id }: Item) => onDelete(id), {
    confirm: ({ name }) => ({ title: words.deleteOne(name), message: words.deleteMeans }),
    refresh: [route],
  });
  const close = (): void => setEditing(undefined);
  const add = mayEdit && <AddButton onClick={() => setEditing({})}>{words.add}</AddButton>;
  const title = editing?.saved ? words.editOne(editing.saved.name) : words.add;
  return (
    <Section title={words.title(useProject().name)} description={words.about} actions={add}>
      <PagedTable {...table} withActions={mayEdit}>
        {(saved) => (
          <Table.Tr key={saved.id}>
            {cells(saved)}
            {mayEdit && (
              <Table.Td>
                <Group gap={2} wrap="nowrap">
                  <IconButton
                    icon={Pencil}
                    label={words.editOne(saved.name)}
                    onClick={() => setEditing({ saved })}
                  />
                  <IconButton
                    icon={Trash2}
                    label={words.deleteOne(saved.name)}
                    onClick={() => remove.mutate(saved)}
                  />
                </Group>
              </Table.Td>
            )}
          </Table.Tr>
        )}
      </PagedTable>
      <Modal
        opened={editing !== undefined}
        onClose={close}
        closeOnClickOutside={false}
        size={editorWidth}
        title={title}
      >
        {editing && editor(editing.saved, close)}
      </Modal>
    </Section>
  );
}
