import { urlOf } from "@tapproof/api/client";
import type { Rect } from "@tapproof/protocol";
import type { Shot } from "@tapproof/results";
import { createContext, useContext, useState } from "react";
import classes from "./explore.module.css";
import { useExploreStrings } from "./strings.ts";

/** Where a stored frame is: on the server, unless a report says otherwise. */
export const ShotUrl = createContext((file: string): string | undefined =>
  urlOf("/api/images/{file}", { file }),
);

interface Props {
  shot: Shot | undefined;
  width: number;
  /** By default, the whole frame's height. */
  height?: number;
  boxes?: Rect[];
}

export function ShotView({ shot, width, height, boxes = [] }: Props) {
  const t = useExploreStrings();
  const shotUrl = useContext(ShotUrl);
  const [gone, setGone] = useState<string>();
  const url = shot && shotUrl(shot.file);
  const scale = width / (shot?.width ?? 1);
  const shown = url !== undefined && url !== gone;
  return (
    <span className={classes.shot} style={{ width, height: height ?? (shot ? shot.height * scale : width) }}>
      {shown ? <img src={url} alt="" loading="lazy" onError={() => setGone(url)} /> : t.noPicture}
      {shown &&
        boxes.map((box) => (
          <span
            key={JSON.stringify(box)}
            className={classes.box}
            style={{
              left: box.x * scale,
              top: box.y * scale,
              width: box.width * scale,
              height: box.height * scale,
            }}
          />
        ))}
    </span>
  );
}
