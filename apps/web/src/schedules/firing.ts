import type { Firing } from "@tapproof/api/schedules";
import { shownStatus } from "../runs/summary.tsx";
import type { Status } from "../ui/status.tsx";

/** The status shown for a firing with no run. One that should have started a run shows as an error. */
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
