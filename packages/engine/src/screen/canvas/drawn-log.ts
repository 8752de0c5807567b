import { mostTransients, type ScreenNode, type Transient } from "@tapproof/protocol";

/** The texts that came and went in pictures since the last action. */
export class DrawnLog {
  /** Each with the length that the device's log had by then, so that the two together only ever grow at the end. */
  private entries: { after: number; entry: Transient }[] = [];

  clear(): void {
    this.entries = [];
  }

  note(was: ScreenNode[], is: ScreenNode[], atMs: number, after: number): void {
    for (const [change, these, others] of [
      ["went", was, is],
      ["came", is, was],
    ] as const) {
      for (const { text } of these)
        if (text && this.entries.length < mostTransients && !others.some((other) => other.text === text))
          this.entries.push({ after, entry: { change, text, atMs, notice: false } });
    }
  }

  within(log: Transient[]): Transient[] {
    const all = [...log];
    for (const { after, entry } of this.entries.toReversed()) all.splice(after, 0, entry);
    return all;
  }
}
