import type { CaseResult, ModelExchange, Tokens, Verdict } from "@tapproof/results";

export const outcomes = ["true pass", "true failure", "false pass", "false failure", "error"] as const;
export type Outcome = (typeof outcomes)[number];

export interface Score {
  name: string;
  bug?: string;
  outcome: Outcome;
  reason: string;
  calls: number;
  tokens: Tokens;
  /** The input tokens of each agent request. */
  agentInputs: number[];
  durationMs: number;
}

export interface Tally extends Pick<Score, "calls" | "tokens" | "agentInputs" | "durationMs"> {
  good: number;
  buggy: number;
  counts: Record<Outcome, number>;
}

/** An error is never counted as a caught bug. */
function outcomeOf(verdict: Verdict, buggy: boolean): Outcome {
  if (verdict === "error") return "error";
  if (verdict === "passed") return buggy ? "false pass" : "true pass";
  return buggy ? "true failure" : "false failure";
}

export function score(result: CaseResult, bug: string | undefined, exchanges: ModelExchange[]): Score {
  return {
    name: result.name,
    bug,
    outcome: outcomeOf(result.status, bug !== undefined),
    reason: result.reason,
    calls: result.modelCalls,
    tokens: result.tokens,
    // Zero means that the server did not count, and would only flatter the median.
    agentInputs: exchanges
      .filter(({ purpose, tokens }) => purpose === "agent" && tokens.input > 0)
      .map(({ tokens }) => tokens.input),
    durationMs: result.durationMs,
  };
}

export function tally(scores: Score[]): Tally {
  const sum = (value: (one: Score) => number | boolean): number =>
    scores.reduce((total, one) => total + Number(value(one)), 0);
  const counts = outcomes.map((outcome) => [outcome, sum((one) => one.outcome === outcome)]);
  return {
    good: sum(({ bug }) => bug === undefined),
    buggy: sum(({ bug }) => bug !== undefined),
    counts: Object.fromEntries(counts),
    calls: sum(({ calls }) => calls),
    tokens: { input: sum(({ tokens }) => tokens.input), output: sum(({ tokens }) => tokens.output) },
    agentInputs: scores.flatMap(({ agentInputs }) => agentInputs),
    durationMs: sum(({ durationMs }) => durationMs),
  };
}

export function spread(values: number[]): { median: number; max: number } | undefined {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  const [low, high, max] = [sorted[Math.floor(middle)], sorted[Math.ceil(middle)], sorted.at(-1)];
  if (low === undefined || high === undefined || max === undefined) return undefined;
  return { median: Math.round((low + high) / 2), max };
}
