import { Group, Stack, Switch } from "@mantine/core";
import { type FlakyCase, flakyWindow } from "@tapproof/api/insight";
import { CircleCheck, RotateCw } from "lucide-react";
import { Link } from "react-router";
import { api } from "../api/client.ts";
import { useAction } from "../api/queries.ts";
import { useCan } from "../people/me.ts";
import { useProject } from "../projects/project.tsx";
import { SuiteFilter } from "../runs/suite-filter.tsx";
import { runPath } from "../runs/summary.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { NameLink } from "../ui/links.tsx";
import { PagedCard, usePaged } from "../ui/paged.tsx";
import { StatusIcon } from "../ui/status.tsx";
import { useCommonStrings } from "../ui/strings.ts";
import { Caption } from "../ui/text.tsx";
import { useUrlState } from "../ui/url-state.ts";
import classes from "./reports.module.css";
import { useReportStrings } from "./strings.ts";

export function FlakyCases() {
  const t = useReportStrings().flaky;
  const [view, setView] = useUrlState({ suiteId: "" });
  const cases = usePaged("/api/projects/{id}/flaky", { id: useProject().id, query: view });
  return (
    <Stack gap="sm">
      <Group gap="sm">
        <SuiteFilter keepChosen value={view.suiteId} onChange={(suiteId) => setView({ suiteId })} />
        <Caption flex="1 1 320px">{t.about(flakyWindow)}</Caption>
      </Group>
      <PagedCard query={cases} empty={<EmptyState icon={CircleCheck} title={t.none} hint={t.noneHint} />}>
        {(items) => (
          <ul className={classes.rows}>
            {items.map((one) => (
              <Row key={one.caseId} one={one} />
            ))}
          </ul>
        )}
      </PagedCard>
    </Stack>
  );
}

function Row({ one }: { one: FlakyCase }) {
  const t = useReportStrings().flaky;
  const common = useCommonStrings();
  const projectId = useProject().id;
  const mayEdit = useCan("tester");
  const quarantine = useAction(
    (quarantined: boolean) =>
      api.post("/api/suites/{id}/cases/bulk", {
        id: one.suiteId,
        body: {
          caseIds: [one.caseId],
          action: { kind: "quarantine", quarantined },
        },
      }),
    { refresh: ["/api/projects/{id}/flaky", "/api/suites/{id}"] },
  );
  return (
    <li>
      <div className={classes.subject}>
        <NameLink to={`/p/${projectId}/suites/${one.suiteId}?case=${one.caseId}`} className="user-text">
          {one.name}
        </NameLink>
        <Caption className="user-text">
          {one.suiteName} · {t.record(one.retried, one.flips)}
        </Caption>
        <ol className={classes.history} aria-label={t.history}>
          {one.history.map(({ runId, runNumber, index, status, flaky }) => {
            const words = `#${runNumber} ${flaky ? t.onRetry : common.status[status]}`;
            return (
              <li key={runId}>
                <Link
                  to={`${runPath({ projectId, id: runId })}/cases/${index}`}
                  title={words}
                  aria-label={words}
                >
                  {flaky ? (
                    <RotateCw size={16} color="var(--mantine-color-orange-text)" />
                  ) : (
                    <StatusIcon status={status} decorative />
                  )}
                </Link>
              </li>
            );
          })}
        </ol>
      </div>
      <Switch
        label={t.quarantine}
        aria-label={`${t.quarantine}: ${one.name}`}
        disabled={!mayEdit}
        checked={quarantine.isPending ? quarantine.variables : one.quarantined}
        onChange={(event) => quarantine.mutate(event.target.checked)}
      />
    </li>
  );
}
