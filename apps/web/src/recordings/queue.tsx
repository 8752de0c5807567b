import { Badge, Button, Group, Stack } from "@mantine/core";
import { mostDecisions, type QueuedReview } from "@tapproof/api/recordings";
import { BadgeCheck, NotebookPen } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { BaselinesButton, useWaitingBaselines } from "../baselines/link.tsx";
import { useMemoryStrings } from "../memory/strings.ts";
import { useCan } from "../people/me.ts";
import { useProject } from "../projects/project.tsx";
import { SuiteFilter } from "../runs/suite-filter.tsx";
import { ActionButton, LinkButton } from "../ui/buttons.tsx";
import { EmptyCard } from "../ui/empty-state.tsx";
import { Page } from "../ui/page.tsx";
import { Paged, usePaged } from "../ui/paged.tsx";
import { PageTabs } from "../ui/tabs.tsx";
import { Hint } from "../ui/text.tsx";
import { useUrlState } from "../ui/url-state.ts";
import { ReviewCard } from "./card.tsx";
import { useDecide, useReviewCounts } from "./queries.ts";
import { useReviewStrings } from "./strings.ts";

const kinds = ["heal", "checks"] as const;

export default function ReviewQueue() {
  const t = useReviewStrings();
  const project = useProject();
  const [place, go] = useUrlState({ kind: "", suite: "" });
  const filter = place.suite ? { suiteId: place.suite } : {};
  const counts = useReviewCounts(project.id, filter);
  // The first tab is the one that the navigation's badge counts. It stays when its last review is decided.
  const [opensAt, setOpensAt] = useState<(typeof kinds)[number]>();
  if (counts && !opensAt) setOpensAt(kinds.find((one) => counts[one] > 0) ?? "heal");
  const kind = kinds.find((one) => one === place.kind) ?? opensAt ?? "heal";
  const tabs = kinds.map((value) => ({
    value,
    children: t.kinds[value],
    rightSection: counts && <Badge color="gray">{counts[value]}</Badge>,
  }));
  return (
    <Page
      title={t.review}
      description={t.about}
      actions={
        <>
          <SuiteFilter maw={240} value={place.suite} onChange={(suite) => go({ suite })} />
          <BaselinesButton projectId={project.id} />
          <LinkButton icon={NotebookPen} to={`/p/${project.id}/memory`}>
            {useMemoryStrings().title}
          </LinkButton>
        </>
      }
    >
      <PageTabs tabs={tabs} value={kind} onChange={(kind) => go({ kind })}>
        <Queue key={`${kind} ${place.suite}`} kind={kind} {...filter} />
      </PageTabs>
    </Page>
  );
}

function Queue({ kind, suiteId }: { kind: QueuedReview["kind"]; suiteId?: string }) {
  const t = useReviewStrings();
  const mayDecide = useCan("tester");
  const projectId = useProject().id;
  const pictures = useWaitingBaselines(projectId);
  const query = usePaged("/api/projects/{id}/reviews", {
    id: projectId,
    query: { kind, suiteId, limit: 20 },
    refetchInterval: 30_000,
  });
  const ids = query.data?.slice(0, mostDecisions).map(({ id }) => id) ?? [];
  const question = {
    title: t.acceptAll(ids.length),
    message: t.acceptAllHint,
    action: t.accept,
    harmless: true,
  };
  const accept = useDecide("accept", ids, question);
  const empty = (
    <EmptyCard icon={BadgeCheck} title={t.none[kind]} hint={t.noneHint[kind]}>
      {pictures > 0 && (
        <Button component={Link} to={`/p/${projectId}/review/baselines`}>
          {t.picturesWait(pictures)}
        </Button>
      )}
    </EmptyCard>
  );
  return (
    <Paged query={query} empty={empty}>
      {(reviews) => (
        <Stack gap="sm">
          <Group justify="space-between" gap="sm">
            <Hint flex="1 1 300px" maw={820}>
              {t.hints[kind]}
            </Hint>
            {mayDecide && ids.length > 1 && (
              <ActionButton action={accept} size="xs" variant="default">
                {question.title}
              </ActionButton>
            )}
          </Group>
          {reviews.map((review) => (
            <ReviewCard key={review.id} review={review} />
          ))}
        </Stack>
      )}
    </Paged>
  );
}
