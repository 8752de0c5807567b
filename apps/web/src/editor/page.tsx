import { useLocalStorage } from "@mantine/hooks";
import { notifications } from "@mantine/notifications";
import type { FlowJson } from "@tapproof/cases";
import { FilePenLine } from "lucide-react";
import { useCallback, useRef, useState } from "react";
import { Navigate, useLocation, useParams } from "react-router";
import { useApi } from "../api/queries.ts";
import { useCan } from "../people/me.ts";
import { StartRunDialog } from "../runs/start/dialog.tsx";
import { AddButton } from "../ui/buttons.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { Loaded } from "../ui/problem.tsx";
import { CasePane } from "./case/pane.tsx";
import { EditorContext, type EditorState, type OpenSuite } from "./context.ts";
import { DevicePane } from "./device-pane.tsx";
import { unsavedUnder, useDraftKey } from "./drafts/store.ts";
import classes from "./editor.module.css";
import { Header } from "./header.tsx";
import { accountVariables } from "./library/accounts.tsx";
import { SharedFlowsPane } from "./library/shared-flows.tsx";
import { SettingsPane } from "./settings.tsx";
import { useEditorStrings } from "./strings.ts";
import { useCases } from "./tree/cases.ts";
import { TreePane } from "./tree/pane.tsx";
import { newCase, suiteSettings, useEditorUrl } from "./url.ts";

export default function SuitePage() {
  const { projectId, suiteId = "" } = useParams();
  const { search } = useLocation();
  const query = useApi("/api/suites/{id}/settings", { id: suiteId });
  // Starts loading the cases in parallel with the suite.
  useCases(suiteId);
  return (
    <Loaded query={query}>
      {(suite) =>
        suite.projectId === projectId ? (
          <Editor key={suite.id} suite={suite} />
        ) : (
          <Navigate replace to={`/p/${suite.projectId}/suites/${suite.id}${search}`} />
        )
      }
    </Loaded>
  );
}

function Editor({ suite }: { suite: OpenSuite }) {
  const t = useEditorStrings();
  const mayEdit = useCan("tester");
  const [place, go] = useEditorUrl();
  const environments = useApi("/api/projects/{id}/environments", {
    id: suite.projectId,
    query: { limit: 500 },
  });
  const pools = useApi("/api/projects/{id}/account-pools", { id: suite.projectId, query: { limit: 500 } });
  const shared = useApi("/api/projects/{id}/flows", { id: suite.projectId });
  const [deviceShown, setDeviceShown] = useLocalStorage({
    key: "tapproof-editor-device",
    defaultValue: innerWidth >= 1_200,
    getInitialValueInEffect: false,
  });
  const [run, setRun] = useState<{ opened: boolean; caseIds?: string[] }>({ opened: false });
  const drafts = useDraftKey(suite.id, "");
  const editor: EditorState = {
    suite,
    provided: [
      ...(environments.data?.items ?? []).flatMap(({ variables, secrets }) => [
        ...Object.keys(variables),
        ...secrets,
      ]),
      ...(pools.data?.items ?? []).flatMap(({ name, accounts }) => accountVariables(name, accounts)),
      ...Object.entries(suite.settings.accounts ?? {}).flatMap(([name, accounts]) =>
        accountVariables(name, accounts),
      ),
    ],
    sharedFlows: (shared.data?.flows ?? []) as FlowJson[],
    live: useRef(null),
    screen: useRef(undefined),
    recordInto: useRef(undefined),
    showDevice: useCallback(() => setDeviceShown(true), [setDeviceShown]),
    startRun(caseIds) {
      const affects = (name: string) =>
        name !== newCase && (name === suiteSettings || !caseIds || caseIds.includes(name));
      if (unsavedUnder(drafts).some(affects))
        notifications.show({ message: t.runsAsSaved, color: "yellow", autoClose: 10_000 });
      setRun({ opened: true, caseIds });
    },
  };

  return (
    <EditorContext value={editor}>
      <div className={classes.editor} data-open={place.case ? "" : undefined}>
        <Header deviceShown={deviceShown} toggleDevice={() => setDeviceShown(!deviceShown)} />
        <div className={classes.panes}>
          <section className={classes.treePane} aria-label={t.cases}>
            <TreePane />
          </section>
          <section className={classes.mainPane} aria-label={t.editor}>
            {place.case === suiteSettings && (place.tab === "flows" ? <SharedFlowsPane /> : <SettingsPane />)}
            {place.case && place.case !== suiteSettings && <CasePane key={place.case} id={place.case} />}
            {!place.case && (
              <EmptyState
                icon={FilePenLine}
                title={t.nothingOpen}
                hint={mayEdit ? t.nothingOpenHint : t.chooseCase}
              >
                {mayEdit && (
                  <AddButton onClick={() => go({ case: newCase, tab: null })}>{t.writeCase}</AddButton>
                )}
              </EmptyState>
            )}
          </section>
          {/* It is hidden, not removed, so that it keeps its device. */}
          {mayEdit && (
            <section className={classes.devicePane} aria-label={t.device} hidden={!deviceShown}>
              <DevicePane />
            </section>
          )}
        </div>
      </div>
      <StartRunDialog
        opened={run.opened}
        onClose={() => setRun({ ...run, opened: false })}
        initial={{ suiteId: suite.id, caseIds: run.caseIds }}
      />
    </EditorContext>
  );
}
