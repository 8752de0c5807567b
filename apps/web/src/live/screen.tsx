import type { Gesture } from "@tapproof/api/live";
import type { Point, Rect, Screen, ScreenNode } from "@tapproof/protocol";
import { type CSSProperties, type PointerEvent, useRef, useState } from "react";
import classes from "./live.module.css";
import { nameOf, nodeAt } from "./node-at.ts";
import { useLiveStrings } from "./strings.ts";

export type Mode = "use" | "check" | "inspect";

interface Props {
  screen: Screen;
  /** Without a picture, the elements are drawn in outline. */
  picture: string | null | undefined;
  mode: Mode;
  outlined: ScreenNode | undefined;
  onPick(node: ScreenNode | undefined, point: Point): void;
  onGesture(gesture: Gesture): void;
}

const longPressMs = 600;
/** The shortest drag that is a swipe, as a share of the screen's width. */
const shortestSwipe = 0.08;
const betweenScrollsMs = 700;

/** The device's screen, on which the pointer is a finger. */
export function LiveScreen({ screen, picture, mode, outlined, onPick, onGesture }: Props) {
  const t = useLiveStrings();
  const [hovered, setHovered] = useState<Point>();
  const pressed = useRef<{ point: Point; at: number }>(undefined);
  const scrolledAt = useRef(Number.NEGATIVE_INFINITY);
  const { width, height } = screen;

  function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
    const box = currentTarget.getBoundingClientRect();
    return {
      x: Math.round(((clientX - box.x) / box.width) * width),
      y: Math.round(((clientY - box.y) / box.height) * height),
    };
  }

  function lift(event: PointerEvent): void {
    const from = pressed.current;
    pressed.current = undefined;
    if (!from) return;
    const to = pointOf(event);
    const [dx, dy] = [to.x - from.point.x, to.y - from.point.y];
    const node = nodeAt(screen, from.point);
    if (Math.hypot(dx, dy) >= shortestSwipe * width) {
      if (Math.abs(dx) > Math.abs(dy))
        onGesture({ kind: "swipe", direction: dx < 0 ? "left" : "right", ref: node?.ref });
      else onGesture({ kind: "swipe", direction: dy < 0 ? "up" : "down" });
    } else if (node && mode === "use" && event.timeStamp - from.at >= longPressMs)
      onGesture({ kind: "longPress", ref: node.ref });
    else onPick(node, from.point);
  }

  const place = (box: Rect): CSSProperties => ({
    left: `${(100 * box.x) / width}%`,
    top: `${(100 * box.y) / height}%`,
    width: `${(100 * box.width) / width}%`,
    height: `${(100 * box.height) / height}%`,
  });
  const pointed = hovered && nodeAt(screen, hovered);
  const drawn = picture
    ? []
    : screen.nodes.filter((node) => node.visibility === "visible" && (nameOf(node) || node.state.clickable));
  return (
    <div className={classes.room}>
      <div
        role="img"
        aria-label={t.screen}
        className={classes.screen}
        data-mode={mode}
        style={{ "--ratio": width / height } as CSSProperties}
        onPointerDown={(event) => {
          if (event.button !== 0) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          pressed.current = { point: pointOf(event), at: event.timeStamp };
        }}
        onPointerUp={lift}
        onPointerMove={(event) => setHovered(pointOf(event))}
        onPointerLeave={() => setHovered(undefined)}
        onWheel={({ deltaY, timeStamp }) => {
          // One flick of a wheel is dozens of events, and each scroll moves most of a screen.
          if (Math.abs(deltaY) < 10 || timeStamp - scrolledAt.current < betweenScrollsMs) return;
          scrolledAt.current = timeStamp;
          onGesture({ kind: "scroll", direction: deltaY > 0 ? "down" : "up" });
        }}
      >
        {picture && <img src={`data:image/jpeg;base64,${picture}`} alt="" draggable={false} />}
        {drawn.map((node) => (
          <span
            key={node.ref}
            className={classes.drawn}
            data-control={node.state.clickable || undefined}
            style={place(node.bounds)}
          >
            {node.value || nameOf(node)}
          </span>
        ))}
        {pointed && <span className={classes.mark} style={place(pointed.bounds)} />}
        {outlined && <span className={classes.mark} data-chosen style={place(outlined.bounds)} />}
      </div>
    </div>
  );
}
