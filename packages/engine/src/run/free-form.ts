import { isMessage } from "@tapproof/messages";
import type { Take } from "@tapproof/results";
import type { RecordingSlot } from "../replay/recording/case-recorder.ts";
import { keepTake, noteMiss, takeFor } from "../replay/recording/takes.ts";
import type { StepContext } from "../step/context.ts";
import type { Proof } from "../verify/expect.ts";

/** An unquoted step that once needed a model goes by its recording. */
export function isRecorded(slot: RecordingSlot): boolean {
  const take = takeFor(slot);
  return take !== undefined && !isMessage(take) && (take.actions ?? take.plan ?? take.checks) !== undefined;
}

/** Calls `resolve` with the step's recorded take, or a blank one, and records the take as `resolve` leaves it. */
export async function withTake(
  ctx: StepContext,
  slot: RecordingSlot,
  resolve: (take: Take) => Promise<Partial<Proof> | undefined>,
): Promise<Partial<Proof>> {
  const found = takeFor(slot);
  if (isMessage(found)) noteMiss(ctx, found);
  const take = found && !isMessage(found) ? found : {};
  const proof = await resolve(take);
  keepTake(slot, take);
  return proof ?? {};
}
