import { Anchor, Button, Indicator, Menu, Title } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import { ListTree, Play, Settings2, Smartphone, Trash2 } from "lucide-react";
import { Link, useNavigate } from "react-router";
import { api } from "../api/client.ts";
import { useAction } from "../api/queries.ts";
import { SuiteExportMenu } from "../exchange/export-menu.tsx";
import { ImportButton } from "../exchange/import-button.tsx";
import { useCan } from "../people/me.ts";
import { useSuiteStrings } from "../suites/strings.ts";
import { IconButton, MoreMenu } from "../ui/icon-button.tsx";
import { useEditor } from "./context.ts";
import { useUnsaved } from "./drafts/store.ts";
import classes from "./editor.module.css";
import { useEditorStrings } from "./strings.ts";
import { suiteSettings, useEditorUrl } from "./url.ts";

export function Header({ deviceShown, toggleDevice }: { deviceShown: boolean; toggleDevice(): void }) {
  const t = useEditorStrings();
  const { suites } = useSuiteStrings();
  const mayEdit = useCan("tester");
  const { suite, startRun } = useEditor();
  const [place, go] = useEditorUrl();
  const navigate = useNavigate();
  const list = `/p/${suite.projectId}/suites`;
  const remove = useAction(() => api.delete("/api/suites/{id}", { id: suite.id }), {
    confirm: { title: t.deleteSuite, message: t.deleteSuiteHint(suite.name) },
    refresh: ["/api/projects"],
    onSuccess: () => navigate(list),
  });
  const look = (pressed: boolean) => ({
    size: "xs",
    variant: pressed ? "light" : "default",
    "aria-pressed": pressed,
  });
  useDocumentTitle(`${suite.name} · Tapproof`);
  return (
    <div className={classes.header}>
      <div className={classes.title}>
        <Anchor component={Link} to={list} size="sm" c="dimmed" flex="none">
          {suites}
        </Anchor>
        <span aria-hidden>/</span>
        <Title order={1} size="h2" title={suite.name}>
          {suite.name}
        </Title>
      </div>
      {place.case && (
        <IconButton icon={ListTree} hiddenFrom="sm" label={t.cases} onClick={() => go({ case: null })} />
      )}
      <Indicator color="yellow" size={8} disabled={!useUnsaved(suite.id).includes(suiteSettings)}>
        <Button
          {...look(place.case === suiteSettings)}
          leftSection={<Settings2 size={14} />}
          onClick={() => go({ case: suiteSettings, tab: null })}
        >
          {t.suiteSettings}
        </Button>
      </Indicator>
      <ImportButton suiteId={suite.id} size="xs" />
      <SuiteExportMenu suiteId={suite.id} />
      {mayEdit && (
        <>
          <Button {...look(deviceShown)} leftSection={<Smartphone size={14} />} onClick={toggleDevice}>
            {t.device}
          </Button>
          <Button size="xs" leftSection={<Play size={14} />} onClick={() => startRun()}>
            {t.runSuite}
          </Button>
          <MoreMenu label={t.suiteActions}>
            <Menu.Item color="red" leftSection={<Trash2 size={15} />} onClick={() => remove.mutate()}>
              {t.deleteSuite}
            </Menu.Item>
          </MoreMenu>
        </>
      )}
    </div>
  );
}
