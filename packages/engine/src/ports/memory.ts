import type { MemoryEntry } from "@tapproof/results";

/** What is known about the apps under test. The engine picks out what applies to each screen. */
export interface Memory {
  /** Called at most once for a case, and only if a model is asked. */
  entries(): Promise<MemoryEntry[]>;
  /** Called after a pass, with lessons that `entries` did not hold. */
  learn(lessons: MemoryEntry[]): Promise<void>;
}
