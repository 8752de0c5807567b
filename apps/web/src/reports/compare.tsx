import { Badge, Button, Group, NativeSelect, Stack, Text } from "@mantine/core";
import { type Change, type ChangeKind, changeKindSchema } from "@tapproof/api/insight";
import { hasEnded, type RunCase, type RunSummary } from "@tapproof/api/runs";
import { ArrowRight, Clock, GitCompareArrows } from "lucide-react";
import { Link } from "react-router";
import { useApi } from "../api/queries.ts";
import { useWording } from "../language/wording.ts";
import { CaseBadges } from "../results/case-rows.tsx";
import { runPath } from "../runs/summary.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { NameLink } from "../ui/links.tsx";
import { PagedCard, usePaged } from "../ui/paged.tsx";
import { Loaded } from "../ui/problem.tsx";
import { StatusIcon } from "../ui/status.tsx";
import { Hint } from "../ui/text.tsx";
import { Duration } from "../ui/time.tsx";
import { useUrlState } from "../ui/url-state.ts";
import classes from "./reports.module.css";
import { useRunChoices } from "./run-choices.ts";
import { useReportStrings } from "./strings.ts";

const colors: Record<ChangeKind, string> = {
  newlyFailing: "red",
  noVerdict: "yellow",
  stillFailing: "orange",
  fixed: "green",
  recovered: "teal",
  slower: "violet",
  added: "blue",
  removed: "gray",
};

interface Pair {
  run: RunSummary;
  against: RunSummary;
}

export default function CompareTab({ run }: { run: RunSummary }) {
  const t = useReportStrings().compare;
  const [view, setView] = useUrlState({ against: "", kind: "" as Change["kind"] | "" });
  const ended = hasEnded(run.status);
  const head = useApi("/api/runs/{id}/comparison", {
    id: run.id,
    enabled: ended,
    query: { against: view.against, limit: 1 },
  });
  const against = head.data?.against;
  const choices = useRunChoices({ suiteId: run.suiteId }, against ? [against] : []).filter(
    ({ value }) => value !== run.id,
  );
  if (!ended) return <EmptyState icon={Clock} title={t.notEnded} hint={t.notEndedHint} />;
  const filter = (kind: string) => ({
    size: "xs",
    variant: view.kind === kind ? "filled" : "light",
    "aria-pressed": view.kind === kind,
    onClick: () => setView({ kind }),
  });
  const chosen = view.against || against?.id;
  return (
    <Stack gap="sm">
      {choices.length > 0 && (
        <NativeSelect
          label={t.against}
          maw={460}
          value={chosen ?? ""}
          data={chosen ? choices : [{ value: "", label: "–" }, ...choices]}
          onChange={(event) => setView({ against: event.target.value, kind: "" })}
        />
      )}
      <Loaded query={head}>
        {({ against, counts, unchanged }) =>
          against ? (
            <>
              <Group gap={6}>
                <Button {...filter("")}>{t.all}</Button>
                {changeKindSchema.options
                  .filter((kind) => counts[kind] > 0)
                  .map((kind) => (
                    <Button key={kind} color={colors[kind]} {...filter(kind)}>
                      {t.kinds[kind]} {counts[kind]}
                    </Button>
                  ))}
                <Hint ml="auto">{t.unchanged(unchanged + counts.slower)}</Hint>
              </Group>
              <Changes key={against.id} run={run} against={against} kind={view.kind} />
            </>
          ) : (
            <EmptyState icon={GitCompareArrows} title={t.first} hint={t.firstHint} />
          )
        }
      </Loaded>
    </Stack>
  );
}

function Changes({ run, against, kind }: Pair & { kind: Change["kind"] | "" }) {
  const t = useReportStrings().compare;
  const changes = usePaged("/api/runs/{id}/comparison", { id: run.id, query: { against: against.id, kind } });
  return (
    <PagedCard query={changes} empty={<EmptyState icon={GitCompareArrows} title={t.same} />}>
      {(items) => (
        <ul className={classes.rows} aria-label={t.all}>
          {items.map((change) => (
            <Row key={`${change.before?.index} ${change.after?.index}`} {...{ run, against, change }} />
          ))}
        </ul>
      )}
    </PagedCard>
  );
}

function Row({ run, against, change: { kind, before, after, otherCause } }: Pair & { change: Change }) {
  const word = useWording();
  const t = useReportStrings().compare;
  const row = after ?? before;
  if (!row) return null;
  return (
    <li>
      <div className={classes.subject}>
        <Group gap={6}>
          <NameLink to={`${runPath(after ? run : against)}/cases/${row.index}`} className="user-text">
            {row.name}
          </NameLink>
          <Badge color={colors[kind]}>{t.kinds[kind]}</Badge>
          {otherCause && <Badge color="red">{t.otherCause}</Badge>}
          <CaseBadges row={row} />
        </Group>
        <Text fz={13} c="dimmed" lineClamp={2} className="user-text">
          {[row.device, row.status !== "passed" && word(row.reason, row.cause).split("\n")[0]]
            .filter(Boolean)
            .join(" · ")}
        </Text>
      </div>
      <Group gap="xs" wrap="nowrap">
        <Side run={against} row={before} />
        <ArrowRight size={14} />
        <Side run={run} row={after} />
      </Group>
    </li>
  );
}

function Side({ run, row }: { run: RunSummary; row: RunCase | null }) {
  if (!row) return <span className={classes.side}>#{run.number} –</span>;
  return (
    <Link to={`${runPath(run)}/cases/${row.index}`} className={classes.side}>
      #{run.number} <StatusIcon status={row.status} /> <Duration ms={row.durationMs} />
    </Link>
  );
}
