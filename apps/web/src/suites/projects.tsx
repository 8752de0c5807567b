import { Table } from "@mantine/core";
import type { Project } from "@tapproof/api/projects";
import { Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { api } from "../api/client.ts";
import { type RoutePrefix, useAction } from "../api/queries.ts";
import { PagedTable, Section } from "../settings/section.tsx";
import { AddButton } from "../ui/buttons.tsx";
import { IconButton } from "../ui/icon-button.tsx";
import { usePaged } from "../ui/paged.tsx";
import { NameDialog } from "./form-dialog.tsx";
import { useSuiteStrings } from "./strings.ts";

export default function ProjectSettings() {
  const t = useSuiteStrings();
  const [named, setNamed] = useState<{ id?: string; name: string }>();
  const refresh: RoutePrefix[] = ["/api/projects"];
  const save = useAction(
    (name: string) =>
      named?.id
        ? api.patch("/api/projects/{id}", { id: named.id, body: { name } })
        : api.post("/api/projects", { body: { name } }),
    { refresh, inline: true },
  );
  const remove = useAction(({ id }: Project) => api.delete("/api/projects/{id}", { id }), {
    confirm: ({ name }) => ({ title: t.deleteProject(name), message: t.deleteProjectHint }),
    refresh,
  });
  return (
    <Section
      title={t.projects}
      description={t.projectsHint}
      actions={<AddButton onClick={() => setNamed({ name: "" })}>{t.newProject}</AddButton>}
    >
      <PagedTable query={usePaged("/api/projects")} empty={null} columns={[t.name, t.suites]} withActions>
        {(project) => (
          <Table.Tr key={project.id}>
            <Table.Td className="user-text" fw={550}>
              {project.name}
            </Table.Td>
            <Table.Td className="figure">{project.suites}</Table.Td>
            <Table.Td className="figure">
              <IconButton
                icon={Pencil}
                label={t.renameProject(project.name)}
                onClick={() => setNamed(project)}
              />
              {project.id !== "default" && (
                <IconButton
                  icon={Trash2}
                  label={t.deleteProject(project.name)}
                  onClick={() => remove.mutate(project)}
                />
              )}
            </Table.Td>
          </Table.Tr>
        )}
      </PagedTable>

      {named && (
        <NameDialog
          title={named.id ? t.renameProject(named.name) : t.newProject}
          name={named.name}
          save={save.mutateAsync}
          onClose={() => setNamed(undefined)}
        />
      )}
    </Section>
  );
}
