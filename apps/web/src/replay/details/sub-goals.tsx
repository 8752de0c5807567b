import { Group, Stack } from "@mantine/core";
import type { SubGoalResult } from "@tapproof/results";
import { useWording } from "../../language/wording.ts";
import { StatusIcon } from "../../ui/status.tsx";
import { Caption } from "../../ui/text.tsx";
import { ViaBadge } from "../step-list.tsx";
import { useReplayStrings } from "../strings.ts";

export function SubGoals({ subGoals }: { subGoals: SubGoalResult[] }) {
  const t = useReplayStrings();
  const word = useWording();
  return (
    <Stack gap="xs">
      {subGoals.map(({ goal, checkpoint, status, via, evidence, evidenceMessage }, at) => (
        <Group key={at} gap={8} wrap="nowrap" align="flex-start">
          <StatusIcon status={status} size={18} />
          <div>
            {goal}
            {status !== "skipped" && <ViaBadge via={via} size="xs" ml={goal ? 6 : 0} />}
            {checkpoint && <div>{`${t.expect}: ${checkpoint}`}</div>}
            <Caption>{word(evidence, evidenceMessage)}</Caption>
          </div>
        </Group>
      ))}
    </Stack>
  );
}
