import { type Message, message, say } from "@tapproof/messages";
import {
  type Device,
  DeviceError,
  type DeviceErrorCode,
  type Frame,
  type Observation,
  type Outcome,
  type ResetMode,
  type WireRequest,
  wireLimits,
} from "@tapproof/protocol";

/** A device with no `check` of its own is taken to be ready. */
export interface JoiningDevice extends Device {
  check?(signal: AbortSignal): Promise<void>;
  reset(app: string, signal: AbortSignal, mode?: ResetMode): Promise<Observation>;
}

export interface Answer {
  id: string;
  outcome: Outcome;
  frames: Map<number, Promise<Frame | undefined>>;
}

/** The server may be somebody else's, and is not to read this computer's files. */
function refuseFiles(target: string): void {
  if (URL.canParse(target) && new URL(target).protocol === "file:") {
    throw new DeviceError("unsupported", message("join.no-files"));
  }
}

export function errorOutcome(code: DeviceErrorCode, cause: Message): Outcome {
  return { kind: "error", code, message: say(cause, "en"), cause };
}

function outcomeOf(error: unknown, signal: AbortSignal): Outcome {
  if (signal.aborted) return errorOutcome("lost", message("join.cancelled"));
  if (error instanceof DeviceError) return errorOutcome(error.code, error.reason);
  return errorOutcome("lost", message("join.went-wrong", { error: String(error) }));
}

/** Does each request once, one after another, and remembers its answer. It knows nothing of sockets. */
export class Answers {
  private readonly memory = new Map<string, Promise<Answer>>();
  private readonly unfinished = new Map<string, AbortController>();
  private readonly frameNumbers = new WeakMap<Promise<Frame | undefined>, number>();
  private frameCount = 0;
  private last: Promise<unknown> = Promise.resolve();

  constructor(private readonly device: JoiningDevice) {}

  /** Never rejects. */
  to(request: WireRequest): Promise<Answer> {
    const remembered = this.memory.get(request.id);
    if (remembered) return remembered;
    const { id } = request;
    const cancelling = new AbortController();
    const answer = this.last.then(async () => {
      const frames: Answer["frames"] = new Map();
      const { signal } = cancelling;
      const outcome = await this.perform(request, frames, signal).catch((error) => outcomeOf(error, signal));
      this.unfinished.delete(id);
      return { id, outcome, frames };
    });
    this.last = answer;
    this.unfinished.set(id, cancelling);
    this.memory.set(id, answer);
    for (const oldest of this.memory.keys()) {
      if (this.memory.size > wireLimits.rememberedResults && !this.unfinished.has(oldest))
        this.memory.delete(oldest);
    }
    return answer;
  }

  cancel(id: string): void {
    this.unfinished.get(id)?.abort();
  }

  cancelAll(): void {
    for (const cancelling of this.unfinished.values()) cancelling.abort();
  }

  private async perform(
    request: WireRequest,
    frames: Answer["frames"],
    signal: AbortSignal,
  ): Promise<Outcome> {
    const { device } = this;
    signal.throwIfAborted();
    switch (request.op) {
      case "reset":
        refuseFiles(request.app);
        return this.seen(await device.reset(request.app, signal, request.mode), frames);
      case "observe":
        return this.seen(await device.observe(signal), frames);
      case "wait":
        return this.seen(await device.waitForChange(request.revision, request.timeoutMs, signal), frames);
      case "act": {
        const { action, reactionWindowMs } = request;
        if (action.kind === "open") refuseFiles(action.target);
        const outcome = await device.act(action, { reactionWindowMs }, signal);
        return outcome.kind === "refused"
          ? outcome
          : this.seen(outcome.observation, frames, outcome.fieldHolds);
      }
      case "check":
        await device.check?.(signal);
        return { kind: "ok" };
      case "release":
        return { kind: "ok" };
    }
  }

  private seen(observation: Observation, promised: Answer["frames"], fieldHolds?: string): Outcome {
    const { frames, reset, ...sighting } = observation;
    const [a, b] = [frames.a, frames.b].map((frame) => {
      if (!frame) return undefined;
      const number = this.frameNumbers.get(frame) ?? ++this.frameCount;
      this.frameNumbers.set(frame, number);
      promised.set(number, frame);
      return number;
    });
    return { kind: "seen", sighting, frames: { a, b }, fieldHolds, reset };
  }
}
