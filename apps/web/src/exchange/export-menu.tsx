import { Button, Menu } from "@mantine/core";
import { type Query, urlOf } from "@tapproof/api/client";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { useExchangeStrings } from "./strings.ts";

export function RunExportItems({ runId: id }: { runId: string }) {
  const t = useExchangeStrings();
  return (["xlsx", "csv", "allure"] as const).map((format) =>
    downloadItem(t[format], urlOf("/api/runs/{id}/export", { id, query: { format } })),
  );
}

export function SuiteExportMenu({ suiteId: id }: { suiteId: string }) {
  const t = useExchangeStrings();
  const item = (label: string, query: Query<"/api/suites/{id}/export">["query"]) =>
    downloadItem(label, urlOf("/api/suites/{id}/export", { id, query }));
  return (
    <Menu>
      <Menu.Target>
        <Button size="xs" variant="default" leftSection={<Download size={14} />}>
          {t.export}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {(["xlsx", "csv", "yaml"] as const).map((format) => item(t[format], { format }))}
        {item(t.withBrowserRecordings, { recordings: "browser" })}
        {item(t.withPhoneRecordings, { recordings: "phone" })}
      </Menu.Dropdown>
    </Menu>
  );
}

function downloadItem(label: string, href: string): ReactNode {
  return (
    <Menu.Item key={href} component="a" href={href} download>
      {label}
    </Menu.Item>
  );
}
