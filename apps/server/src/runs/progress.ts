import type { Progress } from "@tapproof/api/runs";
import { type Message, mapText, say, verbatim } from "@tapproof/messages";
import type { StepEvent, StoredFrame } from "@tapproof/results";
import type { Bus } from "../database/bus.ts";
import { caseEvent } from "./topics.ts";

const everyMs = 100;

/** Publishes a running case's progress to every server, at most ten times a second. */
export class ProgressPublisher {
  private timer: NodeJS.Timeout | undefined;
  private ended = false;
  /** In a case with several phones: each one's name and latest frame by its role, and each step's role. */
  private phones = new Map<string | undefined, Pick<Progress, "role" | "device" | "frame">>();
  private script: readonly { device?: string }[] = [];

  constructor(
    private readonly bus: Bus,
    private readonly runId: string,
    private progress: Progress,
  ) {
    this.update({});
  }

  assignRoles(roles: string[], names: string[], script: readonly { device?: string }[]): void {
    this.phones = new Map(
      roles.map((role, at) => [role, { role, device: names[at] ?? "", frame: undefined }]),
    );
    this.script = script;
    this.update({ ...this.phones.get(roles[0]) });
  }

  get role(): string | undefined {
    return this.progress.role;
  }

  say(said: Message): void {
    const noteMessage = mapText(said, (text) => text.slice(0, 500));
    const note = say(said, "en").slice(0, 500);
    if (note !== this.progress.note) this.update({ note, noteMessage });
  }

  note(event: StepEvent): void {
    if (event.type === "step-started")
      this.update({
        step: { index: event.index, text: event.text.slice(0, 500) },
        note: undefined,
        noteMessage: undefined,
        ...this.phones.get(this.script[event.index]?.device),
      });
    if (event.type === "step-note") this.say(event.noteMessage ?? verbatim(event.note));
  }

  show(frame: StoredFrame, role?: string): void {
    const phone = this.phones.get(role);
    if (phone) phone.frame = frame;
    if (!phone || role === this.progress.role) this.update({ frame });
  }

  end(): void {
    this.ended = true;
    clearTimeout(this.timer);
  }

  private update(change: Partial<Progress>): void {
    if (this.ended) return;
    this.progress = { ...this.progress, ...change };
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.bus.publish(caseEvent, {
        runId: this.runId,
        event: { type: "progress", progress: this.progress },
      });
    }, everyMs);
  }
}
