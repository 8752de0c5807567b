import type { Progress } from "../report/progress.ts";
import type { Terminal } from "../report/terminal.ts";
import type { RunListener } from "./follow.ts";

const noTrace = { transients: [], frames: {}, exchanges: [] };

/** A server runs cases side by side, so each one's steps are printed together, when it ends. */
export function progressListener(progress: Progress, terminal: Terminal, cases: number): RunListener {
  let ended = 0;
  progress.show({ type: "run-started", cases });
  return {
    notice: (text) => terminal.line(text),
    step({ name, step, note }) {
      if (!terminal.live) return;
      progress.show({ type: "case-started", case: ended, name });
      if (step) progress.show({ type: "step-started", case: ended, ...step });
      if (step && note) progress.show({ type: "step-note", case: ended, index: step.index, note });
    },
    caseEnded(result) {
      progress.show({ type: "case-started", case: ended, name: result.name });
      for (const [index, step] of result.steps.entries()) {
        progress.show({ type: "step-finished", case: ended, index, result: step, trace: noTrace });
      }
      progress.show({ type: "case-finished", case: ended++, result });
    },
  };
}
