import { Button, Title } from "@mantine/core";
import type { SharedFlows } from "@tapproof/api/library";
import type { FlowJson } from "@tapproof/cases";
import { api } from "../../api/client.ts";
import { setCached, useApi } from "../../api/queries.ts";
import { Loaded } from "../../ui/problem.tsx";
import { Hint } from "../../ui/text.tsx";
import { useEditor } from "../context.ts";
import { useEditing } from "../drafts/editing.ts";
import { SaveButtons, SaveNotices } from "../drafts/save-bar.tsx";
import { useDraftKey } from "../drafts/store.ts";
import classes from "../editor.module.css";
import { ReaderContext } from "../lines/reading.ts";
import { useEditorStrings } from "../strings.ts";
import { useEditorUrl } from "../url.ts";
import { FlowCards, type FlowForm, flowsToForm, formToFlows, hasHalfFlow, useReader } from "./flows.tsx";
import { useLibraryStrings } from "./strings.ts";

export function SharedFlowsPane() {
  const id = useEditor().suite.projectId;
  return (
    <Loaded query={useApi("/api/projects/{id}/flows", { id })}>
      {(saved) => <Flows id={id} saved={saved} />}
    </Loaded>
  );
}

function Flows({ id, saved }: { id: string; saved: SharedFlows }) {
  const t = useLibraryStrings();
  const { suiteSettings } = useEditorStrings();
  const { suite, provided } = useEditor();
  const [, go] = useEditorUrl();
  const editing = useEditing<SharedFlows, { flows: FlowForm[] }>(
    useDraftKey(suite.projectId, "flows"),
    saved,
    {
      fieldsOf: ({ flows }) => ({ flows }),
      toForm: ({ flows }) => ({ flows: flowsToForm(flows as FlowJson[] | undefined) }),
      toFields: ({ flows }) => ({ flows: formToFlows(flows) }),
      mistakeIn: ({ flows }) => (hasHalfFlow(flows) ? t.halfFlow : undefined),
      send: ({ flows = [] }, version) =>
        api.put("/api/projects/{id}/flows", { id, body: { flows: flows as FlowJson[], version } }),
      received: (copy) => setCached("/api/projects/{id}/flows", { id }, copy),
    },
  );
  const { form, change } = editing;
  return (
    <ReaderContext value={useReader(formToFlows(form.flows))}>
      <div className={classes.paneHeader}>
        <Title order={2} size="h3" mr="auto">
          {t.sharedFlows}
        </Title>
        <Button variant="subtle" size="xs" onClick={() => go({ tab: null })}>
          {suiteSettings}
        </Button>
        <SaveButtons editing={editing} />
      </div>
      <SaveNotices editing={editing} />
      <div className={classes.scrolling}>
        <Hint mb="sm">{t.sharedHint}</Hint>
        <FlowCards
          flows={form.flows}
          variables={[...Object.keys(suite.settings.variables ?? {}), ...provided]}
          onChange={(flows) => change({ flows })}
        />
      </div>
    </ReaderContext>
  );
}
