import { Card, Group, Kbd } from "@mantine/core";
import { useDebouncedCallback, useDidUpdate } from "@mantine/hooks";
import type { Rect } from "@tapproof/protocol";
import { useState } from "react";
import { Caption } from "../ui/text.tsx";
import { Details } from "./details/details.tsx";
import { type Comparison, FrameView } from "./frame-view.tsx";
import { usePlayback } from "./playback.ts";
import classes from "./replay.module.css";
import { StepList } from "./step-list.tsx";
import type { CaseArtifacts, ReplayStep } from "./steps.ts";
import { useReplayStrings } from "./strings.ts";
import { Timeline } from "./timeline.tsx";

interface Props {
  steps: ReplayStep[];
  imageUrl: CaseArtifacts["imageUrl"];
  compare(step: ReplayStep): Comparison | undefined;
  firstStep?: number;
  onStep?(index: number): void;
}

/** One pass through a case's steps. */
export function Viewer({ steps, imageUrl, compare, firstStep, onStep }: Props) {
  const { keys } = useReplayStrings();
  const playback = usePlayback(steps, firstStep);
  const [inspected, setInspected] = useState<Rect>();
  const moment = playback.moments[playback.at];
  const index = moment?.step.index ?? 0;
  // Browsers limit how often the address may change, and scrubbing is quicker than that.
  const report = useDebouncedCallback((step: number) => onStep?.(step), 150);
  useDidUpdate(() => {
    setInspected(undefined);
    report(index);
  }, [index]);
  if (!moment) return null;
  return (
    <>
      <Card p={0} className={classes.viewer}>
        <Timeline playback={playback} imageUrl={imageUrl} />
        <StepList steps={steps} current={moment.step} onShow={playback.show} />
        <FrameView
          moment={moment}
          imageUrl={imageUrl}
          inspected={inspected}
          comparison={compare(moment.step)}
          onShow={(shot) => playback.show(moment.step, shot)}
        />
        <Details step={moment.step} onInspect={setInspected} />
      </Card>
      <Group gap="lg" mt={8} justify="center" visibleFrom="md" className="no-print">
        {Object.entries({
          [keys.space]: keys.play,
          "← →": keys.frame,
          "↑ ↓": keys.step,
          F: keys.failure,
        }).map(([key, what]) => (
          <Caption key={key}>
            <Kbd size="xs">{key}</Kbd> {what}
          </Caption>
        ))}
      </Group>
    </>
  );
}
