import type { Step } from "@tapproof/cases";
import type { StepRecording } from "@tapproof/results";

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

  const width = recorded.length + 1;
  const common = new Uint16Array((steps.length + 1) * width);
  const from = (i: number, j: number): number => common[i * width + j] ?? 0;
  for (let i = steps.length - 1; i >= 0; i--)
    for (let j = recorded.length - 1; j >= 0; j--)
      common[i * width + j] = same(i, j) ? from(i + 1, j + 1) + 1 : Math.max(from(i + 1, j), from(i, j + 1));

  const paired: (StepRecording | undefined)[] = steps.map(() => undefined);
  for (let [i, j] = [0, 0]; i < steps.length && j < recorded.length; ) {
    if (same(i, j)) paired[i++] = recorded[j++];
    else if (from(i + 1, j) >= from(i, j + 1)) i++;
    else j++;
  }
  const left = new Set(recorded);
  for (const one of paired) if (one) left.delete(one);
  return steps.map((step, at) => {
    const moved = paired[at] ? [] : [...left].filter((one) => isSame(step, one));
    const [only] = moved;
    return only && moved.length === 1 && left.delete(only) ? only : paired[at];
  });
}
