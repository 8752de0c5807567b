import { Button, Drawer, Text } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { History } from "lucide-react";
import { api } from "../api/client.ts";
import { useAction } from "../api/queries.ts";
import { useEditor } from "./context.ts";
import { type Version, Versions } from "./drafts/versions.tsx";
import { useEditorStrings } from "./strings.ts";

export function SettingsHistory() {
  const t = useEditorStrings();
  const { id, name, settings, version } = useEditor().suite;
  const [opened, { open, close }] = useDisclosure();
  const restore = useAction(
    ({ body: { name, ...settings } }: Version) =>
      api.put("/api/suites/{id}/settings", { id, body: { name: String(name), settings, version } }),
    { refresh: ["/api/suites/{id}/settings"], done: t.restored },
  );
  return (
    <>
      <Button variant="default" leftSection={<History size={15} />} onClick={open}>
        {t.history}
      </Button>
      <Drawer
        opened={opened}
        onClose={close}
        position="right"
        size="lg"
        styles={{ body: { paddingTop: 8 } }}
        title={`${t.suiteSettings} · ${t.history}`}
      >
        <Versions
          route="/api/suites/{id}/settings/history"
          id={id}
          current={{ version, body: { name, ...settings } }}
          restore={restore}
          empty={<Text c="dimmed">{t.neverChanged}</Text>}
        />
      </Drawer>
    </>
  );
}
