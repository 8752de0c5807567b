import { Button, Menu } from "@mantine/core";
import type { UseMutationResult } from "@tanstack/react-query";
import { urlOf } from "@tapproof/api/client";
import { hasEnded, type Rerun, type RunSummary } from "@tapproof/api/runs";
import { Download, RotateCw, Square } from "lucide-react";
import { useNavigate } from "react-router";
import { api } from "../api/client.ts";
import { useAction } from "../api/queries.ts";
import { RunExportItems } from "../exchange/export-menu.tsx";
import { useCan } from "../people/me.ts";
import { StartRunButton } from "./start/dialog.tsx";
import { useRunStrings } from "./strings.ts";
import { runPath } from "./summary.tsx";

/** Runs cases of `run` again as it was set up, and goes to the new run. */
export function useRerun(run: RunSummary): UseMutationResult<{ id: string }, Error, Rerun> {
  const navigate = useNavigate();
  return useAction((cases: Rerun) => api.post("/api/runs/{id}/rerun", { id: run.id, body: cases }), {
    onSuccess: ({ id }) => navigate(runPath({ ...run, id })),
  });
}

export function RunActions({ run }: { run: RunSummary }) {
  const t = useRunStrings();
  const mayRun = useCan("tester");
  const cancel = useAction(() => api.post("/api/runs/{id}/cancel", { id: run.id }), {
    confirm: { title: t.cancelQuestion, message: t.cancelHint, action: t.cancel, decline: t.keepRunning },
    refresh: ["/api/runs/{id}"],
  });
  const rerun = useRerun(run);
  if (!hasEnded(run.status)) {
    if (!mayRun) return null;
    return (
      <Button
        variant="default"
        leftSection={<Square size={14} />}
        loading={cancel.isPending || run.cancelled}
        onClick={() => cancel.mutate()}
      >
        {t.cancel}
      </Button>
    );
  }
  return (
    <>
      <Menu>
        <Menu.Target>
          <Button variant="default" leftSection={<Download size={15} />}>
            {t.download}
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item component="a" href={urlOf("/api/runs/{id}/report.html", { id: run.id })} download>
            {t.html}
          </Menu.Item>
          <Menu.Item
            component="a"
            href={urlOf("/api/runs/{id}/junit.xml", { id: run.id })}
            download={`tapproof-run-${run.number}.xml`}
          >
            {t.junit}
          </Menu.Item>
          <RunExportItems runId={run.id} />
        </Menu.Dropdown>
      </Menu>
      <StartRunButton variant="default" label={t.again} initial={{ ...run.request, variablesFrom: run.id }} />
      {mayRun && run.counts.failed + run.counts.error > 0 && (
        <Button
          leftSection={<RotateCw size={15} />}
          loading={rerun.isPending}
          onClick={() => rerun.mutate({})}
        >
          {t.againNotPassed}
        </Button>
      )}
    </>
  );
}
