import type { RunRequest } from "@tapproof/api/runs";

export type RunDraft = Partial<RunRequest>;

/** What each part of the form is given. */
export interface PartProps {
  value: RunDraft;
  set(changes: RunDraft): void;
}
