import type { CaseResult } from "@tapproof/results";

export interface Verdict {
  app: string;
  result: CaseResult;
  /** The case's last step expects what the app does not do. */
  wrong: boolean;
}

const slowestShown = 12;
const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`.padStart(7);

/** A right case must pass. A wrong one must fail at its last step, and not before. */
function isRight({ result: { status, steps }, wrong }: Verdict): boolean {
  if (!wrong) return status === "passed";
  const last = steps.findLast(({ phase }) => phase === "steps");
  return status === "failed" && steps.find((step) => step.status !== "passed") === last;
}

export function printVerdict(verdict: Verdict): void {
  const { status, durationMs, name, steps, reason } = verdict.result;
  const right = isRight(verdict);
  const due = verdict.wrong ? "fail" : "pass";
  console.log(`${right ? " " : "✗"} must ${due}: ${status.padEnd(6)}${seconds(durationMs)}  ${name}`);
  if (right) return;
  const stopped = steps.find((step) => step.status !== "passed");
  if (stopped)
    console.log(`${" ".repeat(28)}${stopped.text}\n${" ".repeat(28)}${reason.replace(/\n/g, " ")}`);
}

/** Says whether every verdict was right. */
export function printSummary(verdicts: Verdict[]): boolean {
  // A step that fails uses up its timeout, as it should.
  const passed = verdicts.flatMap(({ app, result }) =>
    result.steps
      .filter(({ status }) => status === "passed")
      .map((step) => ({ ...step, app, name: result.name })),
  );
  passed.sort((a, b) => b.durationMs - a.durationMs);
  console.log(`\nThe slowest of ${passed.length} steps that passed:`);
  for (const { durationMs, app, name, text, notes } of passed.slice(0, slowestShown))
    console.log([`${seconds(durationMs)}  ${app}, ${name}: ${text}`, ...notes].join(`\n${" ".repeat(11)}`));
  console.log(`The median step took ${Math.round(passed[passed.length >> 1]?.durationMs ?? 0)} ms.`);

  const tally = (wrong: boolean): string => {
    const all = verdicts.filter((verdict) => verdict.wrong === wrong);
    return `${all.filter(isRight).length} of ${all.length}`;
  };
  console.log(`\n${tally(false)} right cases pass, and ${tally(true)} wrong ones fail at their last step.`);
  return verdicts.every(isRight);
}
