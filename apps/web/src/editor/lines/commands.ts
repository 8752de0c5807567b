import type { ChangeSpec } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import type { StepJson } from "@tapproof/cases";
import { diffLines } from "diff";
import { lineContext } from "./marks.ts";
import { lineOf, toggleExpectation } from "./text.ts";

/** Puts the step on the caret's line if that is blank, else on a new one after it. */
export function insertStep(view: EditorView, step: StepJson): void {
  const line = view.state.doc.lineAt(view.state.selection.main.head);
  const blank = line.text.trim() === "";
  const [from, insert] = blank ? [line.from, lineOf(step)] : [line.to, `\n${lineOf(step)}`];
  view.dispatch({
    changes: { from, to: line.to, insert },
    selection: { anchor: from + insert.length },
    scrollIntoView: true,
  });
}

export function toggleLabel(view: EditorView): boolean {
  const { state } = view;
  if (state.readOnly) return false;
  const { from, to, text } = state.doc.lineAt(state.selection.main.head);
  const insert = toggleExpectation(text, state.field(lineContext)?.t.label ?? "");
  view.dispatch({
    changes: { from, to, insert },
    selection: { anchor: from + insert.length },
    userEvent: "input.type",
  });
  return true;
}

/** Only the lines that differ, so that the caret stays where it was. */
export function changesBetween(before: string, after: string): ChangeSpec[] {
  const changes: ChangeSpec[] = [];
  let from = 0;
  for (const { added, removed, value } of diffLines(before, after)) {
    if (added) changes.push({ from, insert: value });
    if (removed) changes.push({ from, to: from + value.length });
    if (!added) from += value.length;
  }
  return changes;
}
