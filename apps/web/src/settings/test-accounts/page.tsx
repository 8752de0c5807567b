import { Group, Modal, Table } from "@mantine/core";
import type { AccountPool } from "@tapproof/api/library";
import type { Project } from "@tapproof/api/projects";
import { Contact, Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { api } from "../../api/client.ts";
import { useAction, useApi } from "../../api/queries.ts";
import { useWording } from "../../language/wording.ts";
import { useCan } from "../../people/me.ts";
import { useCurrentProject } from "../../projects/project.tsx";
import { AddButton } from "../../ui/buttons.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { IconButton } from "../../ui/icon-button.tsx";
import { Paged, usePaged } from "../../ui/paged.tsx";
import { useEnvironmentStrings } from "../environments/strings.ts";
import { ListTable, Section } from "../section.tsx";
import { PoolEditor } from "./editor.tsx";
import { useAccountStrings } from "./strings.ts";

function Pools({ project }: { project: Project }) {
  const word = useWording();
  const t = useAccountStrings();
  const pools = usePaged("/api/projects/{id}/account-pools", { id: project.id });
  const environments = useApi("/api/projects/{id}/environments", { id: project.id, query: { limit: 500 } })
    .data?.items;
  const mayEdit = useCan("tester");
  const [open, setOpen] = useState<AccountPool | "new">();
  const saved = open === "new" ? undefined : open;
  const remove = useAction(
    ({ id }: AccountPool) =>
      api.delete("/api/projects/{id}/account-pools/{poolId}", { id: project.id, poolId: id }),
    {
      confirm: ({ name }) => ({ title: t.deleteOne(name), message: t.deleteMeans }),
      refresh: ["/api/projects/{id}/account-pools"],
    },
  );
  const row = (pool: AccountPool) => (
    <Table.Tr key={pool.id}>
      <Table.Td className="user-text" fw={500}>
        {pool.name}
      </Table.Td>
      <Table.Td className="user-text">
        {pool.environmentId
          ? environments?.find(({ id }) => id === pool.environmentId)?.name
          : t.anyEnvironment}
      </Table.Td>
      <Table.Td>{word(pool.problem, pool.problemMessage) || pool.accounts.length}</Table.Td>
      {mayEdit && (
        <Table.Td>
          <Group gap={2} wrap="nowrap">
            <IconButton icon={Pencil} label={t.editOne(pool.name)} onClick={() => setOpen(pool)} />
            <IconButton icon={Trash2} label={t.deleteOne(pool.name)} onClick={() => remove.mutate(pool)} />
          </Group>
        </Table.Td>
      )}
    </Table.Tr>
  );
  return (
    <Section
      title={t.title(project.name)}
      description={t.about}
      actions={mayEdit && <AddButton onClick={() => setOpen("new")}>{t.addPool}</AddButton>}
    >
      <Paged query={pools} empty={<EmptyState icon={Contact} title={t.none} hint={t.noneHint} />}>
        {(items) => (
          <ListTable columns={[t.pool, t.environment, t.accounts]} withActions={mayEdit}>
            {items.map(row)}
          </ListTable>
        )}
      </Paged>
      <Modal
        opened={open !== undefined}
        onClose={() => setOpen(undefined)}
        closeOnClickOutside={false}
        size={720}
        title={saved ? t.editOne(saved.name) : t.addPool}
      >
        {open && environments && (
          <PoolEditor {...{ saved, environments }} onClose={() => setOpen(undefined)} />
        )}
      </Modal>
    </Section>
  );
}

export default function TestAccounts() {
  const { noProject } = useEnvironmentStrings();
  const project = useCurrentProject();
  return project ? (
    <Pools key={project.id} project={project} />
  ) : (
    <EmptyState icon={Contact} title={noProject} />
  );
}
