import type { Verdict } from "@tapproof/results";

export const exitCodes = { passed: 0, failed: 1, error: 2 } as const satisfies Record<Verdict, number>;
