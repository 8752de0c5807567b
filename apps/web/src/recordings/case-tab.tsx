import { Alert, Button, Stack, Text } from "@mantine/core";
import type { DeviceKind } from "@tapproof/api/recordings";
import type { StoredCase } from "@tapproof/api/suites";
import { Disc3, Eraser } from "lucide-react";
import { api } from "../api/client.ts";
import { useAction, useApi } from "../api/queries.ts";
import { useWording } from "../language/wording.ts";
import { useCan } from "../people/me.ts";
import { useProject } from "../projects/project.tsx";
import { Section } from "../settings/section.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { Paged, usePaged } from "../ui/paged.tsx";
import { Loaded } from "../ui/problem.tsx";
import { Time } from "../ui/time.tsx";
import { ReviewCard } from "./card.tsx";
import { StepCard } from "./step.tsx";
import { useReviewStrings } from "./strings.ts";

const refetchInterval = 20_000;

export default function RecordingTab({ saved }: { saved: StoredCase }) {
  const t = useReviewStrings();
  const word = useWording();
  const mayEdit = useCan("tester");
  const { id, version: dependsOn } = saved;
  const recorded = useApi("/api/cases/{id}/recordings", { id, dependsOn, refetchInterval });
  const queue = usePaged("/api/projects/{id}/reviews", {
    id: useProject().id,
    query: { caseId: id },
    dependsOn,
    refetchInterval,
  });
  const forget = useAction(
    (device: DeviceKind) => api.delete("/api/cases/{id}/recordings/{device}", { id, device }),
    {
      confirm: { title: t.forgetTitle, message: t.forgetHint, action: t.forget },
      refresh: ["/api/cases/{id}/recordings", "/api/projects/{id}/reviews"],
      done: t.forgotten,
    },
  );
  return (
    <Loaded query={recorded}>
      {({ version, recordings }) => (
        <>
          {recordings.length === 0 && (
            <EmptyState icon={Disc3} title={t.noRecording} hint={t.noRecordingHint} />
          )}
          <Paged query={queue} empty={null}>
            {(reviews) => (
              <Section title={t.toReview}>
                <Stack gap="sm">
                  {reviews.map((review) => (
                    <ReviewCard key={review.id} review={review} inCase />
                  ))}
                </Stack>
              </Section>
            )}
          </Paged>
          {recordings.map(({ device, updatedAt, trouble, troubleMessage, steps }) => (
            <Section
              key={device}
              title={t.recording[device]}
              description={<Time at={updatedAt} />}
              actions={
                mayEdit && (
                  <Button
                    size="xs"
                    variant="default"
                    leftSection={<Eraser size={14} />}
                    onClick={() => forget.mutate(device)}
                  >
                    {t.forget}
                  </Button>
                )
              }
            >
              {trouble && <Alert color="yellow">{t.unreadable(word(trouble, troubleMessage))}</Alert>}
              {!trouble && steps.length === 0 && <Text size="sm">{t.allLiteral}</Text>}
              <Stack component="ol" gap="xs" p={0} m={0}>
                {steps.map((step, at) => (
                  <StepCard key={at} {...{ step, saved, version }} />
                ))}
              </Stack>
            </Section>
          ))}
        </>
      )}
    </Loaded>
  );
}
