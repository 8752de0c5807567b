import { Button, Group, MultiSelect, Stack } from "@mantine/core";
import { useWindowEvent } from "@mantine/hooks";
import { Printer } from "lucide-react";
import { useApi } from "../api/queries.ts";
import { useProject } from "../projects/project.tsx";
import { Loaded } from "../ui/problem.tsx";
import { useUrlState } from "../ui/url-state.ts";
import { NothingToReport } from "./controls.tsx";
import { ReleaseSheet } from "./release-sheet.tsx";
import { CopyRelease } from "./release-text.tsx";
import { useRunChoices } from "./run-choices.ts";
import { useReportStrings } from "./strings.ts";

/** Paper is white, and the dark theme's text would be pale on it. */
function useLightPrinting(): void {
  useWindowEvent("beforeprint", () => {
    const { dataset } = document.documentElement;
    const { mantineColorScheme } = dataset;
    dataset.mantineColorScheme = "light";
    addEventListener("afterprint", () => Object.assign(dataset, { mantineColorScheme }), { once: true });
  });
}

export function ReleaseSummary() {
  const t = useReportStrings().release;
  const project = useProject();
  const [view, setView] = useUrlState({ runs: "" });
  const release = useApi("/api/projects/{id}/release", { id: project.id, query: view });
  const choices = useRunChoices({ projectId: project.id }, release.data?.runs ?? []);
  useLightPrinting();
  return (
    <Stack gap="sm" maw={860} mx="auto">
      <Group gap="xs" align="flex-start" className="no-print">
        <MultiSelect
          flex={1}
          miw={220}
          searchable
          maxValues={100}
          aria-label={t.runs}
          placeholder={view.runs ? undefined : t.latest}
          data={choices}
          value={view.runs.split(",").filter(Boolean)}
          onChange={(ids) => setView({ runs: ids.join(",") })}
        />
        {release.data?.status && <CopyRelease release={release.data} status={release.data.status} />}
        <Button leftSection={<Printer size={15} />} disabled={!release.data?.status} onClick={() => print()}>
          {t.print}
        </Button>
      </Group>
      <Loaded query={release}>
        {(data) =>
          data.status ? (
            <ReleaseSheet release={data} status={data.status} />
          ) : (
            <NothingToReport title={t.none} hint={t.noneHint} />
          )
        }
      </Loaded>
    </Stack>
  );
}
