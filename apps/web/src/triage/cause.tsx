import { Anchor, Badge, Button, Card, Divider, Group, Stack, Text, Title } from "@mantine/core";
import type { Cause } from "@tapproof/api/triage";
import { ImageOff, List, MessageSquare, RotateCw } from "lucide-react";
import { useState } from "react";
import { Link, useNavigate } from "react-router";
import { RefusedHosts } from "../allow-list/open-host.tsx";
import { api } from "../api/client.ts";
import { useAction } from "../api/queries.ts";
import { useWording, type Wording } from "../language/wording.ts";
import { useCan } from "../people/me.ts";
import { PagedCases } from "../runs/cases.tsx";
import { runPath } from "../runs/summary.tsx";
import { ActionButton } from "../ui/buttons.tsx";
import { usePaged } from "../ui/paged.tsx";
import { StatusBadge } from "../ui/status.tsx";
import { Caption } from "../ui/text.tsx";
import { BugReportButton } from "./bug-report.tsx";
import { Comments } from "./comments.tsx";
import { type CauseProps, type Evidence, useEvidence } from "./evidence.ts";
import { FindingTags, LabelChoice, Recurrence, TicketButton } from "./finding.tsx";
import { useTriageStrings } from "./strings.ts";
import classes from "./triage.module.css";

/** A cause's heading: the step that did not pass, or the reason if the step is irrelevant. */
export function headlineOf({ where, example }: Cause, word: Wording): { title: string; detail: string } {
  const { failedStep } = example;
  const reason = word(example.reason, example.cause);
  if (where !== "outside" && failedStep) return { title: failedStep, detail: reason };
  const [title = "", ...rest] = reason.split("\n");
  return { title, detail: rest.join("\n") };
}

export function CauseCard({ run, cause }: CauseProps) {
  const t = useTriageStrings();
  const word = useWording();
  const navigate = useNavigate();
  const mayEdit = useCan("tester");
  const evidence = useEvidence(run, cause);
  const rerun = useAction(
    () =>
      api.post("/api/runs/{id}/causes/{fingerprint}/rerun", { id: run.id, fingerprint: cause.fingerprint }),
    {
      onSuccess: (next) => navigate(runPath(next)),
    },
  );
  const [shown, setShown] = useState<"cases" | "comments">();
  const toggle = (part: typeof shown) => ({
    variant: shown === part ? "light" : "subtle",
    "aria-expanded": shown === part,
    onClick: () => setShown(shown === part ? undefined : part),
  });
  const { title, detail } = headlineOf(cause, word);
  const { finding, earlier, example, devices } = cause;
  return (
    <Card component="article" aria-label={title} p={0}>
      <div className={classes.cause}>
        <Thumbnail evidence={evidence} />
        <Stack gap={6} miw={0}>
          <Group gap={6}>
            <StatusBadge status={cause.status} />
            <Badge color="gray">{t.cases(cause.count)}</Badge>
            {cause.where !== "steps" && <Badge color="gray">{t.where[cause.where]}</Badge>}
            {cause.quarantined > 0 && <Badge color="violet">{t.quarantined(cause.quarantined)}</Badge>}
            <FindingTags finding={finding} />
            {finding && finding.firstRun < run.number && (
              <Caption span>{t.since(finding.firstRun, finding.updatedBy)}</Caption>
            )}
          </Group>
          <Title order={3} className="user-text">
            {title === example.failedStep && (
              <Text span inherit c="dimmed" fw={400}>
                {t.stoppedAt}
              </Text>
            )}
            {title}
          </Title>
          {detail && (
            <Text size="sm" lineClamp={5} className="user-text">
              {detail}
            </Text>
          )}
          <Caption lineClamp={2} className="user-text">
            <Anchor component={Link} to={evidence.path} inherit underline="always">
              {t.replay}
            </Anchor>
            {[example.name, devices.join(", ")].map((part) => part && ` · ${part}`)}
          </Caption>
          <RefusedHosts reason={example.reason} />
          {earlier && <Recurrence {...{ run, cause, earlier }} />}
        </Stack>
        <Group gap="xs" className={`${classes.actions} no-print`}>
          {mayEdit && <LabelChoice {...{ run, cause }} />}
          {mayEdit && <TicketButton {...{ run, cause }} />}
          <BugReportButton {...{ run, cause, evidence }} />
          {mayEdit && (
            <ActionButton action={rerun} variant="default" size="xs" leftSection={<RotateCw size={14} />}>
              {t.again}
            </ActionButton>
          )}
          <Button size="xs" leftSection={<List size={14} />} {...toggle("cases")}>
            {t.cases(cause.count)}
          </Button>
          <Button size="xs" leftSection={<MessageSquare size={14} />} {...toggle("comments")}>
            {t.comments} {finding?.comments || ""}
          </Button>
        </Group>
      </div>
      {shown && <Divider />}
      {shown === "cases" && <CauseCases {...{ run, cause }} />}
      {shown === "comments" && <Comments runId={run.id} fingerprint={cause.fingerprint} />}
    </Card>
  );
}

function Thumbnail({ evidence: { steps, path } }: { evidence: Evidence }) {
  const t = useTriageStrings();
  // Retention removes frames before it removes runs.
  const [gone, setGone] = useState(false);
  const frames = steps?.at(-1)?.frames;
  const source = frames?.b ?? frames?.a;
  if (!source || gone) return <div className={classes.thumbnail}>{steps && <ImageOff size={20} />}</div>;
  return (
    <Link to={path} className={classes.thumbnail}>
      <img src={source} alt={t.screen} loading="lazy" onError={() => setGone(true)} />
    </Link>
  );
}

function CauseCases({ run, cause }: CauseProps) {
  const { fingerprint } = cause;
  const cases = usePaged("/api/runs/{id}/causes/{fingerprint}/cases", { id: run.id, fingerprint });
  return <PagedCases run={run} query={cases} empty={null} />;
}
