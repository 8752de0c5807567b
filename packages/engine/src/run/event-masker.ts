import type { Frames } from "@tapproof/protocol";
import type { StepEvent, StepResult, StepTrace } from "@tapproof/results";
import { maskData } from "../core/secrets/mask-data.ts";
import type { Secrets } from "../core/secrets/secrets.ts";
import { redactAgain } from "../screen/redaction/frame-redactor.ts";

type Finished = Extract<StepEvent, { type: "step-finished" }>;

interface Emitted {
  /** Unmasked. */
  event: Finished;
  masked: Finished;
}

function framesOf({ frames, acts = [], pictures = {} }: StepTrace): Frames["b"][] {
  return [frames.a, frames.b, ...acts.map(({ frame }) => frame), ...Object.values(pictures)];
}

function isSame(one: Finished, other: Finished): boolean {
  const frames = framesOf(other.trace);
  return (
    framesOf(one.trace).every((frame, at) => frame === frames[at]) &&
    JSON.stringify(one) === JSON.stringify(other)
  );
}

/**
 * The one way by which a case's events and its result leave the engine. Inside, they hold what the app showed. Here
 * they are masked, and a finished step is told again if a later secret turns out to be in it.
 */
export class EventMasker {
  private emitted = new Map<number, Emitted>();
  private abandoned: Emitted[] = [];
  private version: number;

  constructor(
    private readonly secrets: Secrets,
    private readonly onEvent: (event: StepEvent) => void,
  ) {
    this.version = secrets.version;
  }

  readonly emit = (event: StepEvent): void => {
    this.emitAgain();
    if (event.type === "step-finished") {
      const masked = this.maskFinished(event);
      this.emitted.set(event.index, { event, masked });
      this.onEvent(masked);
    } else if (event.type === "step-started")
      this.onEvent({ ...event, text: this.secrets.maskWritten(event.text) });
    else this.onEvent(maskData(event, this.secrets));
    if (event.type === "case-restarted")
      [this.abandoned, this.emitted] = [[...this.emitted.values()], new Map()];
  };

  /** Masks the case's result. Its name and id stay as the suite has them, since its history is kept by them. */
  close<Result extends { name: string; id?: string; steps: StepResult[] }>(result: Result): Result {
    this.emitAgain();
    const { name, id, steps } = result;
    const verdict = maskData({ ...result, steps: [] }, this.secrets);
    return { ...verdict, name, id, steps: steps.map((step) => this.maskResult(step)) };
  }

  private emitAgain(): void {
    if (this.version === this.secrets.version) return;
    this.version = this.secrets.version;
    for (const sent of [...this.abandoned, ...this.emitted.values()]) {
      const masked = this.maskFinished(sent.event, sent.masked.trace);
      if (isSame(masked, sent.masked)) continue;
      sent.masked = masked;
      this.onEvent(this.abandoned.includes(sent) ? { ...masked, abandoned: true } : masked);
    }
  }

  private maskResult(result: StepResult): StepResult {
    return { ...maskData(result, this.secrets), text: this.secrets.maskWritten(result.text) };
  }

  private maskFinished(event: Finished, earlier?: StepTrace): Finished {
    const { secrets } = this;
    if (secrets.values.size === 0) return event;
    const { screen, transients, frames, acts, pictures, ...rest } = event.trace;
    const trace: StepTrace = {
      ...maskData(rest, secrets),
      screen: screen && secrets.maskScreen(screen),
      transients: secrets.maskLog(transients),
      frames: { a: redactAgain(frames.a), b: redactAgain(frames.b) },
      acts: acts?.map((act) => ({ ...act, frame: redactAgain(act.frame) })),
    };
    // A visual check's pictures were cut from the frame as it then was, and cannot be painted over afterwards.
    const picturesHold = !earlier || (earlier.pictures && earlier.frames.b === trace.frames.b);
    return {
      ...event,
      result: this.maskResult(event.result),
      trace: { ...trace, pictures: picturesHold ? pictures : undefined },
    };
  }
}
