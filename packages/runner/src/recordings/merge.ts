import { isDeepStrictEqual } from "node:util";
import type { Step } from "@tapproof/cases";
import {
  alignRecording,
  DamagedRecording,
  type IsOtherRows,
  mostTakes,
  readRecording,
} from "@tapproof/engine";
import type { CaseRecording, Take } from "@tapproof/results";

export interface Merge {
  /** The case's steps as they are now, in the order in which they run. */
  steps: readonly Step[];
  /** What the writer began with, as it was stored. */
  base: unknown;
  mine: CaseRecording;
  /** What is stored by now. */
  stored: unknown;
  /** The writer is taken to have begun with what is stored, so every difference is its change. */
  overwrite?: boolean;
  isOtherRows?: IsOtherRows;
}

type Versions<Part> = Record<"base" | "mine" | "stored", Part>;

/** Nothing, if it is absent or damaged. It throws for a later version's, which must not be written over. */
export function soundRecording(stored: unknown): CaseRecording | undefined {
  try {
    return readRecording(stored);
  } catch (error) {
    if (error instanceof DamagedRecording) return undefined;
    throw error;
  }
}

/**
 * A writer changes only the takes that differ from its base, so another data row's take and a decision made
 * meanwhile both stay. Where both have changed one take, the stored one stays.
 */
export function mergeRecording({ steps, overwrite, isOtherRows, ...given }: Merge): CaseRecording {
  const pick = <Part>({ base, mine, stored }: Versions<Part>): Part =>
    !isDeepStrictEqual(mine, base) && isDeepStrictEqual(stored, base) ? mine : stored;
  const recorded = each(
    overwrite ? { ...given, base: given.stored } : given,
    (version: unknown) => soundRecording(asStored(version))?.steps ?? [],
  );
  const aligned = each(recorded, (version) => alignRecording(steps, version));
  const merged = steps.flatMap((_, index) => {
    const step = each(aligned, (version) => version[index]);
    if (!step.mine) return step.stored ?? [];
    const byValues = each(step, (one) => new Map(one?.takes?.map((take) => [keyOf(take), take])));
    // A run that records again begins with no takes, and must not be taken to have deleted other rows'.
    for (const [key, take] of byValues.base)
      if (!byValues.mine.has(key) && isOtherRows?.(recorded.mine.indexOf(step.mine), take))
        byValues.base.delete(key);
    const takes = [...new Set([...byValues.stored.keys(), ...byValues.mine.keys()])]
      .flatMap((key) => pick(each(byValues, (known) => known.get(key))) ?? [])
      .slice(-mostTakes);
    const effect = pick(each(step, (one) => one?.effect));
    return { ...step.mine, effect, takes: takes.length > 0 ? takes : undefined };
  });
  return readRecording(asStored({ ...given.mine, steps: merged }));
}

/** Whether `stored` has each take of `wanted`, unchanged. */
export function holdsEveryTake(
  steps: readonly Step[],
  stored: CaseRecording,
  wanted: CaseRecording,
): boolean {
  const held = alignRecording(steps, stored.steps);
  return alignRecording(steps, wanted.steps).every((step, index) =>
    (step?.takes ?? []).every((take) => held[index]?.takes?.some((one) => isDeepStrictEqual(one, take))),
  );
}

/** Drops the fields that are `undefined`, which would make equal takes differ. */
function asStored(value: unknown): unknown {
  return value === undefined ? undefined : JSON.parse(JSON.stringify(value));
}

function keyOf({ values }: Take): string {
  return JSON.stringify(values ?? {});
}

function each<From, To>({ base, mine, stored }: Versions<From>, change: (part: From) => To): Versions<To> {
  return { base: change(base), mine: change(mine), stored: change(stored) };
}
