import { Group, Switch, Table, TextInput } from "@mantine/core";
import type { SuiteSummary } from "@tapproof/api/suites";
import { FolderOpen } from "lucide-react";
import { useState } from "react";
import { Link, useNavigate } from "react-router";
import { api } from "../api/client.ts";
import { useAction } from "../api/queries.ts";
import { ImportButton } from "../exchange/import-button.tsx";
import { useLanguage } from "../language/language.tsx";
import { useCan } from "../people/me.ts";
import { useProject } from "../projects/project.tsx";
import { StartRunButton } from "../runs/start/dialog.tsx";
import { runPath, shownStatus } from "../runs/summary.tsx";
import { ActionButton, AddButton } from "../ui/buttons.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { bindValue, NameInput } from "../ui/fields.tsx";
import { Page } from "../ui/page.tsx";
import { PagedCard, usePaged } from "../ui/paged.tsx";
import { StatusBadge } from "../ui/status.tsx";
import { DataTable } from "../ui/table.tsx";
import { Caption } from "../ui/text.tsx";
import { Time, useFormat } from "../ui/time.tsx";
import { useUrlState } from "../ui/url-state.ts";
import { FormDialog } from "./form-dialog.tsx";
import { useSuiteStrings } from "./strings.ts";

export default function SuiteList() {
  const t = useSuiteStrings();
  const { language } = useLanguage();
  const mayEdit = useCan("tester");
  const projectId = useProject().id;
  const navigate = useNavigate();
  const [{ deleted }, setView] = useUrlState({ deleted: "" });
  const [adding, setAdding] = useState(false);
  const query = usePaged("/api/projects/{id}/suites", { id: projectId, query: { deleted } });
  const example = useAction(
    () => api.post("/api/projects/{id}/example", { id: projectId, body: { language } }),
    {
      onSuccess: ({ suiteId }) => navigate(suiteId),
    },
  );
  const add = mayEdit && <AddButton onClick={() => setAdding(true)}>{t.newSuite}</AddButton>;
  const empty = deleted ? (
    <EmptyState title={t.noneDeleted} />
  ) : (
    <EmptyState icon={FolderOpen} title={t.none} hint={mayEdit ? t.noneHint : t.askTester}>
      {mayEdit && (
        <ActionButton action={example} variant="default">
          {t.addExample}
        </ActionButton>
      )}
    </EmptyState>
  );
  return (
    <Page
      title={t.suites}
      actions={
        <>
          <Switch
            size="xs"
            mr="xs"
            label={t.showDeleted}
            checked={Boolean(deleted)}
            onChange={(event) => setView({ deleted: event.target.checked ? "true" : null })}
          />
          <ImportButton />
          {add}
        </>
      }
    >
      <PagedCard query={query} empty={empty}>
        {(suites) => (
          <DataTable
            highlightOnHover
            columns={[
              t.name,
              { title: t.cases, ta: "right" },
              { title: t.lastRun, visibleFrom: "xs" },
              { title: t.changed, visibleFrom: "sm" },
              null,
            ]}
          >
            {suites.map((suite) => (
              <SuiteRow key={suite.id} suite={suite} deleted={Boolean(deleted)} />
            ))}
          </DataTable>
        )}
      </PagedCard>
      {adding && <NewSuite onClose={() => setAdding(false)} />}
    </Page>
  );
}

function SuiteRow({ suite, deleted }: { suite: SuiteSummary; deleted: boolean }) {
  const t = useSuiteStrings();
  const format = useFormat();
  const mayEdit = useCan("tester");
  const { id, projectId, name, url, app, cases, lastRun } = suite;
  const restore = useAction(() => api.post("/api/suites/{id}/restore", { id }), {
    refresh: ["/api/projects"],
  });
  return (
    <Table.Tr pos="relative">
      <Table.Td className="user-text" w="50%">
        {deleted ? (
          name
        ) : (
          <Link to={id} className="row-link">
            {name}
          </Link>
        )}
        <Caption lineClamp={1}>{[app, url].filter(Boolean).join(" · ")}</Caption>
      </Table.Td>
      <Table.Td ta="right" className="figure">
        {format.number(cases)}
      </Table.Td>
      <Table.Td visibleFrom="xs" c="dimmed">
        {lastRun ? (
          <Group
            renderRoot={(props) => <Link {...props} to={runPath({ projectId, id: lastRun.id })} />}
            gap="xs"
            pos="relative"
            c="dimmed"
            td="none"
            w="fit-content"
          >
            <StatusBadge status={shownStatus(lastRun)} />
            <Time at={lastRun.createdAt} />
          </Group>
        ) : (
          t.neverRun
        )}
      </Table.Td>
      <Table.Td visibleFrom="sm" c="dimmed">
        <Time at={suite.updatedAt} />
      </Table.Td>
      <Table.Td ta="right">
        {deleted && mayEdit && (
          <ActionButton action={restore} variant="default" size="xs">
            {t.restore}
          </ActionButton>
        )}
        {!deleted && cases > 0 && (
          <StartRunButton initial={{ suiteId: id }} label={t.run} variant="default" size="xs" />
        )}
      </Table.Td>
    </Table.Tr>
  );
}

function NewSuite({ onClose }: { onClose(): void }) {
  const t = useSuiteStrings();
  const projectId = useProject().id;
  const navigate = useNavigate();
  const [name, setName] = useState("");
  const [url, setUrl] = useState("");
  const [app, setApp] = useState("");
  async function create(): Promise<void> {
    const { id } = await api.post("/api/projects/{id}/suites", {
      id: projectId,
      body: {
        name,
        settings: { url, app },
      },
    });
    await navigate(`${id}?case=new`);
  }
  return (
    <FormDialog title={t.newSuite} action={t.create} onSubmit={create} onClose={onClose}>
      <NameInput data-autofocus pattern=".*\S.*" maxLength={200} {...bindValue(name, setName)} />
      <TextInput
        label={t.url}
        description={t.urlHint}
        placeholder="https://shop.example"
        {...bindValue(url, setUrl)}
      />
      <TextInput
        label={t.app}
        description={t.appHint}
        placeholder="com.example.shop"
        {...bindValue(app, setApp)}
      />
    </FormDialog>
  );
}
