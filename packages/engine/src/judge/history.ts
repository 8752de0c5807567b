import { readings } from "@tapproof/cases/vocabulary";
import { mostTransients, type Observation, type Transient } from "@tapproof/protocol";
import { isOpaque } from "../locate/explain.ts";
import { negationBefore, negationInLog, readAfter } from "./negated.ts";

/** Every text that a device has shown in a case, however briefly, with the last step in which it did. */
export class History {
  private step = 0;
  private readonly lastSeen = new Map<string, number>();
  /** The last step in which the device's log was full, and so may have missed a text. */
  private lastOverflow = Number.NEGATIVE_INFINITY;
  private lastOpaque = Number.NEGATIVE_INFINITY;
  private logged = 0;
  /** Every text of the last screen, in view or not. */
  private standing = new Set<string>();

  nextStep(): void {
    this.step++;
  }

  /** A device's log grows until the next action, which starts it anew. */
  note({ screen, transients, endedLog }: Observation, afterAction = false): void {
    if (endedLog) this.read(endedLog);
    if (afterAction || endedLog) this.logged = 0;
    this.read(transients);
    if (isOpaque(screen)) this.lastOpaque = this.step;
    const all = readings(screen);
    this.standing = new Set(all.map(({ text }) => text));
    for (const { text, visibility, parts } of all)
      if (visibility === "visible")
        this.lastSeen.set(readAfter(negationBefore(screen, parts[0]), text), this.step);
  }

  /** Over this step and the `steps` before it. `ago` is 0 for this one. */
  over(steps: number): { texts: { text: string; ago: number }[]; complete: boolean; wasOpaque: boolean } {
    const texts = [...this.lastSeen].map(([text, step]) => ({ text, ago: this.step - step }));
    return {
      texts: texts.filter(({ ago }) => ago <= steps),
      complete: this.lastOverflow < Math.max(0, this.step - steps),
      wasOpaque: this.lastOpaque >= Math.max(0, this.step - steps),
    };
  }

  private read(log: readonly Transient[]): void {
    const negated = new Set<string>();
    for (const [offset, { change, text }] of log.slice(this.logged).entries()) {
      const negation = negationInLog(log, this.logged + offset);
      if (negation !== undefined) negated.add(text);
      // What went without having been seen came just before the action.
      if (change === "came" || !(this.standing.has(text) || negated.has(text)))
        this.lastSeen.set(readAfter(negation, text), this.step);
    }
    if (log.length >= mostTransients) this.lastOverflow = this.step;
    this.logged = log.length;
  }
}
