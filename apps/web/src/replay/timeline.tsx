import { Group } from "@mantine/core";
import { Pause, Play, SkipBack, SkipForward } from "lucide-react";
import { IconButton } from "../ui/icon-button.tsx";
import { statusFill } from "../ui/status.tsx";
import type { Playback } from "./playback.ts";
import classes from "./replay.module.css";
import type { CaseArtifacts, Shot } from "./steps.ts";
import { useReplayStrings } from "./strings.ts";

/** Beyond this many, thumbnails are slivers that only cost a download each. */
const mostThumbnails = 80;

/** A thumbnail is a strip of its frame: the one that holds the mark. */
function focusOf({ marks: [mark], space }: Shot): string {
  return `50% ${mark ? (100 * (mark.box.y + mark.box.height / 2)) / space.height : 0}%`;
}

export function Timeline({
  playback,
  imageUrl,
}: {
  playback: Playback;
  imageUrl: CaseArtifacts["imageUrl"];
}) {
  const t = useReplayStrings();
  const { moments, at, playing } = playback;
  const current = moments[at];
  const caption = current && `${t.step(current.step.index + 1)}: ${current.step.text}`;
  return (
    <div className={`${classes.timeline} no-print`}>
      <Group gap={4} wrap="nowrap">
        <IconButton icon={SkipBack} label={t.previous} onClick={() => playback.moveStep(-1)} />
        <IconButton
          icon={playing ? Pause : Play}
          label={playing ? t.pause : t.play}
          variant="filled"
          color="indigo"
          size="lg"
          radius="xl"
          onClick={playback.toggle}
        />
        <IconButton icon={SkipForward} label={t.next} onClick={() => playback.moveStep(1)} />
      </Group>
      <div className={classes.track} style={{ maxWidth: moments.length * 96 }} data-playback>
        {moments.map(({ step, shot }, place) => {
          const source = shot && moments.length <= mostThumbnails && imageUrl(shot.frame.file);
          const first = moments[place - 1]?.step !== step;
          return (
            <div
              key={`${step.index} ${shot ? step.shots.indexOf(shot) : 0}`}
              aria-hidden
              data-first={first || undefined}
              data-current={place === at || undefined}
              style={{
                borderBottomColor: statusFill(step.status),
                ...(source && { backgroundImage: `url("${source}")`, backgroundPosition: focusOf(shot) }),
              }}
            >
              {first && moments.length <= mostThumbnails && <span>{step.index + 1}</span>}
            </div>
          );
        })}
        {/* Each moment is one unit wide, so the pointer picks the very thumbnail that it is over. */}
        <input
          type="range"
          aria-label={t.timeline}
          aria-valuetext={caption}
          max={moments.length}
          step="any"
          value={at + 0.5}
          onChange={(event) =>
            playback.seek(Math.min(moments.length - 1, Math.floor(event.target.valueAsNumber)))
          }
        />
      </div>
    </div>
  );
}
