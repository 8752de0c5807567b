import type { Query } from "@tapproof/api/client";
import type { StartRun } from "@tapproof/api/runs";
import { sideSchema } from "@tapproof/api/suites";
import { InputError } from "@tapproof/runner";
import { readResetMode } from "../phone/flags.ts";
import { readRecordingMode } from "../replay-flags.ts";
import { type RunFlags, readDurationMs, readSecrets, readVariables } from "../run-flags.ts";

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
  "recordings",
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
  throw new InputError(
    remote
      ? `${flagFor(stray)} is only for a run on this computer.\n  Leave it out. On a server, --device NAME or --pool NAME chooses the phone.`
      : `${flagFor(stray)} is only for a run on a server.\n  Add --server URL, or leave it out.`,
  );
}

/** An unset shell variable gives an empty name, which would quietly mean the default. */
export function readName(flag: string, given: string | undefined): string | undefined {
  if (given?.trim() === "") throw new InputError(`${flag} is empty.\n  Give a value, or leave the flag out.`);
  return given?.trim();
}

function readRetries(given: string): number {
  const text = given.normalize("NFKC").trim();
  if (/^[0-5]$/.test(text)) return Number(text);
  throw new InputError(`--retries "${given}": give a whole number from 0 to 5.`);
}

/** What is to become of edits made on the server. */
export type Merging = Query<"/api/suites", "post">["query"];

export function readMerging({ prefer, overwrite }: RunFlags): Merging {
  if (overwrite && prefer !== undefined)
    throw new InputError(
      "--prefer and --overwrite both say whose version to keep.\n  Give only one of them.",
    );
  if (prefer === undefined) return overwrite ? { overwrite: "true" } : {};
  const side = sideSchema.safeParse(prefer.normalize("NFKC").trim().toLowerCase()).data;
  if (!side) throw new InputError(`--prefer "${prefer}": give file or server.`);
  return { prefer: side };
}

/** What is the same for every suite of the command. */
export function readRequest(flags: RunFlags): Omit<StartRun, "suiteId"> {
  const device = readName("--device", flags.device);
  const pool = readName("--pool", flags.pool);
  if (device && pool)
    throw new InputError("--device and --pool both say where to run.\n  Give only one of them.");
  if (flags.app !== undefined && flags.url !== undefined) {
    throw new InputError("--app and --url both say where each case starts.\n  Give only one of them.");
  }
  const forPhone = (["app", "reset"] as const).find((key) => flags[key] !== undefined);
  if (forPhone && !device && !pool) {
    throw new InputError(
      `--${forPhone} is only for a phone.\n  Add --device NAME or --pool NAME, or leave it out.`,
    );
  }
  const secrets = readSecrets(flags.secret ?? [], process.env);
  return {
    device,
    otherDevices: flags.otherDevice,
    secrets: flags.secret && Object.keys(secrets),
    pool,
    url: readName("--url", flags.url),
    app: readName("--app", flags.app),
    reset: flags.reset === undefined ? undefined : readResetMode(flags.reset),
    record: flags.record === undefined ? undefined : readRecordingMode(flags.record),
    strict: flags.strict,
    retries: flags.retries === undefined ? undefined : readRetries(flags.retries),
    timeoutSeconds:
      flags.timeout === undefined ? undefined : readDurationMs("--timeout", flags.timeout) / 1000,
    variables: (flags.var ?? flags.secret) && {
      ...readVariables(flags.var ?? []),
      ...secrets,
    },
  };
}
