import { Button, Card, Group, List, SimpleGrid, Stack, Text, Textarea, Title } from "@mantine/core";
import type { ManualVerdict, RunCaseDetail } from "@tapproof/api/runs";
import { skipMessage } from "@tapproof/cases";
import { say } from "@tapproof/messages";
import { useState } from "react";
import { api } from "../api/client.ts";
import { useAction } from "../api/queries.ts";
import { useLanguage } from "../language/language.tsx";
import { useCan } from "../people/me.ts";
import { useReplayStrings } from "../replay/strings.ts";
import { StatusBadge, StatusIcon } from "../ui/status.tsx";
import { Hint } from "../ui/text.tsx";
import { Time } from "../ui/time.tsx";
import { useRunStrings } from "./strings.ts";

interface Props {
  runId: string;
  detail: RunCaseDetail;
  manual: NonNullable<RunCaseDetail["manual"]>;
}

/** What a person is to do, and where they say how it went. */
export function ManualCase({
  runId,
  detail,
  manual: { why, precondition, steps, data = {}, judgedAt },
}: Props) {
  const t = useRunStrings().manual;
  const { language } = useLanguage();
  const replay = useReplayStrings();
  const mayJudge = useCan("tester");
  const [note, setNote] = useState("");
  const [noteMissing, setNoteMissing] = useState(false);
  const enter = useAction(
    (status: ManualVerdict["status"]) =>
      api.put("/api/runs/{id}/cases/{index}/verdict", {
        id: runId,
        index: detail.index,
        body: { status, note },
      }),
    { refresh: ["/api/runs"], onSuccess: () => setNote("") },
  );
  function judge(status: ManualVerdict["status"]): void {
    const missing = status === "failed" && !note.trim();
    setNoteMissing(missing);
    if (!missing) enter.mutate(status);
  }
  const given = [precondition, ...Object.entries(data).map(([name, value]) => `${name} = ${value}`)];
  return (
    <SimpleGrid cols={{ base: 1, md: 2 }} style={{ alignItems: "start" }}>
      <Card className="user-text">
        <Title order={2} size="h3">
          {replay.steps}
        </Title>
        <Hint mb="sm">{say(skipMessage(why), language)}</Hint>
        <Text size="sm" mb="xs">
          {given.filter(Boolean).join("\n")}
        </Text>
        <List type="ordered" size="sm" spacing={6} listStyleType="decimal">
          {steps.map(({ text, kind, phase }, at) => (
            <List.Item key={at}>
              {phase !== "steps" && (
                <Text span inherit c="dimmed">
                  {replay.phases[phase]}:{" "}
                </Text>
              )}
              {kind === "expectation" && <b>{replay.expect} </b>}
              {text}
            </List.Item>
          ))}
        </List>
      </Card>
      <Card>
        <Stack gap="sm">
          <Title order={2} size="h3">
            {t.verdict}
          </Title>
          <div role="status">
            {judgedAt ? (
              <>
                <Group gap="xs" fz="sm">
                  <StatusBadge status={detail.status} />
                  <span className="user-text">{detail.judgedBy}</span>
                  <Time at={judgedAt} exact />
                </Group>
                <Text size="sm" mt="xs" className="user-text">
                  {detail.reason}
                </Text>
              </>
            ) : (
              <Hint>{t.none}</Hint>
            )}
          </div>
          {mayJudge && (
            <>
              <Textarea
                label={t.note}
                autosize
                minRows={3}
                maxLength={1_000}
                value={note}
                error={noteMissing && t.needsNote}
                onChange={(event) => setNote(event.target.value)}
              />
              <Group gap="xs">
                {(["passed", "failed"] as const).map((status) => (
                  <Button
                    key={status}
                    variant="default"
                    leftSection={<StatusIcon status={status} decorative />}
                    disabled={enter.isPending}
                    onClick={() => judge(status)}
                  >
                    {t.mark[status]}
                  </Button>
                ))}
              </Group>
            </>
          )}
        </Stack>
      </Card>
    </SimpleGrid>
  );
}
