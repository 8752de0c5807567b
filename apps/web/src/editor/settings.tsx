import { Anchor, Button, Input, SimpleGrid, Stack, TagsInput, TextInput, Title } from "@mantine/core";
import { Link } from "react-router";
import { api } from "../api/client.ts";
import { setCached } from "../api/queries.ts";
import { useCan } from "../people/me.ts";
import { bindValue } from "../ui/fields.tsx";
import type { Cells } from "./cells.ts";
import { type OpenSuite, type Settings, useEditor } from "./context.ts";
import { useEditing } from "./drafts/editing.ts";
import { withoutEmpty } from "./drafts/merge.ts";
import { SaveButtons, SaveNotices } from "./drafts/save-bar.tsx";
import { type Fields, useDraftKey } from "./drafts/store.ts";
import { useDraftStrings } from "./drafts/strings.ts";
import classes from "./editor.module.css";
import { badColumn, badName, Grid } from "./grid.tsx";
import { formToPools, hasHalfPool, PoolCards, type PoolForm, poolsToForm } from "./library/accounts.tsx";
import { Cards } from "./library/cards.tsx";
import { UploadFiles } from "./library/files.tsx";
import {
  FlowCards,
  type FlowForm,
  flowsToForm,
  formToFlows,
  hasHalfFlow,
  nameSeparators,
  useReader,
} from "./library/flows.tsx";
import { useLibraryStrings } from "./library/strings.ts";
import { ReaderContext } from "./lines/reading.ts";
import { StepLines } from "./lines/step-lines.tsx";
import { stepsOf, textOf } from "./lines/text.ts";
import { SettingsHistory } from "./settings-history.tsx";
import { useEditorStrings } from "./strings.ts";
import { suiteSettings, useEditorUrl } from "./url.ts";

/** Keys that have no field here pass through untouched. */
type Form = Pick<Settings, "secrets" | "files"> & {
  flows: FlowForm[];
  accounts: PoolForm[];
  name: string;
  url?: string;
  app?: string;
  variables: Cells;
  setup: string;
  teardown: string;
  interrupts: { when: string; do: string }[];
};

function toForm(fields: Fields): Form {
  const given = fields as Settings & { name?: string };
  return {
    ...given,
    name: given.name ?? "",
    variables: Object.entries(given.variables ?? {}),
    flows: flowsToForm(given.flows),
    accounts: poolsToForm(given.accounts),
    setup: textOf(given.setup),
    teardown: textOf(given.teardown),
    interrupts: (given.interrupts ?? []).map((one) => ({ ...one, do: textOf(one.do) })),
  };
}

function toFields(form: Form): Fields {
  return withoutEmpty({
    ...form,
    variables: Object.fromEntries(
      form.variables.flatMap(([name, value]) => (name?.trim() ? [[name.trim(), value ?? ""]] : [])),
    ),
    flows: formToFlows(form.flows),
    accounts: formToPools(form.accounts),
    setup: stepsOf(form.setup),
    teardown: stepsOf(form.teardown),
    interrupts: form.interrupts
      .filter((one) => (one.when + one.do).trim())
      .map((one) => ({ ...one, do: stepsOf(one.do) })),
  });
}

