import type { StartRun } from "@tapproof/api/runs";

export type RunForm = Partial<StartRun>;

/** What each part of the form is given. */
export interface PartProps {
  value: RunForm;
  set(changes: RunForm): void;
}
