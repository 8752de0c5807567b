import { Badge, Group, Table } from "@mantine/core";
import type { Environment } from "@tapproof/api/environments";
import { Layers, Lock } from "lucide-react";
import { api } from "../../api/client.ts";
import { useProject } from "../../projects/project.tsx";
import { EmptyCard } from "../../ui/empty-state.tsx";
import { usePaged } from "../../ui/paged.tsx";
import { PerProject, ProjectList } from "../project-list.tsx";
import { EnvironmentEditor } from "./editor.tsx";
import { useEnvironmentStrings } from "./strings.ts";

const route = "/api/projects/{id}/environments";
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

function OfProject() {
  const project = useProject();
  const t = useEnvironmentStrings();
  const environments = usePaged(route, { id: project.id });
  return (
    <ProjectList
      words={t}
      query={environments}
      empty={<EmptyCard p={0} icon={Layers} title={t.none} hint={t.noneHint} />}
      columns={[t.name, t.address, t.values]}
      editor={(saved, close) => <EnvironmentEditor saved={saved} onClose={close} />}
      editorWidth={680}
      route={route}
      onDelete={(environmentId) => api.delete(`${route}/{environmentId}`, { id: project.id, environmentId })}
      cells={(saved) => (
        <>
          <Table.Td className="user-text" fw={500} miw={140}>
            {saved.name}
          </Table.Td>
          <Table.Td className="user-text" miw={240}>
            {[saved.url, saved.app].filter(Boolean).join("\n") || "–"}
          </Table.Td>
          <Table.Td miw={200}>
            <Names {...saved} />
          </Table.Td>
        </>
      )}
    />
  );
}

export default function Environments() {
  return (
    <PerProject icon={Layers}>
      <OfProject />
    </PerProject>
  );
}
