import { useState } from "react";
import classes from "./frame-view.module.css";
import type { CaseArtifacts, Mark, Shot } from "./steps.ts";
import { useReplayStrings } from "./strings.ts";

interface Props {
  shot: Shot | undefined;
  imageUrl: CaseArtifacts["imageUrl"];
  alt: string;
  /** The text to show when there is no picture. */
  missing?: string;
  marks?: Mark[];
}

/** A frame with its marks drawn over it, as wide as its container. */
export function Picture({ shot, imageUrl, alt, missing, marks = shot?.marks ?? [] }: Props) {
  const t = useReplayStrings();
  // Retention removes pictures before it removes runs.
  const [gone, setGone] = useState<string>();
  const source = shot && imageUrl(shot.frame.file);
  if (!shot || !source || source === gone) return <div className={classes.blank}>{missing}</div>;
  const { width, height } = shot.space;
  const percent = (part: number, whole: number) => `${(100 * part) / whole}%`;
  return (
    <div className={classes.picture} style={{ aspectRatio: width / height }}>
      <img src={source} alt={alt} onError={() => setGone(source)} />
      {marks.map(({ box, kind }, at) => (
        <span
          key={at}
          className={classes.mark}
          data-mark={kind}
          data-point={box.width === 0 || undefined}
          title={t.marks[kind]}
          style={{
            left: percent(box.x, width),
            top: percent(box.y, height),
            width: percent(box.width, width),
            height: box.height > 0 ? percent(box.height, height) : undefined,
          }}
        />
      ))}
    </div>
  );
}
