import type { Sheet } from "@tapproof/cases/exchange";
import type { RunResult } from "@tapproof/results";
import { caveatsOf, stepsThatDidNotPass, titleOf } from "./explain.ts";
import { casesToReport } from "./junit.ts";

/** A row for each case and a second sheet with a row for each step. */
export function resultSheets(run: RunResult): [Sheet, Sheet] {
  const cases = casesToReport(run);
  const results: Sheet = {
    name: "Results",
    columns: [
      ["Suite", 18],
      ["Module", 16],
      ["ID", 12],
      ["Case", 36],
      ["Status", 9],
      ["Stopped at", 40],
      ["Reason", 60],
      ["Seconds", 9],
      ["Model calls", 12],
      ["Notes", 40],
    ],
    rows: cases.map((one) => [
      one.suite,
      one.module,
      one.id,
      one.name,
      one.notRun ?? one.status,
      stepsThatDidNotPass(one)[0]?.text,
      one.reason,
      one.durationMs / 1000,
      one.modelCalls,
      caveatsOf(one).join("\n"),
    ]),
  };
  const steps: Sheet = {
    name: "Steps",
    columns: [
      ["Case", 36],
      ["No.", 6],
      ["Phase", 10],
      ["Kind", 12],
      ["Step", 50],
      ["Status", 9],
      ["Via", 9],
      ["Evidence or reason", 60],
      ["Seconds", 9],
    ],
    rows: cases.flatMap((one) =>
      one.steps.map((step, index) => [
        one.name,
        index + 1,
        step.phase,
        step.kind,
        titleOf(step),
        step.status,
        step.via,
        step.reason ?? step.evidence,
        step.durationMs / 1000,
      ]),
    ),
  };
  return [results, steps];
}
