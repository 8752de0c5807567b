import { Text } from "@mantine/core";
import type { QueuedReview } from "@tapproof/api/recordings";
import type { Rect } from "@tapproof/protocol";
import { Fragment } from "react";
import { Picture } from "../replay/picture.tsx";
import { imageUrl } from "../runs/trace.ts";
import { Caption } from "../ui/text.tsx";
import classes from "./recordings.module.css";
import { useReviewStrings } from "./strings.ts";

type SideName = "old" | "new";

export function HealSides({ review }: { review: QueuedReview }) {
  return (
    <div className={classes.sides}>
      <Side review={review} side="old" />
      <Side review={review} side="new" />
    </div>
  );
}

function Side({ review, side }: { review: QueuedReview; side: SideName }) {
  const t = useReviewStrings();
  const sides = [
    { lines: review.before, target: review.oldTarget },
    { lines: review.after, target: review.newTarget },
  ] as const;
  const [{ lines, target }, other] = side === "old" ? sides : [sides[1], sides[0]];
  const Changed = side === "old" ? "del" : "ins";
  const facts = (Object.keys(t.facts) as (keyof typeof t.facts)[]).filter((key) => target?.[key]?.length);
  return (
    <figure aria-label={t.sides[side]} className={classes.side} data-no-target={!target || undefined}>
      {target && <TargetPicture review={review} side={side} position={target.position} />}
      <div className="user-text">
        <Caption fw={600} mb={6}>
          {t.sides[side]}
        </Caption>
        {lines.length === 0 && <Text fz={13}>{t.noAction}</Text>}
        <ol className={classes.lines}>
          {lines.map((line, at) => (
            <li key={at}>{other.lines.includes(line) ? line : <Changed>{line}</Changed>}</li>
          ))}
        </ol>
        {facts.length > 0 && (
          <dl className={classes.facts}>
            {facts.map((key) => (
              <Fragment key={key}>
                <dt>{t.facts[key]}</dt>
                <dd data-differs={String(target?.[key]) !== String(other.target?.[key]) || undefined}>
                  {[target?.[key]].flat().join(" · ")}
                </dd>
              </Fragment>
            ))}
          </dl>
        )}
      </div>
    </figure>
  );
}

/** The target on its frame, or where there is none, its place on an empty screen. */
function TargetPicture({ review, side, position }: { review: QueuedReview; side: SideName; position: Rect }) {
  const t = useReviewStrings();
  const shot = review.shots[side];
  if (!shot) {
    const { x, y, width, height } = position;
    return (
      <div className={classes.sketch}>
        <span style={{ left: `${x}%`, top: `${y}%`, width: `${width}%`, height: `${height}%` }} />
        {t.sketch}
      </div>
    );
  }
  const { frame, box } = shot;
  const stretch = frame.height / frame.width;
  const marks = [
    { kind: "target" as const, box: { ...box, y: box.y * stretch, height: box.height * stretch } },
  ];
  return (
    <a href={imageUrl(frame.file)} target="_blank" rel="noreferrer">
      <Picture
        shot={{ kind: "aim", frame, marks, space: { width: 100, height: 100 * stretch } }}
        imageUrl={imageUrl}
        alt={t.pictures[side]}
        missing={t.pictures[side]}
      />
    </a>
  );
}
