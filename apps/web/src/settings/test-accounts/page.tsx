import { Table } from "@mantine/core";
import type { AccountPool } from "@tapproof/api/library";
import { Contact } from "lucide-react";
import { api } from "../../api/client.ts";
import { useApi } from "../../api/queries.ts";
import { useWording } from "../../language/wording.ts";
import { useProject } from "../../projects/project.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { usePaged } from "../../ui/paged.tsx";
import { PerProject, ProjectList } from "../project-list.tsx";
import { PoolEditor } from "./editor.tsx";
import { useAccountStrings } from "./strings.ts";

function Pools() {
  const project = useProject();
  const word = useWording();
  const t = useAccountStrings();
  const route = "/api/projects/{id}/account-pools";
  const pools = usePaged(route, { id: project.id });
  const environments = useApi("/api/projects/{id}/environments", { id: project.id, query: { limit: 500 } })
    .data?.items;
  const cells = (pool: AccountPool) => (
    <>
      <Table.Td className="user-text" fw={500}>
        {pool.name}
      </Table.Td>
      <Table.Td className="user-text">
        {pool.environmentId
          ? environments?.find(({ id }) => id === pool.environmentId)?.name
          : t.anyEnvironment}
      </Table.Td>
      <Table.Td>{word(pool.problem, pool.problemMessage) || pool.accounts.length}</Table.Td>
    </>
  );
  return (
    <ProjectList
      words={{ ...t, add: t.addPool }}
      query={pools}
      empty={<EmptyState icon={Contact} title={t.none} hint={t.noneHint} />}
      columns={[t.pool, t.environment, t.accounts]}
      cells={cells}
      editor={(saved, close) => environments && <PoolEditor {...{ saved, environments }} onClose={close} />}
      editorWidth={720}
      route={route}
      onDelete={(poolId) => api.delete(`${route}/{poolId}`, { id: project.id, poolId })}
    />
  );
}

export default function TestAccounts() {
  return (
    <PerProject icon={Contact}>
      <Pools />
    </PerProject>
  );
}
