import { useWindowEvent } from "@mantine/hooks";
import { useEffect, useMemo, useState } from "react";
import { didNotPass, keyShot, type Moment, momentsOf, type ReplayStep } from "./steps.ts";

/** Steps take a few hundredths of a second, so real time would be a blur. */
const frameMs = 650;

export interface Playback {
  moments: Moment[];
  at: number;
  playing: boolean;
  toggle(): void;
  seek(at: number): void;
  show(step: ReplayStep | undefined, shot?: Moment["shot"]): void;
  moveStep(by: number): void;
}

/** Playback starts at `firstStep`, or else at the step that did not pass. */
export function usePlayback(steps: ReplayStep[], firstStep: number | undefined): Playback {
  const moments = useMemo(() => momentsOf(steps), [steps]);
  const placeOf = (step: ReplayStep | undefined, shot = step && keyShot(step)) =>
    moments.findIndex((moment) => moment.step === step && moment.shot === shot);
  const telling = steps.find(didNotPass) ?? steps.find(({ result }) => result?.via === "healed");
  const [place, setPlace] = useState(() =>
    Math.max(0, placeOf(steps.find(({ index }) => index === firstStep) ?? telling)),
  );
  const [playing, setPlaying] = useState(false);
  const at = Math.min(place, moments.length - 1);
  const end = moments.findLastIndex(({ step }) => step.status !== "skipped");

  useEffect(() => {
    if (!playing) return;
    if (at >= end) return setPlaying(false);
    const timer = setTimeout(() => setPlace(at + (goesBack(moments, at + 1) ? 2 : 1)), frameMs);
    return () => clearTimeout(timer);
  }, [playing, at, end, moments]);

  function seek(to: number): void {
    setPlaying(false);
    if (to >= 0 && to < moments.length) setPlace(to);
  }
  const show: Playback["show"] = (step, shot) => seek(placeOf(step, shot));
  const moveStep = (by: number) => moments[at] && show(steps[steps.indexOf(moments[at].step) + by]);
  function toggle(): void {
    if (!playing && at >= end) setPlace(0);
    setPlaying(!playing);
  }

  const keys: Record<string, () => void> = {
    " ": toggle,
    ArrowLeft: () => seek(at - 1),
    ArrowRight: () => seek(at + 1),
    ArrowUp: () => moveStep(-1),
    ArrowDown: () => moveStep(1),
    f: () => show(steps.find(didNotPass)),
  };
  useWindowEvent("keydown", (event) => {
    const act = keys[event.key];
    if (!act || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target instanceof Element && keepsKey(event.target, event.key)) return;
    event.preventDefault();
    act();
  });

  return { moments, at, playing, toggle, seek, show, moveStep };
}

/** An expectation has the frame A of the action before it, which in a film would be a jump back. */
function goesBack(moments: Moment[], at: number): boolean {
  const { step, shot } = moments[at] ?? {};
  return step?.result?.kind === "expectation" && shot?.kind === "a" && shot !== keyShot(step);
}

/** Fields, menus and scrolling panes have their own use for these keys, and a button for the space bar. */
function keepsKey(target: Element, key: string): boolean {
  if (target.closest("[data-playback]")) return false;
  const owners = "input, textarea, select, pre, [role=menu], [role=dialog], [role=tabpanel]";
  return target.closest(key === " " ? `${owners}, button, summary` : owners) !== null;
}
