import { Badge, Group, Modal, Table } from "@mantine/core";
import type { Environment } from "@tapproof/api/environments";
import type { Project } from "@tapproof/api/projects";
import { Layers, Lock, Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { api } from "../../api/client.ts";
import { useAction } from "../../api/queries.ts";
import { useCan } from "../../people/me.ts";
import { useCurrentProject } from "../../projects/project.tsx";
import { AddButton } from "../../ui/buttons.tsx";
import { EmptyCard, EmptyState } from "../../ui/empty-state.tsx";
import { IconButton } from "../../ui/icon-button.tsx";
import { Paged, usePaged } from "../../ui/paged.tsx";
import { useCommonStrings } from "../../ui/strings.ts";
import { ListTable, Section } from "../section.tsx";
import { EnvironmentEditor } from "./editor.tsx";
import { useEnvironmentStrings } from "./strings.ts";

const mostNamesShown = 8;

function Names({ variables, secrets }: Environment) {
  const t = useEnvironmentStrings();
  const names = [...Object.keys(variables).sort(), ...secrets];
  return (
    <Group gap={4}>
      {names.slice(0, mostNamesShown).map((name) => (
        <Badge
          key={name}
          color="gray"
          maw={200}
          title={variables[name]}
          leftSection={secrets.includes(name) && <Lock size={11} role="img" aria-label={t.secret} />}
        >
          {name}
        </Badge>
      ))}
      {names.length > mostNamesShown && `+${names.length - mostNamesShown}`}
    </Group>
  );
}

function OfProject({ project }: { project: Project }) {
  const t = { ...useCommonStrings(), ...useEnvironmentStrings() };
  const environments = usePaged("/api/projects/{id}/environments", { id: project.id });
  const canEdit = useCan("tester");
  const [editing, setEditing] = useState<{ saved?: Environment }>();
  const close = (): void => setEditing(undefined);
  const remove = useAction(
    ({ id }: Environment) =>
      api.delete("/api/projects/{id}/environments/{environmentId}", { id: project.id, environmentId: id }),
    {
      confirm: ({ name }) => ({ title: t.deleteOne(name), message: t.deleteMeans }),
      refresh: ["/api/projects/{id}/environments"],
    },
  );
  const add = canEdit && <AddButton onClick={() => setEditing({})}>{t.add}</AddButton>;
  return (
    <Section title={t.title(project.name)} description={t.about} actions={add}>
      <Paged query={environments} empty={<EmptyCard p={0} icon={Layers} title={t.none} hint={t.noneHint} />}>
        {(items) => (
          <ListTable columns={[t.name, t.address, t.values]} withActions={canEdit}>
            {items.map((saved) => (
              <Table.Tr key={saved.id}>
                <Table.Td className="user-text" fw={500} miw={140}>
                  {saved.name}
                </Table.Td>
                <Table.Td className="user-text" miw={240}>
                  {[saved.url, saved.app].filter(Boolean).join("\n") || "–"}
                </Table.Td>
                <Table.Td miw={200}>
                  <Names {...saved} />
                </Table.Td>
                {canEdit && (
                  <Table.Td>
                    <Group gap={2} wrap="nowrap">
                      <IconButton
                        icon={Pencil}
                        label={t.editOne(saved.name)}
                        onClick={() => setEditing({ saved })}
                      />
                      <IconButton
                        icon={Trash2}
                        label={t.deleteOne(saved.name)}
                        onClick={() => remove.mutate(saved)}
                      />
                    </Group>
                  </Table.Td>
                )}
              </Table.Tr>
            ))}
          </ListTable>
        )}
      </Paged>
      <Modal
        opened={editing !== undefined}
        onClose={close}
        closeOnClickOutside={false}
        size={680}
        title={editing?.saved ? t.editOne(editing.saved.name) : t.add}
      >
        {editing && <EnvironmentEditor saved={editing.saved} onClose={close} />}
      </Modal>
    </Section>
  );
}

export default function Environments() {
  const t = useEnvironmentStrings();
  const project = useCurrentProject();
  return project ? (
    <OfProject key={project.id} project={project} />
  ) : (
    <EmptyState icon={Layers} title={t.noProject} />
  );
}
