import type { Take } from "@tapproof/results";
import { keepTake, noteMiss, takeFor } from "../replay/takes.ts";
import type { Track } from "../replay/tape.ts";
import type { Proof } from "../verify/expect.ts";
import type { StepRun } from "./step-run.ts";

/** An unquoted step that once needed a model goes by its recording. */
export function isRecorded(track: Track): boolean {
  const take = takeFor(track);
  return typeof take === "object" && (take.actions ?? take.plan ?? take.checks) !== undefined;
}

/** Has `resolve` work from the step's recording, or from a blank one, and keeps what it leaves there. */
export async function withTake(
  run: StepRun,
  track: Track,
  resolve: (take: Take) => Promise<Partial<Proof> | undefined>,
): Promise<Partial<Proof>> {
  const found = takeFor(track);
  if (typeof found === "string") noteMiss(run, found);
  const take = typeof found === "object" ? found : {};
  const proof = await resolve(take);
  keepTake(track, take);
  return proof ?? {};
}
