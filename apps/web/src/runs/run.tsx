import { Alert } from "@mantine/core";
import { hasEnded, type RunSummary } from "@tapproof/api/runs";
import { Suspense } from "react";
import { useNavigate, useParams } from "react-router";
import { useLanguage } from "../language/language.tsx";
import { useWording } from "../language/wording.ts";
import { ReplayNotice } from "../recordings/run-notice.tsx";
import { useResultStrings } from "../results/strings.ts";
import { NotFound } from "../shell/error-pages.tsx";
import { TextLink } from "../ui/links.tsx";
import { Page } from "../ui/page.tsx";
import { Loaded, Loading } from "../ui/problem.tsx";
import { StatusBadge } from "../ui/status.tsx";
import { PageTabs } from "../ui/tabs.tsx";
import { Time } from "../ui/time.tsx";
import { RunActions } from "./actions.tsx";
import { LiveRun } from "./live/live-run.tsx";
import { useRunStrings } from "./strings.ts";
import { RunDuration, RunPlace, runPath, shownStatus, useRun, useRunTitle } from "./summary.tsx";
import { runTabs } from "./tabs.ts";

export default function RunPage() {
  return <Loaded query={useRun(useParams().runId)}>{(run) => <Run key={run.id} run={run} />}</Loaded>;
}

function Run({ run }: { run: RunSummary }) {
  const word = useWording();
  const t = useRunStrings();
  const { cost } = useResultStrings();
  const { language } = useLanguage();
  const titleOf = useRunTitle();
  const navigate = useNavigate();
  const { tab = "" } = useParams();
  const current = runTabs.find(({ path }) => path === tab);
  if (!current) return <NotFound />;
  return (
    <Page
      title={titleOf(run)}
      crumbs={[{ label: t.runs, to: `/p/${run.projectId}/runs` }]}
      badge={<StatusBadge status={shownStatus(run)} size="lg" />}
      description={
        <>
          {run.request.name && `${run.suiteName} · `}
          <Time at={run.createdAt} exact /> · {t.by(run.startedBy)} · <RunPlace run={run} /> ·{" "}
          <RunDuration run={run} /> · {cost(run.modelCalls, run.tokens.input + run.tokens.output)}
        </>
      }
      actions={<RunActions run={run} />}
    >
      {run.reason && (
        <Alert color={run.cancelled ? "gray" : "yellow"} mb="md" py="xs" className="user-text">
          {word(run.reason, run.cause)}
        </Alert>
      )}
      <ReplayNotice run={run} />
      {run.counts.manual > 0 && (
        <Alert color="violet" mb="md" py="xs">
          {t.manual.waiting(run.counts.manual)}{" "}
          <TextLink to={`${runPath(run)}?status=manual`}>{t.manual.show}</TextLink>
        </Alert>
      )}
      {!hasEnded(run.status) && <LiveRun run={run} />}
      <PageTabs
        className="no-print"
        tabs={runTabs.map(({ path, label }) => ({ value: `/${path}`, children: label[language] }))}
        value={`/${tab}`}
        onChange={(path) => navigate(runPath(run) + (path === "/" ? "" : path), { preventScrollReset: true })}
      >
        <Suspense key={tab} fallback={<Loading />}>
          <current.Panel run={run} />
        </Suspense>
      </PageTabs>
    </Page>
  );
}
