import { type Message, textsOf } from "@tapproof/messages";
import type { Diagnostic, Rect } from "@tapproof/protocol";
import type {
  CaseResult,
  CaseTrace,
  StepResult,
  StoredFrame,
  StoredStep,
  VisualPicture,
} from "@tapproof/results";

export interface Mark {
  box: Rect;
  kind: "target" | "evidence" | "fault" | "node";
}

/** One picture of a step: what an action was aimed at, the first reaction, or the settled screen. */
export interface Shot {
  kind: "aim" | "a" | "b" | VisualPicture;
  frame: StoredFrame;
  /** The size that its marks are measured in. */
  space: { width: number; height: number };
  marks: Mark[];
}

export interface ReplayStep {
  index: number;
  text: string;
  status: StepResult["status"];
  /** Missing in an attempt that was abandoned. */
  result?: StepResult;
  /** Missing for a step that did not run. */
  stored?: StoredStep;
  shots: Shot[];
}

/** A place on the timeline. A step with no picture still has one. */
export interface Moment {
  step: ReplayStep;
  shot?: Shot;
}

/** A trace, with the addresses of its pictures. */
export interface CaseArtifacts {
  trace: CaseTrace;
  /** Undefined for a picture that was not kept. */
  imageUrl(file: string): string | undefined;
}

function shotsOf({ acts = [], highlights = [], frames, screen, status, pictures = {} }: StoredStep): Shot[] {
  function shot(kind: Shot["kind"], frame: StoredFrame | undefined, marks: Mark[]): Shot[] {
    if (!frame) return [];
    // Scaled by the longer side, since the device may have turned between the frame and the Screen.
    const scale = screen ? Math.max(screen.width, screen.height) / Math.max(frame.width, frame.height) : 1;
    return [{ kind, frame, marks, space: { width: frame.width * scale, height: frame.height * scale } }];
  }
  const evidence = (on: "a" | "b"): Mark[] =>
    highlights
      .filter(({ frame }) => frame === on)
      .map(({ box }) => ({ box, kind: status === "passed" ? "evidence" : "fault" }));
  return [
    ...acts.flatMap(({ frame, box }) => shot("aim", frame, box ? [{ box, kind: "target" }] : [])),
    ...shot("a", pictures.baseline ? undefined : frames.a, evidence("a")),
    ...shot("b", frames.b, evidence("b")),
    ...shot("baseline", pictures.baseline, []),
    // The actual picture of a whole screen would only repeat frame B.
    ...(pictures.actual?.height === frames.b?.height ? [] : shot("actual", pictures.actual, [])),
    ...shot("diff", pictures.diff, []),
  ];
}

function fromStored(stored: StoredStep): ReplayStep {
  return { index: stored.index, text: stored.text, status: stored.status, stored, shots: shotsOf(stored) };
}

export function storedSteps(attempt: CaseTrace["attempts"][number] | undefined): ReplayStep[] {
  return attempt?.steps.map(fromStored) ?? [];
}

/** The steps of the attempt that gave the verdict, those that never ran included. */
export function finalSteps(result: CaseResult, trace: CaseTrace | undefined): ReplayStep[] {
  const stored = new Map(storedSteps(trace?.attempts.at(-1)).map((step) => [step.index, step]));
  return result.steps.map((step, index) => ({
    shots: [],
    ...stored.get(index),
    index,
    text: step.text,
    status: step.status,
    result: step,
  }));
}

export function momentsOf(steps: ReplayStep[]): Moment[] {
  return steps.flatMap((step) =>
    step.shots.length > 0 ? step.shots.map((shot) => ({ step, shot })) : [{ step }],
  );
}

export const flowOf = (step: ReplayStep | undefined): string | undefined => step?.result?.flow?.join(" › ");

/** The role of the step's phone, in a case with several phones. */
export const phoneOf = ({ result, stored }: ReplayStep): string | undefined =>
  result?.device ?? stored?.device;

export const diagnosticsOf = ({ result, stored }: ReplayStep): Diagnostic[] =>
  result?.diagnostics ?? stored?.diagnostics ?? [];

export function didNotPass({ status }: { status: string }): boolean {
  return status === "failed" || status === "error";
}

/** The picture that says most: what is marked, else a toast that the verdict speaks of, else how the step ended. */
export function keyShot(step: ReplayStep): Shot | undefined {
  const last = step.shots.findLast(({ kind }) => kind !== "baseline");
  const marked = step.shots.find(({ marks }) => marks.length > 0);
  const { kind, evidence = "", evidenceMessage, reason = "", cause } = step.result ?? {};
  // A message quotes a toast in a parameter. A result from 0.1.0 has only its English.
  const toastIn = (english: string, said: Message | undefined): Shot | undefined => {
    const quoted = said ? textsOf(said) : [english];
    const spokenOf = step.stored?.transients.some(
      ({ notice, text }) => notice && quoted.some((one) => one.includes(text)),
    );
    return spokenOf ? step.shots.find((shot) => shot.kind === "a") : undefined;
  };
  if (!didNotPass(step)) return marked ?? toastIn(evidence, evidenceMessage) ?? last;
  // Of a failure's pictures, only the last one's marks show the fault.
  return (kind === "expectation" && !last?.marks.length && toastIn(reason, cause)) || last;
}

/** Finds a step in another run by its text, since steps may have been added between the two runs. */
export function sameStep(step: ReplayStep, own: ReplayStep[], others: ReplayStep[]): ReplayStep | undefined {
  const worded = (steps: ReplayStep[]) => steps.filter(({ text }) => text === step.text);
  return worded(others)[worded(own).indexOf(step)];
}
