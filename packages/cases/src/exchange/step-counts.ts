import { parseKindOf } from "../script/sentence.ts";
import type { Step, Suite } from "../suite.ts";

export interface StepCounts {
  literal: number;
  /** Literal if its words name exactly one thing on screen. */
  unquoted: number;
  free: number;
}

export function stepsOfSuite({ setup, teardown, cases, flows = [] }: Suite): Step[] {
  const own = cases.flatMap((one) => [...one.setup, ...one.steps, ...one.teardown]);
  return [...setup, ...teardown, ...flows.flatMap(({ steps }) => steps), ...own];
}

export function countSteps(steps: Step[], roles: readonly string[] = []): StepCounts {
  const counts = { literal: 0, unquoted: 0, free: 0 };
  for (const step of steps) counts[parseKindOf(step, roles)]++;
  return counts;
}

export function rolesOfSuite({ cases }: Suite): string[] {
  return [...new Set(cases.flatMap(({ devices = [] }) => devices))];
}
