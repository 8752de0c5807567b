import { Badge, Box, Card, Group, Text } from "@mantine/core";
import type { QueuedReview } from "@tapproof/api/recordings";
import { useCan } from "../people/me.ts";
import { useProject } from "../projects/project.tsx";
import { YesOrNo } from "../ui/buttons.tsx";
import { TextLink } from "../ui/links.tsx";
import { Time } from "../ui/time.tsx";
import { HealSides } from "./heal.tsx";
import { useDecide } from "./queries.ts";
import classes from "./recordings.module.css";
import { useReviewStrings } from "./strings.ts";

/** With `inCase`, the card does not name its case. */
export function ReviewCard({ review, inCase }: { review: QueuedReview; inCase?: boolean }) {
  const t = useReviewStrings();
  const base = `/p/${useProject().id}`;
  const { kind, run } = review;
  return (
    <Card component="article" aria-label={review.step}>
      <Group justify="space-between" align="flex-start" gap="sm" mb="sm">
        <Box flex="1 1 260px" miw={0} className="user-text">
          <Text component="div" fw={600} size="sm">
            {review.step}
            <Badge ml={8} color={kind === "heal" ? "orange" : "teal"}>
              {t.kind[kind]}
            </Badge>
          </Text>
          {review.part && <Text size="sm">{`${t.part}: ${review.part}`}</Text>}
          <Text size="xs" c="dimmed" mt={4}>
            {!inCase && (
              <>
                <TextLink to={`${base}/suites/${review.suiteId}?case=${review.caseId}&tab=recording`}>
                  {`${review.suiteName} › ${review.caseName}`}
                </TextLink>
                {" · "}
              </>
            )}
            {t.devices[review.device]} · <Time at={review.createdAt} />
            {run && " · "}
            {run && <TextLink to={`${base}/runs/${run.id}/cases/${run.index}`}>{t.run(run.number)}</TextLink>}
          </Text>
        </Box>
        {useCan("tester") && <Decisions review={review} />}
      </Group>
      {kind === "heal" ? (
        <HealSides review={review} />
      ) : (
        <ol className={`${classes.lines} user-text`} aria-label={t.checkedAs}>
          {review.after.map((check, at) => (
            <li key={at}>{check}</li>
          ))}
        </ol>
      )}
    </Card>
  );
}

function Decisions({ review: { id, kind } }: { review: QueuedReview }) {
  const t = useReviewStrings();
  const question = { title: t.rejectTitle[kind], message: t.rejectHint[kind], action: t.reject };
  const [accept, reject] = [useDecide("accept", [id]), useDecide("reject", [id], question)];
  return <YesOrNo yes={[t.accept, accept]} no={[t.reject, reject]} />;
}
