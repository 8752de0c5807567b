import { Button, Menu } from "@mantine/core";
import { urlOf } from "@tapproof/api/client";
import { Download } from "lucide-react";
import { useExchangeStrings } from "./strings.ts";

function ExportItems<Format extends "xlsx" | "csv" | "yaml" | "allure">({
  formats,
  urlFor,
}: {
  formats: Format[];
  urlFor(format: Format): string;
}) {
  const t = useExchangeStrings();
  return formats.map((format) => (
    <Menu.Item key={format} component="a" href={urlFor(format)} download>
      {t[format]}
    </Menu.Item>
  ));
}

export function RunExportItems({ runId }: { runId: string }) {
  return (
    <ExportItems
      urlFor={(format) => urlOf("/api/runs/{id}/export", { id: runId, query: { format } })}
      formats={["xlsx", "csv", "allure"]}
    />
  );
}

export function SuiteExportMenu({ suiteId }: { suiteId: string }) {
  const t = useExchangeStrings();
  return (
    <Menu>
      <Menu.Target>
        <Button size="xs" variant="default" leftSection={<Download size={14} />}>
          {t.export}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <ExportItems
          urlFor={(format) => urlOf("/api/suites/{id}/export", { id: suiteId, query: { format } })}
          formats={["xlsx", "csv", "yaml"]}
        />
        {(["browser", "phone"] as const).map((recordings) => (
          <Menu.Item
            key={recordings}
            component="a"
            href={urlOf("/api/suites/{id}/export", { id: suiteId, query: { recordings } })}
            download
          >
            {recordings === "phone" ? t.withPhoneRecordings : t.withBrowserRecordings}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
