import { Text, UnstyledButton } from "@mantine/core";
import type { Rect } from "@tapproof/protocol";
import type { ReactNode } from "react";
import { StatusIcon } from "../ui/status.tsx";
import { useFormat } from "../ui/time.tsx";
import classes from "./frame-view.module.css";
import { Picture } from "./picture.tsx";
import type { CaseArtifacts, Moment, ReplayStep, Shot } from "./steps.ts";
import { useReplayStrings } from "./strings.ts";

export interface Comparison {
  step: ReplayStep | undefined;
  imageUrl: CaseArtifacts["imageUrl"];
  link?: ReactNode;
}

interface Props {
  moment: Moment;
  imageUrl: CaseArtifacts["imageUrl"];
  /** The element that is pointed at in the tree. */
  inspected: Rect | undefined;
  comparison: Comparison | undefined;
  onShow(shot: Shot): void;
}

export function FrameView({
  moment: { step, shot: current },
  imageUrl,
  inspected,
  comparison,
  onShow,
}: Props) {
  const t = useReplayStrings();
  const format = useFormat();
  // The tree is of the settled screen, so its boxes are true of no other frame.
  const settled = inspected && step.shots.find(({ kind }) => kind === "b");
  const shot = settled ?? current;
  const aims = step.shots.filter(({ kind }) => kind === "aim").length;
  const nameOf = (one: Shot) =>
    one.kind === "aim" && aims > 1 ? `${t.shots.aim} ${step.shots.indexOf(one) + 1}` : t.shots[one.kind];
  const earlier = comparison?.step?.shots;
  return (
    <div className={classes.stage}>
      <div className={classes.rail} data-playback>
        {step.shots.map((one) => (
          <UnstyledButton key={nameOf(one)} aria-pressed={one === shot} onClick={() => onShow(one)}>
            <Picture shot={one} imageUrl={imageUrl} alt="" />
            {nameOf(one)}
          </UnstyledButton>
        ))}
      </div>
      <figure
        className={classes.pane}
        data-wide={(shot && shot.frame.width > shot.frame.height) || undefined}
      >
        <figcaption>
          <StatusIcon status={step.status} size={14} />
          <b>{shot ? nameOf(shot) : t.step(step.index + 1)}</b>
          {shot && (
            <Text span inherit c="dimmed" truncate>
              {t.shotHints[shot.kind]}
              {(shot.kind === "a" || shot.kind === "b") && ` · ${format.duration(shot.frame.atMs)}`}
            </Text>
          )}
        </figcaption>
        <Picture
          shot={shot}
          imageUrl={imageUrl}
          alt={`${t.step(step.index + 1)}: ${shot && nameOf(shot)}`}
          missing={step.status === "skipped" ? t.notRun : t.noFrame}
          marks={settled && inspected ? [{ box: inspected, kind: "node" }] : undefined}
        />
      </figure>
      {comparison && (
        <figure className={classes.pane}>
          <figcaption>
            <StatusIcon status="passed" size={14} />
            <b>{comparison.link ?? t.lastPass}</b>
          </figcaption>
          <Picture
            shot={comparedShot(step, shot, earlier ?? [])}
            imageUrl={comparison.imageUrl}
            alt={t.lastPass}
            missing={comparison.step ? t.noFrame : t.notInLastPass}
          />
        </figure>
      )}
    </div>
  );
}

/** An action that found no target is best set beside the screen on which it did find it. */
function comparedShot(step: ReplayStep, shot: Shot | undefined, earlier: Shot[]): Shot | undefined {
  const neverActed = step.result?.kind === "action" && !step.stored?.acts?.length;
  const wanted = neverActed ? "aim" : shot?.kind;
  return earlier.find(({ kind }) => kind === wanted) ?? earlier.at(-1);
}
