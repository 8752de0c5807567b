import { join, resolve } from "node:path";
import type { Variables } from "@tapproof/cases";
import { defaultSettings, type Settings } from "@tapproof/engine";
import { type PhoneSettings, readPhoneFlags } from "../phone/flags.ts";
import { recordingsFolder } from "../replay-flags.ts";
import {
  type PhoneFlags,
  type RunFlags,
  readDurationMs,
  readPath,
  readTimeout,
  readVariables,
} from "../run-flags.ts";

export interface McpFlags
  extends PhoneFlags,
    Pick<RunFlags, "data" | "recordings" | "var" | "secret" | "timeout"> {
  suites?: string;
  idle?: string;
  readOnly?: boolean;
}

export interface McpConfig {
  dataDir: string;
  suitesDir: string;
  recordingsDir: string;
  variables: Variables;
  /** The names of those that are secret. */
  secrets: string[];
  settings: Settings;
  idleMs: number;
  phone: PhoneSettings | undefined;
  /** The phone has an app of its own, as Appium's capabilities give. */
  hasOwnApp: boolean;
}

export function readConfig(flags: McpFlags): McpConfig {
  const dataDir = resolve(readPath("--data", flags.data));
  return {
    dataDir,
    suitesDir: resolve(readPath("--suites", flags.suites ?? join(dataDir, "suites"))),
    recordingsDir: resolve(recordingsFolder(flags)),
    ...readVariables(flags, process.env),
    settings: { ...defaultSettings, ...readTimeout(flags) },
    idleMs: readDurationMs("--idle", flags.idle ?? "900"),
    phone: readPhoneFlags(flags),
    hasOwnApp: flags.appium !== undefined,
  };
}
