import type { Query } from "@tapproof/api/client";
import type { StartRun } from "@tapproof/api/runs";
import { sideSchema } from "@tapproof/api/suites";
import { InputError } from "@tapproof/runner";
import { flagErrors } from "../flag-errors.ts";
import { readResetMode } from "../phone/flags.ts";
import { readRecordingMode } from "../replay-flags.ts";
import { type RunFlags, readDurationMs, readVariables } from "../run-flags.ts";

const serverOnly = [
  "device",
  "otherDevice",
  "pool",
  "project",
  "environment",
  "retries",
  "prefer",
  "overwrite",
];
const localOnly = [
  "data",
  "phone",
  "appium",
  "capabilities",
  "adb",
  "install",
  "grant",
  "listen",
  "publicUrl",
  "wait",
  "workers",
  "watch",
  "fromStep",
];

const flagFor = (key: string): string => `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

/** `typed` are the flags that were given. */
export function refuseStrayFlags(typed: string[]): void {
  const remote = typed.includes("server");
  const stray = typed.find((key) => (remote ? localOnly : serverOnly).includes(key));
  if (!stray) return;
  throw new InputError(remote ? flagErrors.localOnly(flagFor(stray)) : flagErrors.serverOnly(flagFor(stray)));
}

/** An unset shell variable gives an empty name, which would quietly mean the default. */
export function readName(flag: string, given: string | undefined): string | undefined {
  if (given?.trim() === "") throw new InputError(flagErrors.emptyValue(flag));
  return given?.trim();
}

function readRetries(given: string): number {
  const text = given.normalize("NFKC").trim();
  if (/^[0-5]$/.test(text)) return Number(text);
  throw new InputError(flagErrors.badRetries(given));
}

/** What is to become of edits made on the server. */
export type Merging = Query<"/api/suites", "post">["query"];

export function readMerging({ prefer, overwrite }: RunFlags): Merging {
  if (overwrite && prefer !== undefined) throw new InputError(flagErrors.preferAndOverwrite);
  if (prefer === undefined) return overwrite ? { overwrite: "true" } : {};
  const side = sideSchema.safeParse(prefer.normalize("NFKC").trim().toLowerCase()).data;
  if (!side) throw new InputError(flagErrors.badPrefer(prefer));
  return { prefer: side };
}

/** What is the same for every suite of the command. */
export function readRequest(flags: RunFlags): Omit<StartRun, "suiteId"> {
  const device = readName("--device", flags.device);
  const pool = readName("--pool", flags.pool);
  if (device && pool) throw new InputError(flagErrors.twoPlaces("device", "pool"));
  if (flags.app !== undefined && flags.url !== undefined) {
    throw new InputError(flagErrors.appAndUrl);
  }
  const forPhone = (["app", "reset"] as const).find((key) => flags[key] !== undefined);
  if (forPhone && !device && !pool) {
    throw new InputError(flagErrors.needsDevice(forPhone));
  }
  const { variables, secrets } = readVariables(flags, process.env);
  return {
    device,
    otherDevices: flags.otherDevice,
    secrets: flags.secret && secrets,
    pool,
    url: readName("--url", flags.url),
    app: readName("--app", flags.app),
    reset: flags.reset === undefined ? undefined : readResetMode(flags.reset),
    record: flags.record === undefined ? undefined : readRecordingMode(flags.record),
    strict: flags.strict,
    retries: flags.retries === undefined ? undefined : readRetries(flags.retries),
    timeoutSeconds:
      flags.timeout === undefined ? undefined : readDurationMs("--timeout", flags.timeout) / 1000,
    variables: (flags.var ?? flags.secret) && variables,
  };
}
