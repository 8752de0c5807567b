import { Alert, Badge, Button, Stack, Tabs, TextInput } from "@mantine/core";
import type { StoredCase } from "@tapproof/api/suites";
import type { StepJson } from "@tapproof/cases";
import { Play } from "lucide-react";
import { lazy, Suspense, useEffect } from "react";
import { api } from "../../api/client.ts";
import { refresh, setCached, useAction, useApi } from "../../api/queries.ts";
import { useCan } from "../../people/me.ts";
import { Loaded, Loading } from "../../ui/problem.tsx";
import { Hint } from "../../ui/text.tsx";
import { useEditor } from "../context.ts";
import { useEditing } from "../drafts/editing.ts";
import { SaveButtons, SaveNotices } from "../drafts/save-bar.tsx";
import { type Fields, readDraft, useDraftKey, writeDraft } from "../drafts/store.ts";
import { useDraftStrings } from "../drafts/strings.ts";
import classes from "../editor.module.css";
import { badColumn, Grid } from "../grid.tsx";
import { RowsFromFile } from "../library/files.tsx";
import { useReader } from "../library/flows.tsx";
import { ReaderContext } from "../lines/reading.ts";
import { StepLines } from "../lines/step-lines.tsx";
import { lineOf, stepsOf, textOf } from "../lines/text.ts";
import { useEditorStrings } from "../strings.ts";
import { ActionsMenu } from "../tree/actions-menu.tsx";
import { useBulk } from "../tree/cases.ts";
import { newCase, useEditorUrl } from "../url.ts";
import { Details } from "./details.tsx";
import { type CaseForm, caseToForm, formToCase } from "./form.ts";
import { History } from "./history.tsx";
import { Steps } from "./steps.tsx";

const Recording = lazy(() => import("../../recordings/case-tab.tsx"));

export function CasePane({ id }: { id: string }) {
  const { suite } = useEditor();
  const [{ module }] = useEditorUrl();
  const query = useApi("/api/cases/{id}", { id, enabled: id !== newCase, refetchInterval: 20_000 });
  const blank = {
    id,
    suiteId: suite.id,
    body: { module },
    quarantined: false,
    deleted: false,
    version: 0,
    updatedBy: "",
    updatedAt: "",
  };
  return id === newCase ? (
    <CaseEditor saved={blank} />
  ) : (
    <Loaded query={query}>{(saved) => <CaseEditor saved={saved} />}</Loaded>
  );
}

