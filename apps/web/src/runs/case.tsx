import { Button, Card, Group, SegmentedControl } from "@mantine/core";
import { hasEnded, type RunCaseDetail, type RunSummary } from "@tapproof/api/runs";
import { BadgeCheck, Clock, Pencil, RotateCw, Unplug } from "lucide-react";
import { useNavigate, useParams } from "react-router";
import { RefusedHosts } from "../allow-list/open-host.tsx";
import { useApi } from "../api/queries.ts";
import { BaselinesButton } from "../baselines/link.tsx";
import { useWording } from "../language/wording.ts";
import { useCan } from "../people/me.ts";
import { useReviewStrings } from "../recordings/strings.ts";
import { CaseFacts, CaseSteppers } from "../results/case-heading.tsx";
import { CaseBadges } from "../results/case-rows.tsx";
import { LinkButton } from "../ui/buttons.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { Page } from "../ui/page.tsx";
import { Loaded } from "../ui/problem.tsx";
import { StatusBadge, StatusIcon } from "../ui/status.tsx";
import { useUrlState } from "../ui/url-state.ts";
import { useRerun } from "./actions.tsx";
import { AttemptReplay } from "./attempt-replay.tsx";
import { ManualCase } from "./manual.tsx";
import { useRunStrings } from "./strings.ts";
import { runPath, useRun, useRunTitle } from "./summary.tsx";
import { VideoButton } from "./video.tsx";

interface Props {
  run: RunSummary;
  detail: RunCaseDetail;
}

export default function CasePage() {
  const { runId, index } = useParams();
  const run = useRun(runId);
  const detail = useApi("/api/runs/{id}/cases/{index}", {
    id: runId,
    index: Number(index),
    refetchInterval: ({ state }) => (state.data && !hasEnded(state.data.status) ? 1_000 : false),
  });
  return (
    <Loaded query={run}>
      {(summary) => (
        <Loaded query={detail}>
          {(one) => <Case key={`${runId} ${index}`} run={summary} detail={one} />}
        </Loaded>
      )}
    </Loaded>
  );
}

function Case({ run, detail }: Props) {
  const t = useRunStrings();
  const { openReview } = useReviewStrings();
  const titleOf = useRunTitle();
  const navigate = useNavigate();
  const mayRun = useCan("tester");
  const rerun = useRerun(run);
  const [place, setPlace] = useUrlState({
    attempt: String(detail.deciding ?? detail.history.length),
    step: "",
  });
  const attempt =
    detail.history.find(({ number }) => String(number) === place.attempt) ?? detail.history.at(-1);
  return (
    <Page
      wide
      title={detail.name}
      crumbs={[
        { label: t.runs, to: `/p/${run.projectId}/runs` },
        { label: titleOf(run), to: runPath(run) },
      ]}
      badge={
        <>
          <StatusBadge status={detail.status} size="lg" />
          <CaseBadges row={detail} />
        </>
      }
      description={<CaseFacts row={detail} />}
      actions={
        <>
          {detail.healed > 0 && run.request.record !== "read-only" && (
            <LinkButton
              icon={BadgeCheck}
              to={`/p/${run.projectId}/suites/${run.suiteId}?case=${detail.caseId}&tab=recording`}
            >
              {openReview}
            </LinkButton>
          )}
          {attempt?.result?.steps.some(({ visual }) => visual && visual.outcome !== "same") && (
            <BaselinesButton projectId={run.projectId} suiteId={run.suiteId} />
          )}
          {attempt?.result && !detail.manual && (
            <VideoButton runId={run.id} index={detail.index} attempt={attempt.number} />
          )}
          {mayRun && (
            <>
              <LinkButton
                icon={Pencil}
                to={`/p/${run.projectId}/suites/${run.suiteId}?case=${detail.caseId}`}
              >
                {t.edit}
              </LinkButton>
              <Button
                variant="default"
                leftSection={<RotateCw size={15} />}
                loading={rerun.isPending}
                onClick={() => rerun.mutate({ caseIds: [detail.caseId] })}
              >
                {t.again}
              </Button>
            </>
          )}
          <CaseSteppers
            index={detail.index}
            total={run.counts.total}
            onGo={(to) => navigate(`${runPath(run)}/cases/${to}`)}
          />
        </>
      }
    >
      <RefusedHosts reason={detail.reason} />
      {detail.history.length > 1 && (
        <SegmentedControl
          aria-label={t.attempts}
          size="xs"
          mb="sm"
          w="fit-content"
          maw="100%"
          style={{ overflowX: "auto" }}
          value={String(attempt?.number)}
          onChange={(number) => setPlace({ attempt: number, step: "" })}
          data={detail.history.map(({ number, status, cutOff, device }) => ({
            value: String(number),
            label: (
              <Group component="span" gap={6} wrap="nowrap">
                <StatusIcon status={status} size={14} />
                {`${t.attempt(number)} · ${cutOff ? t.cutOff : device}`}
              </Group>
            ),
          }))}
        />
      )}
      {detail.manual ? (
        <ManualCase runId={run.id} detail={detail} manual={detail.manual} />
      ) : attempt?.result ? (
        <AttemptReplay
          key={attempt.number}
          {...{ run, detail }}
          attempt={attempt.number}
          result={attempt.result}
          step={Number(place.step)}
          onStep={(step) => setPlace({ step })}
        />
      ) : (
        <Card>
          <NoReplay detail={detail} cutOff={attempt?.cutOff} />
        </Card>
      )}
    </Page>
  );
}

function NoReplay({ detail, cutOff }: { detail: RunCaseDetail; cutOff?: boolean }) {
  const word = useWording();
  const t = useRunStrings();
  if (cutOff) return <EmptyState icon={Unplug} title={t.cutOffTitle} hint={t.cutOffHint} />;
  if (hasEnded(detail.status))
    return <EmptyState title={t.neverRan} hint={word(detail.reason, detail.cause)} />;
  return <EmptyState icon={Clock} title={t.notEnded} hint={t.notEndedHint} />;
}
