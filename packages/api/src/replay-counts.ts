import type { CaseResult } from "@tapproof/results";

/* Apart from the schemas, so that the HTML report carries no validator. */

/** How many of a case's steps healed, and how many need a model on every run. */
export function replayCounts({ steps }: Pick<CaseResult, "steps">): { healed: number; irreducible: number } {
  return {
    healed: steps.filter(({ via, status }) => via === "healed" && status === "passed").length,
    irreducible: steps.filter(({ irreducible }) => irreducible).length,
  };
}
