import type { Message } from "@tapproof/messages";
import type { Frame } from "@tapproof/protocol";
import type { CaseResult, CaseTrace, StepEvent, StoredFrame, StoredStep } from "@tapproof/results";
import { formatVersion } from "./run-folder.ts";

/** Frames are best effort: one that is this late after its case has ended is left out. */
const frameWaitMs = 3_000;

type FinishedStep = Extract<StepEvent, { type: "step-finished" }>;

interface Attempt {
  /** Why the case was started again. The last attempt has none. */
  abandoned?: string;
  abandonedMessage?: Message;
  steps: Map<number, FinishedStep>;
}

/** Stores an image, and answers with the name that finds it again. `name` is unique within the case. */
export type PutImage = (image: Uint8Array, name: string) => Promise<string>;

/** Gathers what the steps of one case saw. Nothing is stored until it ends, since a step may yet be told again. */
export class TraceKeeper {
  private readonly earlier: Attempt[] = [];
  private current: Attempt = { steps: new Map() };
  /** An expectation often has the very frames of the action before it. */
  private readonly stored = new WeakMap<Frame, Promise<StoredFrame>>();
  private giveUp = (): void => {};
  private readonly late = new Promise<undefined>((resolve) => {
    this.giveUp = () => resolve(undefined);
  });

  constructor(private readonly put: PutImage) {}

  note(event: StepEvent): void {
    if (event.type === "case-restarted") {
      this.earlier.push({ ...this.current, abandoned: event.reason, abandonedMessage: event.cause });
      this.current = { steps: new Map() };
    }
    if (event.type === "step-finished")
      (event.abandoned ? this.earlier.at(-1) : this.current)?.steps.set(event.index, event);
  }

  /** The trace, and the result with each step's frames as `pathOf` names them. */
  async finish(
    result: CaseResult,
    pathOf: (file: string) => string,
  ): Promise<{ trace: CaseTrace; result: CaseResult }> {
    const timer = setTimeout(this.giveUp, frameWaitMs);
    const attempts = await Promise.all(
      [...this.earlier, this.current].map(async ({ steps, ...why }, at) => ({
        ...why,
        steps: await Promise.all([...steps.values()].map((step) => this.store(step, at))),
      })),
    ).finally(() => clearTimeout(timer));

    const framesAt = new Map(attempts.at(-1)?.steps.map(({ index, frames }) => [index, frames]));
    const steps = result.steps.map((step, index) => {
      const { a, b } = framesAt.get(index) ?? {};
      const frames = { ...(a && { a: pathOf(a.file) }), ...(b && { b: pathOf(b.file) }) };
      return a || b ? { ...step, frames } : step;
    });
    return { trace: { formatVersion, name: result.name, attempts }, result: { ...result, steps } };
  }

  private async store({ index, result, trace }: FinishedStep, earlier: number): Promise<StoredStep> {
    const attempt = earlier > 0 ? `attempt-${earlier + 1}-` : "";
    const keep = (frame: Promise<Frame | undefined> | undefined, which: string) =>
      this.storeFrame(frame, `${attempt}step-${String(index + 1).padStart(2, "0")}-${which}.jpg`);
    const [a, b, acts, pictures] = await Promise.all([
      keep(trace.frames.a, "a"),
      keep(trace.frames.b, "b"),
      trace.acts &&
        Promise.all(
          trace.acts.map(async (act, at) => ({ ...act, frame: await keep(act.frame, `aim-${at + 1}`) })),
        ),
      trace.pictures &&
        Promise.all(
          Object.entries(trace.pictures).map(async ([which, frame]) => [which, await keep(frame, which)]),
        ).then(Object.fromEntries),
    ]);
    return { index, text: result.text, status: result.status, ...trace, frames: { a, b }, acts, pictures };
  }

  private async storeFrame(
    promised: Promise<Frame | undefined> | undefined,
    name: string,
  ): Promise<StoredFrame | undefined> {
    const frame = await Promise.race([promised, this.late]);
    if (!frame) return undefined;
    const { image, ...facts } = frame;
    const stored = this.stored.get(frame) ?? this.put(image, name).then((file) => ({ file, ...facts }));
    this.stored.set(frame, stored);
    return stored;
  }
}
