import type { Step } from "@tapproof/cases";
import type { StepRecording } from "@tapproof/results";
import { diffArrays } from "diff";

/** Stands in a recorded step for each character of a password. */
export const hiddenCharacter = "•";

function isSame({ kind, text }: Step, recorded: StepRecording): boolean {
  const { step } = recorded;
  if (kind !== recorded.kind || step.length !== text.length) return false;
  return step === text || step.split("").every((unit, at) => unit === hiddenCharacter || unit === text[at]);
}

/**
 * The recording of each step, as a diff pairs lines: steps may be added, edited, removed or moved, and two with the
 * same words each keep their own.
 */
export function align(
  steps: readonly Step[],
  recorded: readonly StepRecording[],
): (StepRecording | undefined)[] {
  const same = (i: number, j: number): boolean => {
    const [step, other] = [steps[i], recorded[j]];
    return step !== undefined && other !== undefined && isSame(step, other);
  };
  if (steps.length === recorded.length && steps.filter((_, at) => !same(at, at)).length <= 1)
    return recorded.map((one, at) => (same(at, at) ? one : undefined));

  const paired: (StepRecording | undefined)[] = [];
  let next = 0;
  for (const { added, removed, count } of diffArrays([...steps.keys()], [...recorded.keys()], {
    comparator: same,
  })) {
    if (!added) paired.push(...(removed ? Array(count).fill(undefined) : recorded.slice(next, next + count)));
    if (!removed) next += count;
  }
  const left = new Set(recorded);
  for (const one of paired) if (one) left.delete(one);
  return steps.map((step, at) => {
    const moved = paired[at] ? [] : [...left].filter((one) => isSame(step, one));
    const [only] = moved;
    return only && moved.length === 1 && left.delete(only) ? only : paired[at];
  });
}
