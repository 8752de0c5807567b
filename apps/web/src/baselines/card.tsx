import { Badge, Box, Card, Group, Text } from "@mantine/core";
import type { Baseline } from "@tapproof/api/baselines";
import { Trash2 } from "lucide-react";
import { api } from "../api/client.ts";
import { refresh, useAction } from "../api/queries.ts";
import { useCan } from "../people/me.ts";
import { useProject } from "../projects/project.tsx";
import { ActionButton, YesOrNo } from "../ui/buttons.tsx";
import { TextLink } from "../ui/links.tsx";
import { Caption } from "../ui/text.tsx";
import { Time } from "../ui/time.tsx";
import classes from "./baselines.module.css";
import { useBaselineStrings } from "./strings.ts";

/** Shows a baseline, and its candidate picture if one awaits review. */
export function BaselineCard({ baseline }: { baseline: Baseline }) {
  const t = useBaselineStrings();
  const { name, profile, suiteName, approved, waiting } = baseline;
  const project = useProject();
  const mayDecide = useCan("tester");
  const pictures = [
    { title: t.baseline, url: approved?.url },
    { title: t.now, url: waiting?.url },
    { title: t.diff, url: waiting?.diffUrl },
  ].filter(({ url }) => url);
  return (
    <Card component="article" aria-label={name}>
      <Group justify="space-between" align="flex-start" gap="sm" mb="sm">
        <Box flex="1 1 260px" miw={0} className="user-text">
          <Text component="div" fw={600} size="sm">
            {name}
            {waiting && (
              <Badge ml={8} color={approved ? "orange" : "teal"}>
                {approved ? t.changed : t.isNew}
              </Badge>
            )}
          </Text>
          <Text size="xs" c="dimmed" mt={4}>
            {waiting ? (
              <TextLink to={`/p/${project.id}/runs/${waiting.runId}/cases/${waiting.runIndex}`}>
                {`${suiteName} › ${waiting.caseName}`}
              </TextLink>
            ) : (
              `${suiteName} · ${t.approvedBy(approved?.by ?? "")}`
            )}
            {` · ${profile} · `}
            <Time at={(waiting ?? approved)?.at ?? ""} />
          </Text>
        </Box>
        {mayDecide &&
          (waiting ? (
            <Decisions id={baseline.id} digest={waiting.digest} />
          ) : (
            <DeleteButton baseline={baseline} />
          ))}
      </Group>
      <div className={classes.pictures}>
        {pictures.map(({ title, url }) => (
          <figure key={title}>
            <Text component="figcaption" size="xs" fw={600} c="dimmed" mb={4}>
              {title}
            </Text>
            <a href={url} target="_blank" rel="noreferrer">
              <img src={url} alt={`${name}: ${title}`} loading="lazy" />
            </a>
          </figure>
        ))}
      </div>
      {approved && waiting && !waiting.diffUrl && <Caption mt="xs">{t.resized}</Caption>}
    </Card>
  );
}

function Decisions({ id, digest }: { id: number; digest: string }) {
  const t = useBaselineStrings();
  // A refusal means that the page is out of date, so it is read again either way.
  const send = (decision: "approve" | "reject") => () =>
    api
      .post(`/api/baselines/{id}/${decision}`, { id, body: { digest } })
      .finally(() => refresh("/api/projects/{id}/baselines"));
  const approve = useAction(send("approve"), { done: t.approved });
  const reject = useAction(send("reject"), { done: t.rejected });
  return <YesOrNo yes={[t.approve, approve]} no={[t.reject, reject]} />;
}

function DeleteButton({ baseline: { id, name } }: { baseline: Baseline }) {
  const t = useBaselineStrings();
  const remove = useAction(() => api.delete("/api/baselines/{id}", { id }), {
    confirm: { title: t.removeTitle(name), message: t.removeHint, action: t.remove },
    refresh: ["/api/projects/{id}/baselines"],
  });
  return (
    <ActionButton action={remove} size="xs" variant="default" leftSection={<Trash2 size={14} />}>
      {t.remove}
    </ActionButton>
  );
}
