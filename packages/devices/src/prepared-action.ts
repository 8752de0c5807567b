import type { ActOutcome } from "@tapproof/protocol";

export type Refusal = Extract<ActOutcome, { kind: "refused" }>;
/** Carries out an action that has been found possible. */
export type PreparedAction = () => Promise<unknown>;
