import { isDeepStrictEqual } from "node:util";
import type { Step } from "@tapproof/cases";
import { alignRecording, mostTakes } from "@tapproof/engine";
import type { StepRecording, Take } from "@tapproof/results";

/** What a run began with, what it ended with, and what is stored by now. */
export type Versions<Part> = Record<"base" | "mine" | "stored", Part | undefined>;

/**
 * A run writes only what it changed, take by take, so another data row's take and a decision made meanwhile both
 * stay. Where both changed one take the stored one stays too, unless the run was told to record again.
 * `steps` are the case's as they are now: it may have been edited since the run began.
 */
export function mergeSteps(
  steps: Step[],
  versions: Versions<StepRecording[]>,
  again: boolean,
): StepRecording[] {
  const pick = <Part>({ base, mine, stored }: Versions<Part>): Part | undefined =>
    !isDeepStrictEqual(mine, base) && (again || isDeepStrictEqual(stored, base)) ? mine : stored;
  const aligned = each(versions, (recorded) => alignRecording(steps, recorded ?? []));
  return steps.flatMap((_, index) => {
    const step = each(aligned, (recorded) => recorded[index]);
    if (!step.mine) return step.stored ?? [];
    const byValues = each(step, (one) => new Map(one?.takes?.map((take) => [keyOf(take), take])));
    const takes = [...new Set([...byValues.stored.keys(), ...byValues.mine.keys()])]
      .flatMap((key) => pick(each(byValues, (known) => known.get(key))) ?? [])
      .slice(-mostTakes);
    const effect = pick(each(step, (one) => one?.effect));
    return { ...step.mine, effect, takes: takes.length > 0 ? takes : undefined };
  });
}

function keyOf({ values }: Take): string {
  return JSON.stringify(values ?? {});
}

function each<From, To>(
  { base, mine, stored }: Record<keyof Versions<From>, From>,
  change: (part: From) => To,
): Record<keyof Versions<To>, To> {
  return { base: change(base), mine: change(mine), stored: change(stored) };
}
