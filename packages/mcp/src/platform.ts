import type { RunStatus } from "@tapproof/api/runs";
import type { CaseJson, SuiteJson, Variables } from "@tapproof/cases";
import type { Message } from "@tapproof/messages";
import type { CaseResult, StepRecording } from "@tapproof/results";
import type { FootageSource } from "@tapproof/runner";
import type { SendCommand, Transcript } from "@tapproof/sessions";
import { z } from "zod";

/* What the tools work on: a server, or the files and devices of one computer. A mistake is thrown as a `ToolError` or a `MessageError`. */

export interface Platform {
  sessions: Sessions;
  suites: SuiteStore;
  runs: RunStore;
  /** Is told of each call once it has ended. Nothing here holds a secret. */
  audit(call: { tool: string; thingId?: string; thing?: string; failed: boolean }): void;
  /** Is told of a fault of ours. */
  log(error: unknown): void;
}

/** Where the app is, and what it runs on. */
export interface TargetArguments {
  url?: string;
  app?: string;
  device?: string;
  environment?: string;
  variables?: Variables;
}

export const deviceLine = z.object({
  name: z.string(),
  kind: z.string(),
  state: z.string(),
  detail: z.string().optional(),
});
export type DeviceLine = z.infer<typeof deviceLine>;

export interface Sessions {
  /** The default device has an app of its own, so a session need name none. */
  readonly hasOwnApp?: boolean;
  devices(): Promise<DeviceLine[]>;
  start(target: TargetArguments, suite: StoredSuite | undefined, signal: AbortSignal): Promise<SessionHandle>;
  /** With no `id`, the last that this client started. It may have ended. */
  find(id: string | undefined): Promise<SessionHandle | undefined>;
}

export interface SessionHandle {
  id: string;
  device: string;
  send: SendCommand;
  transcript(): Promise<Transcript | undefined>;
  end(): Promise<void>;
}

export type Settings = Omit<SuiteJson, "suite" | "cases">;

export const suiteLine = z.object({
  id: z.string(),
  name: z.string(),
  cases: z.number().int(),
  /** Why it cannot be read. */
  trouble: z.string().optional(),
});
export type SuiteLine = z.infer<typeof suiteLine>;

export interface StoredCase {
  /** The store's own, if it gives one. */
  id?: string;
  body: CaseJson;
}

export interface StoredSuite {
  id: string;
  name: string;
  projectId?: string;
  settings: Settings;
  cases: StoredCase[];
}

export interface CaseToSave {
  /** A suite that is there, or one to make. */
  into: StoredSuite | { name: string; settings: Settings };
  body: CaseJson;
  replacing?: StoredCase;
  recording?: { phone: boolean; steps: StepRecording[] };
}

export interface SuiteStore {
  list(): Promise<SuiteLine[]>;
  /** By its id or its name. */
  find(ref: string): Promise<StoredSuite | undefined>;
  save(what: CaseToSave): Promise<{ suite: string; file?: string }>;
}

export interface RunState {
  id: string;
  status: RunStatus;
  reason?: string;
  cause?: Message;
  done: number;
  total: number;
}

export interface RunStore {
  /** Answers with the run's id as soon as it has one. */
  start(suite: StoredSuite, cases: StoredCase[] | undefined, target: TargetArguments): Promise<string>;
  latest(): Promise<string | undefined>;
  state(id: string): Promise<RunState>;
  cancel(id: string): Promise<void>;
  /** Of a run that has ended. */
  results(id: string): Promise<CaseResult[]>;
  footage(id: string, index: number, result: CaseResult): FootageSource | undefined;
}
