import { mostChanges, type Screen, type ScreenChange } from "@tapproof/protocol";
import { meaning } from "../settling/ambient-changes.ts";

type Facts = Omit<ScreenChange, "serial" | "before" | "after">;

/** Cuts both screens down to the nodes that either has in view, so that scrolling does not look like coming or going. */
function inView(before: Screen, after: Screen): Pick<ScreenChange, "before" | "after"> {
  const refs = new Set<number>();
  for (const { nodes } of [before, after])
    for (const { ref, visibility } of nodes) if (visibility !== "offscreen") refs.add(ref);
  const cut = (screen: Screen): Screen => ({
    ...screen,
    nodes: screen.nodes.filter(({ ref }) => refs.has(ref)),
  });
  return { before: cut(before), after: cut(after) };
}

function saysTheSame({ before, after }: Pick<ScreenChange, "before" | "after">): boolean {
  const words = ({ nodes, activity }: Screen): string => `${activity} ${nodes.map(meaning).join()}`;
  return before.nodes.length === after.nodes.length && words(before) === words(after);
}

/** The changes that a page's work made after a wait, each with its cause. */
export class ChangeLog {
  private entries: ScreenChange[] = [];
  private serial = 0;
  private told = 0;
  /** An observation has been reported since the action, so a check may have passed on it. */
  answered = false;

  /** Called just before an action. Entries that no observation has reported yet are kept for the next. */
  begin(): void {
    this.answered = false;
    this.entries = this.entries.filter(({ serial }) => serial > this.told);
  }

  note(before: Screen, after: Screen, facts: Facts): void {
    const screens = inView(before, after);
    if (saysTheSame(screens)) return;
    const last = this.entries.at(-1);
    const sameLoop =
      last?.recurring &&
      facts.recurring &&
      (["action", "during", "via"] as const).every((key) => last[key] === facts[key]);
    if (sameLoop && last.serial > this.told) {
      last.after = inView(last.before, after).after;
      return;
    }
    this.entries.push({ serial: ++this.serial, ...facts, ...screens });
    if (this.entries.length <= mostChanges) return;
    const spare = this.entries.findIndex(({ recurring, serial }) => recurring || serial <= this.told);
    this.entries.splice(Math.max(0, spare), 1);
  }

  tell(): ScreenChange[] {
    this.told = this.serial;
    this.answered = true;
    return [...this.entries];
  }
}
