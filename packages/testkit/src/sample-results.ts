import type { CaseResult, StepResult } from "@tapproof/results";

const costs = { durationMs: 1250, modelCalls: 0, tokens: { input: 0, output: 0 } };

export function stepResult(changes: Partial<StepResult> = {}): StepResult {
  const step = {
    text: 'Tap "Pay"',
    status: "passed",
    via: "literal",
    kind: "action",
    phase: "steps",
  } as const;
  return { ...step, line: 5, column: 9, notes: [], ...costs, ...changes };
}

export function caseResult(changes: Partial<CaseResult> = {}): CaseResult {
  const names = { name: "Checkout", suite: "Shop", file: "shop.yaml" };
  return { ...names, status: "passed", reason: "", steps: [stepResult()], ...costs, ...changes };
}
