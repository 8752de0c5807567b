import { type Rect, scaled } from "@tapproof/protocol";
import type { CaseTrace, StoredFrame, StoredStep } from "@tapproof/results";

/** One picture of a video, with its caption. */
export interface Scene {
  /** A step may have none. */
  frame?: StoredFrame;
  /** In pixels of the frame. */
  marks: { box: Rect; kind: "target" | "passed" | "fault" }[];
  heading: string;
  text: string;
  /** Set on a step's last scene. */
  status?: StoredStep["status"];
  seconds: number;
}

/** A longer case loses its beginning, since it ends where it failed. */
const mostScenes = 300;
const seconds = { aim: 0.8, a: 0.6, settled: 1.2, fault: 4 };

function scenesOfStep(step: StoredStep, reason: string | undefined): Scene[] {
  const { index, text, status, device, screen, frames, acts = [], highlights = [], pictures } = step;
  const caption = { heading: `${index + 1}${device ? ` · ${device}` : ""}`, text };
  const scene = (frame: StoredFrame | undefined, marks: Scene["marks"], length: number): Scene => {
    const scale =
      frame && screen ? Math.max(frame.width, frame.height) / Math.max(screen.width, screen.height) : 1;
    const inPixels = marks.map(({ kind, box }) => ({ kind, box: scaled(box, scale) }));
    return { ...caption, frame, marks: inPixels, seconds: length };
  };
  const passed = status === "passed";
  const evidence = (on: "a" | "b"): Scene["marks"] =>
    highlights.flatMap(({ frame, box }) => (frame === on ? { box, kind: passed ? "passed" : "fault" } : []));
  const aims = acts.flatMap(({ frame, box }) =>
    frame ? scene(frame, box ? [{ box, kind: "target" }] : [], seconds.aim) : [],
  );
  // An expectation has the frames of the action before it, and must not show its first reaction again.
  const showsA =
    frames.a && frames.a.file !== frames.b?.file && (acts.length > 0 || evidence("a").length > 0);
  const ending = { status, ...(!passed && reason && { text: `${text}\n${reason}` }) };
  return [
    ...aims,
    ...(showsA ? [scene(frames.a, evidence("a"), seconds.a)] : []),
    { ...scene(frames.b, evidence("b"), passed ? seconds.settled : seconds.fault), ...ending },
    ...(pictures?.diff ? [{ ...scene(pictures.diff, [], seconds.fault), ...ending }] : []),
  ];
}

/** Of the attempt that gave the verdict. `reasons` are those of the case's steps, by their index. */
export function scenesOf(trace: CaseTrace, reasons: readonly (string | undefined)[]): Scene[] {
  const steps = trace.attempts.at(-1)?.steps ?? [];
  return steps.flatMap((step) => scenesOfStep(step, reasons[step.index])).slice(-mostScenes);
}
