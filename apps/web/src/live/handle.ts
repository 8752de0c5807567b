import type { LiveRange, LiveRun } from "@tapproof/api/live";
import type { StepJson } from "@tapproof/cases";
import type { Screen } from "@tapproof/protocol";
import type { Ref } from "react";

/** A case as in its file. It need not be saved. */
export interface UnsavedCase {
  name?: string;
  data?: Record<string, string>[];
  setup?: StepJson[];
  steps: StepJson[];
  teardown?: StepJson[];
}

export interface LiveHandle {
  /**
   * Connects first if need be. `onProgress` hears each step begin and end. It never rejects: a run that could
   * not start is an `error` with its reason.
   */
  run(draft: UnsavedCase, range?: LiveRange, onProgress?: (run: LiveRun) => void): Promise<LiveRun>;
  cancel(): void;
}

export interface LivePanelProps {
  projectId: string;
  suiteId: string;
  /** The suite's own, which the panel offers as the place to start. */
  url?: string;
  app?: string;
  /** Without it there is nothing to record into, and the panel offers no recorder. */
  onRecord?(step: StepJson): void;
  /** Undefined once no device is connected. */
  onScreen?(screen: Screen | undefined): void;
  handle?: Ref<LiveHandle>;
}
