import { Badge, Card, Group, Text, Title } from "@mantine/core";
import { caveatSchema, type Release } from "@tapproof/api/insight";
import type { Verdict } from "@tapproof/results";
import { useWording } from "../language/wording.ts";
import { useProject } from "../projects/project.tsx";
import { Counts } from "../results/breakdown.tsx";
import { useRunStrings } from "../runs/strings.ts";
import { barCounts, RunPlace, runPath, shownStatus, useRunTitle } from "../runs/summary.tsx";
import { headlineOf } from "../triage/cause.tsx";
import { FindingTags } from "../triage/finding.tsx";
import { useTriageStrings } from "../triage/strings.ts";
import { NameLink } from "../ui/links.tsx";
import { StatusBadge, StatusBar, StatusIcon } from "../ui/status.tsx";
import { Caption } from "../ui/text.tsx";
import { Time } from "../ui/time.tsx";
import { percent } from "./figures.ts";
import classes from "./reports.module.css";
import { useReportStrings } from "./strings.ts";

export function ReleaseSheet({ release, status }: { release: Release; status: Verdict }) {
  const { at, runs, causes, moreCauses, caveats } = release;
  const { release: t, trends } = useReportStrings();
  const word = useWording();
  const triage = useTriageStrings();
  const runStrings = useRunStrings();
  const titleOf = useRunTitle();
  const project = useProject();
  const sum = (what: Verdict | "total" | "manual" | "skipped"): number =>
    runs.reduce((all, { counts }) => all + counts[what], 0);
  const counts = {
    passed: sum("passed"),
    failed: sum("failed"),
    error: sum("error"),
    manual: sum("manual"),
    skipped: sum("skipped"),
  };
  const reservations = Object.values(caveats).filter(({ count }) => count > 0).length;
  return (
    <Card component="article" className={classes.sheet}>
      <Group justify="space-between" gap="xs">
        <Title order={2} size="h1" className="user-text">
          {t.title(project.name)}
        </Title>
        <Caption>
          <Time at={at} exact />
        </Caption>
      </Group>
      <Group gap="xs" my="xs">
        <StatusBadge status={status} size="lg" />
        <Text fw={600}>
          {t.passedOf(counts.passed, sum("total"))} ({percent(counts.passed / sum("total"))})
        </Text>
        <Text size="sm">{trends.ofCases(counts.failed, counts.error)}</Text>
        {reservations > 0 && <Badge color="orange">{t.reservations(reservations)}</Badge>}
      </Group>
      <StatusBar counts={counts} />

      <Title order={3}>{runStrings.runs}</Title>
      <ul className={classes.rows}>
        {runs.map((run) => (
          <li key={run.id}>
            <StatusBadge status={shownStatus(run)} />
            <div className={classes.subject}>
              <NameLink to={runPath(run)} mr="xs" className="user-text">
                {titleOf(run)}
              </NameLink>{" "}
              <Caption span>
                <RunPlace run={run} /> · <Time at={run.createdAt} exact />
              </Caption>
            </div>
            <Group gap="xs" wrap="nowrap">
              <Counts counts={barCounts(run)} />
            </Group>
          </li>
        ))}
      </ul>

      <Title order={3}>{t.before}</Title>
      <ul className={classes.rows}>
        {caveatSchema.options.map((kind) => {
          const { count, names } = caveats[kind];
          return (
            <li key={kind}>
              <Badge color={count > 0 ? "orange" : "gray"} miw={36}>
                {count}
              </Badge>
              <Text span inherit w={215} fw={count > 0 ? 550 : undefined}>
                {t.caveats[kind]}
              </Text>
              {count > 0 && (
                <Caption truncate className={classes.subject}>
                  {names.join(" · ") + (count > names.length ? " …" : "")}
                </Caption>
              )}
            </li>
          );
        })}
      </ul>

      {causes.length > 0 && <Title order={3}>{t.causes}</Title>}
      <ul className={classes.rows}>
        {causes.map((cause) => {
          const { title, detail } = headlineOf(cause, word);
          return (
            <li key={cause.runId + cause.fingerprint}>
              <StatusIcon status={cause.status} />
              <div className={classes.subject}>
                <NameLink
                  to={`${runPath({ projectId: project.id, id: cause.runId })}/triage`}
                  display="block"
                  truncate
                >
                  {title === cause.example.failedStep ? triage.stoppedAt + title : title}
                </NameLink>
                <Caption truncate>
                  {[triage.cases(cause.count), cause.example.name, detail.split("\n")[0]]
                    .filter(Boolean)
                    .join(" · ")}
                </Caption>
              </div>
              <FindingTags finding={cause.finding} />
              {!cause.finding?.label && <Badge color="gray">{triage.noLabel}</Badge>}
            </li>
          );
        })}
      </ul>
      {moreCauses > 0 && (
        <Text size="xs" mt="xs">
          {t.moreCauses(moreCauses)}
        </Text>
      )}
    </Card>
  );
}