export function SettingsPane() {
  const t = useEditorStrings();
  const { fields } = useDraftStrings();
  const mayEdit = useCan("tester");
  const library = useLibraryStrings();
  const [, go] = useEditorUrl();
  const { suite, provided, sharedFlows } = useEditor();
  const editing = useEditing<OpenSuite, Form>(useDraftKey(suite.id, suiteSettings), suite, {
    fieldsOf: ({ name, settings }) => ({ name, ...settings }),
    toForm,
    toFields,
    mistakeIn({ name, variables, interrupts, flows, accounts }) {
      if (!name.trim()) return t.needsName;
      if (interrupts.some((one) => !one.when.trim() !== !one.do.trim())) return t.halfInterrupt;
      if (hasHalfFlow(flows)) return library.halfFlow;
      if (hasHalfPool(accounts)) return library.halfPool;
      const bad = [
        badName(variables.map(([name, value]) => [name, Boolean(value)])),
        ...accounts.map(({ cells }) => badColumn(cells)),
      ].find((one) => one !== undefined);
      return bad === undefined ? undefined : t.badName(bad);
    },
    send: ({ name, ...settings }, version) =>
      api.put("/api/suites/{id}/settings", { id: suite.id, body: { name: String(name), settings, version } }),
    received: (copy) => setCached("/api/suites/{id}/settings", { id: suite.id }, copy),
  });
  const { form, change } = editing;
  const { interrupts } = form;
  const reader = useReader([...formToFlows(form.flows), ...sharedFlows]);
  const variables = [...form.variables.map(([name]) => name?.trim() ?? ""), ...provided];
  const text = (key: "name" | "url" | "app", description?: string) => (
    <TextInput
      label={fields[key]}
      description={description}
      spellCheck={false}
      readOnly={!mayEdit}
      {...bindValue(form[key] ?? "", (value) => change({ [key]: value }))}
    />
  );

  return (
    <ReaderContext value={reader}>
      <div className={classes.paneHeader}>
        <Title order={2} size="h3" mr="auto">
          {t.suiteSettings}
        </Title>
        <Button variant="subtle" size="xs" onClick={() => go({ tab: "flows" })}>
          {library.sharedFlows}
        </Button>
        <SettingsHistory />
        <SaveButtons editing={editing} />
      </div>
      <SaveNotices editing={editing} />
      <div className={classes.scrolling}>
        <Stack gap="lg">
          {text("name")}
          <SimpleGrid type="container" cols={{ base: 1, "560px": 2 }}>
            {text("url", t.hints.url)}
            {text("app", t.hints.app)}
          </SimpleGrid>
          <Input.Wrapper labelElement="div" label={fields.variables} description={t.hints.variables}>
            <Grid
              label={fields.variables ?? ""}
              headings={[t.variableName, t.value]}
              cells={form.variables}
              onChange={(variables) => change({ variables })}
            />
          </Input.Wrapper>
          <StepLines
            label={fields.setup ?? ""}
            hint={t.hints.suiteSetup}
            value={form.setup}
            onChange={(setup) => change({ setup })}
            variables={variables}
          />
          <StepLines
            label={fields.teardown ?? ""}
            hint={t.hints.suiteTeardown}
            value={form.teardown}
            onChange={(teardown) => change({ teardown })}
            variables={[...variables, ...reader.rememberedIn(form.setup)]}
          />
          <Input.Wrapper labelElement="div" label={fields.interrupts} description={t.hints.interrupts}>
            <Cards
              items={interrupts}
              onChange={(interrupts) => change({ interrupts })}
              blank={{ when: "", do: "" }}
              addLabel={t.addInterrupt}
              removeLabel={t.removeInterrupt}
              heading={{ key: "when", label: t.when, placeholder: t.whenExample }}
            >
              {(one, edit) => (
                <StepLines
                  label={t.thenDo}
                  value={one.do}
                  variables={variables}
                  onChange={(steps) => edit({ do: steps })}
                />
              )}
            </Cards>
          </Input.Wrapper>
          <Input.Wrapper labelElement="div" label={fields.flows} description={library.ownHint}>
            <FlowCards flows={form.flows} variables={variables} onChange={(flows) => change({ flows })} />
          </Input.Wrapper>
          <Input.Wrapper
            labelElement="div"
            label={fields.accounts}
            description={
              <>
                {library.accountsHint}{" "}
                <Anchor component={Link} to="/settings/test-accounts" inherit underline="always">
                  {library.projectPools}
                </Anchor>
              </>
            }
          >
            <PoolCards pools={form.accounts} onChange={(accounts) => change({ accounts })} />
          </Input.Wrapper>
          <TagsInput
            label={fields.secrets}
            description={library.secretsHint}
            readOnly={!mayEdit}
            splitChars={nameSeparators}
            value={form.secrets ?? []}
            onChange={(secrets) => change({ secrets })}
          />
          <Input.Wrapper labelElement="div" label={fields.files} description={library.filesHint}>
            <UploadFiles files={form.files} onChange={(files) => change({ files })} />
          </Input.Wrapper>
        </Stack>
      </div>
    </ReaderContext>
  );
}
