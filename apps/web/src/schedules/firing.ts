import type { Firing } from "@tapproof/api/schedules";
import { shownStatus } from "../runs/summary.tsx";
import type { Status } from "../ui/status.tsx";

/** A time that should have given a run and did not is trouble of ours, so it looks like an error. */
const withoutRun = {
  starting: "queued",
  started: "skipped",
  skipped: "skipped",
  missed: "error",
  refused: "error",
} as const;

export function statusOf({ run, outcome }: Firing): Status {
  return run ? shownStatus(run) : withoutRun[outcome];
}
