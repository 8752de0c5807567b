import { replayCounts } from "@tapproof/api/replay-counts";
import type { CaseJson } from "@tapproof/cases";
import { type CaseResult, causeOf } from "@tapproof/results";
import { Prisma, type RunCase } from "../database/generated/client.ts";
import { storedWhy } from "../database/run-rows.ts";
import { storableText } from "../database/storable.ts";

/** How an attempt ended. */
export interface AttemptOutcome {
  result: CaseResult;
  /** Its device or server was lost. If no step had begun, nothing can be done twice by starting again. */
  cutOff?: "before-steps" | "during-steps";
  trace?: Uint8Array<ArrayBuffer>;
  images?: string[];
}

/** How often a case starts again after being cut off, besides any retries. */
const mostRestarts = 2;

export function errorResult(name: string, why: Pick<CaseResult, "reason" | "cause">): CaseResult {
  return {
    name,
    status: "error",
    ...why,
    durationMs: 0,
    modelCalls: 0,
    tokens: { input: 0, output: 0 },
    steps: [],
  };
}

/** What an attempt's ending makes of its case: a verdict, or another turn in the queue. */
export function judge(
  row: RunCase,
  device: string,
  { result, cutOff }: AttemptOutcome,
  run: { retries: number; stopped: boolean },
): Prisma.RunCaseUpdateInput {
  const cutOffs = row.cutOffs + (cutOff ? 1 : 0);
  const repeatable = (row.body as CaseJson).retry !== "never" || cutOff === "before-steps";
  const hasTurns = cutOff ? cutOffs <= mostRestarts : row.attempts - cutOffs <= run.retries;
  const again = result.status !== "passed" && repeatable && hasTurns && !run.stopped;
  // Trouble of ours in a later attempt must not hide a failure that was seen.
  const decides = result.status !== "error" || (row.verdict !== "failed" && !(cutOff && row.verdict));
  const verdict = decides && !cutOff ? result.status : row.verdict;
  const failedStep = result.steps.find(({ status }) => status === "failed" || status === "error")?.text;
  return {
    status: again ? "queued" : (verdict ?? "error"),
    verdict,
    cutOffs,
    flaky: result.status === "passed" && row.verdict !== null,
    modelCalls: row.modelCalls + result.modelCalls,
    tokens: row.tokens + result.tokens.input + result.tokens.output,
    ...(decides && {
      deciding: row.attempts,
      device,
      ...(result.reason ? storedWhy(causeOf(result)) : { reason: "", cause: Prisma.DbNull }),
      failedStep: failedStep === undefined ? null : storableText(failedStep, 500),
      durationMs: Math.round(result.durationMs),
      ...replayCounts(result),
    }),
  };
}
