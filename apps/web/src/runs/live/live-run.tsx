import { Badge, Box, Card, Group, SimpleGrid, Stack, Text } from "@mantine/core";
import type { Progress, RunSummary } from "@tapproof/api/runs";
import { Smartphone } from "lucide-react";
import { useState } from "react";
import { useWording } from "../../language/wording.ts";
import { Picture } from "../../replay/picture.tsx";
import { useReplayStrings } from "../../replay/strings.ts";
import { StatusBar, StatusIcon } from "../../ui/status.tsx";
import { Hint } from "../../ui/text.tsx";
import { useRunStrings } from "../strings.ts";
import { barCounts } from "../summary.tsx";
import { imageUrl } from "../trace.ts";
import { useFeed } from "./feed.ts";

export function LiveRun({ run }: { run: RunSummary }) {
  const t = useRunStrings();
  const { running, lost } = useFeed(run.id);
  const { total, passed, failed, error, skipped, manual } = run.counts;
  const screens = [...running.values()].sort((a, b) => a.device.localeCompare(b.device) || a.index - b.index);
  // The panel keeps its height between two cases, or the page would jump at each one.
  const [busy, setBusy] = useState(false);
  if (screens.length > 0 && !busy) setBusy(true);
  return (
    <Card mb="lg">
      <Group justify="space-between" mb="xs" role="status">
        <Text size="sm" fw={600}>
          {t.done(passed + failed + error, total - skipped - manual)}
        </Text>
        <Text size="sm" c={lost ? "yellow" : "dimmed"}>
          {lost ? t.lost : run.status === "queued" && t.waiting}
        </Text>
      </Group>
      <StatusBar counts={barCounts(run)} />
      {busy && (
        <SimpleGrid
          cols={{ base: 1, sm: Math.min(2, screens.length) || 1, lg: Math.min(3, screens.length) || 1 }}
          mt="md"
          mih={334}
        >
          {screens.map((progress) => (
            <RunningDevice key={progress.index} progress={progress} />
          ))}
        </SimpleGrid>
      )}
    </Card>
  );
}

function RunningDevice({
  progress: { device, role, name, attempt, step, note, noteMessage, frame },
}: {
  progress: Progress;
}) {
  const t = useRunStrings();
  const word = useWording();
  const replay = useReplayStrings();
  return (
    <Group component="section" aria-label={device} align="flex-start" wrap="nowrap">
      <Box w={150} flex="none">
        <Picture
          shot={frame && { kind: "b", frame, space: frame, marks: [] }}
          imageUrl={imageUrl}
          alt={t.screenOf(device)}
        />
      </Box>
      <Stack gap={8} className="user-text">
        <Group gap={6} c="dimmed" fz="xs">
          <Smartphone size={14} />
          {device}
          {role && <Badge color="indigo">{role}</Badge>}
          {attempt > 1 && <Badge color="gray">{t.attempt(attempt)}</Badge>}
        </Group>
        <Text fw={600}>{name}</Text>
        <Group gap={6} c="dimmed" fz="xs">
          <StatusIcon status="running" size={14} />
          {step ? replay.step(step.index + 1) : t.starting}
        </Group>
        <Text size="sm" lineClamp={4}>
          {step?.text}
        </Text>
        <Hint lineClamp={5}>{word(note, noteMessage)}</Hint>
      </Stack>
    </Group>
  );
}
