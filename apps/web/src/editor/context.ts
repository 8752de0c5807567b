import type { LiveRange, LiveRun } from "@tapproof/api/live";
import type { SuiteSettings } from "@tapproof/api/suites";
import type { CaseJson, FlowJson, StepJson, SuiteJson } from "@tapproof/cases";
import type { Screen } from "@tapproof/protocol";
import { createContext, type RefObject, use } from "react";

export type Settings = Omit<SuiteJson, "suite" | "cases">;
export type OpenSuite = Omit<SuiteSettings, "settings"> & { settings: Settings };

interface LiveHandle {
  /**
   * Connects first if need be. `onProgress` hears each step begin and end. It never rejects: a run that could
   * not start is an `error` with its reason.
   */
  run(draft: CaseJson, range: LiveRange, onProgress: (run: LiveRun) => void): Promise<LiveRun>;
  cancel(): void;
}

/** What the parts of the editor share. The device's side is in refs, so that a new screen redraws nothing. */
export interface EditorState {
  suite: OpenSuite;
  /** The names that the project's environments and account pools give values to. */
  provided: string[];
  /** The flows that all the project's suites may run. */
  sharedFlows: FlowJson[];
  live: RefObject<LiveHandle | null>;
  screen: RefObject<Screen | undefined>;
  /** Adds a recorded step to the list that last had the caret. */
  recordInto: RefObject<((step: StepJson) => void) | undefined>;
  showDevice(): void;
  /** Asks where and how to run these cases as they are saved, or the whole suite. */
  startRun(caseIds?: string[]): void;
}

export const EditorContext = createContext<EditorState | undefined>(undefined);

export function useEditor(): EditorState {
  const editor = use(EditorContext);
  if (!editor) throw new Error("No suite is open.");
  return editor;
}