function CaseEditor({ saved }: { saved: StoredCase }) {
  const t = useEditorStrings();
  const { fields } = useDraftStrings();
  const mayEdit = useCan("tester");
  const { suite, provided, sharedFlows, recordInto, startRun } = useEditor();
  const [place, go] = useEditorUrl();
  const bulk = useBulk();
  const isNew = saved.id === newCase;
  const drafts = useDraftKey(saved.suiteId, "");

  function received(copy: StoredCase): void {
    setCached("/api/cases/{id}", { id: copy.id }, copy);
    void refresh("/api/suites/{id}/cases", "/api/cases/{id}/history", "/api/cases/{id}/recordings");
    if (!isNew) return;
    // What was typed while the first save was on its way belongs to the case that it made.
    writeDraft(drafts + copy.id, readDraft(drafts + newCase));
    writeDraft(drafts + newCase, undefined);
    go({ case: copy.id, module: null });
  }

  const editing = useEditing<StoredCase, CaseForm>(drafts + saved.id, saved, {
    fieldsOf: ({ body }) => body,
    toForm: caseToForm,
    toFields: formToCase,
    mistakeIn({ name, steps, data }) {
      if (!name.trim()) return t.needsName;
      if (stepsOf(steps).length === 0) return t.needsSteps;
      const bad = badColumn(data);
      return bad === undefined ? undefined : t.badName(bad);
    },
    send: (body, version) =>
      isNew
        ? api.post("/api/suites/{id}/cases", { id: saved.suiteId, body: { body } })
        : api.put("/api/cases/{id}", { id: saved.id, body: { body, version } }),
    received,
  });
  const { form, change, dirty } = editing;

  // On a tab with no list of steps, what is recorded goes to the end of the case.
  useEffect(() => {
    function append(step: StepJson): void {
      change({ steps: `${form.steps.trimEnd()}\n${lineOf(step)}`.trimStart() });
      go({ tab: null });
    }
    recordInto.current ??= append;
    return () => {
      if (recordInto.current === append) recordInto.current = undefined;
    };
  });

  const saveApart = useAction(
    (mine: Fields) =>
      api.post("/api/suites/{id}/cases", {
        id: saved.suiteId,
        body: { body: { ...mine, id: undefined, name: t.myVersion(form.name) } },
      }),
    {
      refresh: ["/api/suites/{id}/cases"],
      onSuccess({ id }) {
        editing.discard();
        go({ case: id });
      },
    },
  );

  const { settings } = suite;
  const reader = useReader([...(settings.flows ?? []), ...sharedFlows], form.devices ?? []);
  const used = [form.setup, form.steps, form.teardown]
    .flatMap((text) => text.split("\n"))
    .flatMap((line) => reader.readingOf(line)?.uses ?? []);
  const columns = form.data[0]?.map((name) => name?.trim() ?? "") ?? [];
  const atStart = [
    ...Object.keys(settings.variables ?? {}),
    ...columns,
    ...provided,
    ...reader.rememberedIn(textOf(settings.setup)),
  ];
  const atSteps = [...atStart, ...reader.rememberedIn(form.setup)];
  const further = isNew ? [] : (["recording", "history"] as const);
  const tab = ["around", "data", "details", ...further].includes(place.tab) ? place.tab : "steps";
  const count = (n: number) =>
    n > 0 && (
      <Badge size="xs" color="gray">
        {n}
      </Badge>
    );

  return (
    <ReaderContext value={reader}>
      <div className={classes.paneHeader}>
        <TextInput
          className={classes.caseName}
          aria-label={t.caseName}
          placeholder={t.caseName}
          autoFocus={isNew}
          readOnly={!mayEdit}
          value={form.name}
          onChange={(event) => change({ name: event.target.value })}
        />
        {saved.quarantined && (
          <Badge color="orange" title={t.quarantineHint}>
            {t.quarantined}
          </Badge>
        )}
        <SaveButtons editing={editing} />
        {mayEdit && !isNew && !saved.deleted && (
          <>
            <Button
              variant="default"
              size="xs"
              leftSection={<Play size={13} />}
              onClick={async () => (!dirty || (await editing.save())) && startRun([saved.id])}
            >
              {dirty ? t.saveAndRun : t.runCase}
            </Button>
            <ActionsMenu ids={[saved.id]} label={t.caseActions} />
          </>
        )}
      </div>
      <SaveNotices editing={editing}>
        <Button
          variant="default"
          loading={saveApart.isPending}
          onClick={() => saveApart.mutate(formToCase(form))}
        >
          {t.saveApart}
        </Button>
      </SaveNotices>
      {saved.deleted && (
        <Alert color="gray" radius={0} py="xs" flex="none">
          {t.isDeleted}
          {mayEdit && (
            <Button
              size="compact-xs"
              ml="sm"
              onClick={() => bulk.mutate({ caseIds: [saved.id], action: { kind: "restore" } })}
            >
              {t.restore}
            </Button>
          )}
        </Alert>
      )}
      <Tabs
        value={tab}
        onChange={(tab) => go({ tab })}
        keepMounted={false}
        classNames={{ root: classes.tabs, panel: classes.scrolling, list: classes.tabList }}
      >
        <Tabs.List>
          <Tabs.Tab value="steps">{fields.steps}</Tabs.Tab>
          <Tabs.Tab value="around" rightSection={count(stepsOf(`${form.setup}\n${form.teardown}`).length)}>
            {t.around}
          </Tabs.Tab>
          <Tabs.Tab value="data" rightSection={count(form.data.length - 1)}>
            {t.data}
          </Tabs.Tab>
          <Tabs.Tab value="details">{t.details}</Tabs.Tab>
          {further.map((name) => (
            <Tabs.Tab key={name} value={name}>
              {t[name]}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value="steps">
          <Steps editing={editing} variables={atSteps} />
        </Tabs.Panel>
        <Tabs.Panel value="around">
          <Stack>
            <StepLines
              label={fields.setup ?? ""}
              hint={t.hints.setup}
              value={form.setup}
              onChange={(setup) => change({ setup })}
              variables={atStart}
            />
            <StepLines
              label={fields.teardown ?? ""}
              hint={t.hints.teardown}
              value={form.teardown}
              onChange={(teardown) => change({ teardown })}
              variables={[...atSteps, ...reader.rememberedIn(form.steps)]}
            />
          </Stack>
        </Tabs.Panel>
        <Tabs.Panel value="data">
          <Hint mb="sm">{t.hints.data}</Hint>
          <RowsFromFile names={[...new Set(used)]} onRead={(data) => change({ data, dataFile: undefined })}>
            <Grid label={t.data} cells={form.data} onChange={(data) => change({ data })} />
          </RowsFromFile>
        </Tabs.Panel>
        <Tabs.Panel value="details">
          <Details editing={editing} />
        </Tabs.Panel>
        {further.map((name) => (
          <Tabs.Panel key={name} value={name} tabIndex={0}>
            <Suspense fallback={<Loading />}>
              {name === "history" ? <History saved={saved} /> : <Recording saved={saved} />}
            </Suspense>
          </Tabs.Panel>
        ))}
      </Tabs>
    </ReaderContext>
  );
}
