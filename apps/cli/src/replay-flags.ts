import { join } from "node:path";
import { type RecordingMode, recordingModeSchema } from "@tapproof/results";
import { InputError, type RunOptions } from "@tapproof/runner";
import { flagErrors } from "./flag-errors.ts";
import { type RunFlags, readPath } from "./run-flags.ts";

const mostWorkers = 32;

function readCount(flag: string, text: string | undefined, most: number): number | undefined {
  if (text === undefined) return undefined;
  const count = Number(/^\d+$/.exec(text.normalize("NFKC").trim())?.[0]);
  if (count >= 1 && count <= most) return count;
  throw new InputError(flagErrors.badCount(flag, text, most));
}

export function recordingsFolder({ data, recordings }: Pick<RunFlags, "data" | "recordings">): string {
  return recordings === undefined
    ? join(readPath("--data", data), "recordings")
    : readPath("--recordings", recordings);
}

export function readRecordingMode(given: string): RecordingMode {
  const mode = recordingModeSchema.safeParse(given.trim().toLowerCase()).data;
  if (mode) return mode;
  throw new InputError(flagErrors.badRecord(given, recordingModeSchema.options));
}

export function readReplayFlags(flags: RunFlags): Pick<RunOptions, "recordings" | "workers" | "fromStep"> {
  const mode = readRecordingMode(flags.record ?? "read-write");
  const workers = readCount("--workers", flags.workers, mostWorkers);
  const single =
    (flags.phone && "--phone") ||
    (flags.appium && "--appium") ||
    (flags.adb && "--adb") ||
    (flags.watch && "--watch");
  if (single && workers && workers > 1) throw new InputError(flagErrors.oneDevice(single));
  if (flags.watch && flags.json) throw new InputError(flagErrors.jsonAndWatch);
  return {
    recordings: { folder: recordingsFolder(flags), mode, strict: flags.strict },
    workers,
    fromStep: readCount("--from-step", flags.fromStep, 500),
  };
}
