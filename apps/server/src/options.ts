import { message } from "@tapproof/messages";
import { InputError } from "@tapproof/runner";

/** The waits that decide how soon trouble is noticed. */
export interface Times {
  /** The time between a server's heartbeats, and between its checks for abandoned work. */
  beatMs: number;
  /** A server that has not beaten for this long is dead, and its leases are free. */
  leaseMs: number;
  pingMs: number;
  /** How long a case waits for its device to reconnect. */
  reconnectMs: number;
  /** How long a device has to answer, beyond the time that the request asks for. */
  answerMs: number;
  /** How long a stopping server lets its cases finish. */
  drainMs: number;
  /** A live session gives its device back when it has had no command for this long, or has lost its watcher. */
  liveIdleMs: number;
  liveUnwatchedMs: number;
  /** How long a case's passes are watched after its last step. The engine has the default. */
  watchMs?: number;
}

/** With these, a case that is cut off is queued again within 45 seconds. */
const defaultTimes: Omit<Times, "leaseMs"> = {
  beatMs: 5_000,
  pingMs: 10_000,
  reconnectMs: 20_000,
  answerMs: 45_000,
  drainMs: 8_000,
  liveIdleMs: 900_000,
  liveUnwatchedMs: 45_000,
};

export function timesOf({ env, times }: ServerOptions): Times {
  const beatMs = wholeNumber(env, "TAPPROOF_HEARTBEAT_MS", defaultTimes.beatMs, [100, 60_000]);
  return { ...defaultTimes, beatMs, leaseMs: beatMs * 4, ...times };
}

export function wholeNumber(
  env: ServerOptions["env"],
  name: string,
  usual: number,
  [least, most]: [number, number],
): number {
  const value = Number(env[name]?.trim() || usual);
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new InputError(message("startup.not-whole-number", { name, least, most, usual }));
}

export interface ServerOptions {
  host: string;
  /** 0 takes any free one. */
  port: number;
  dataDir: string;
  /** Where `DATABASE_URL`, `TAPPROOF_TOKEN` and the like are read from. */
  env: Record<string, string | undefined>;
  /** The built web app. Without it there is only the API. */
  webFolder?: string;
  /** The built example app, with its suites. */
  exampleFile?: string;
  /** Where the log goes, as a line of JSON for each entry. Without it there is no log. */
  logTo?: { write(line: string): void };
  times?: Partial<Times>;
  /** Ends a start that is waiting for PostgreSQL to recover. */
  signal?: AbortSignal;
}

/** Where a server keeps its data: its folder, and the variables that name a database and a bucket. */
export type Storage = Pick<ServerOptions, "dataDir" | "env">;
