import type { Variables } from "@tapproof/cases";
import { InputError } from "@tapproof/runner";
import type { ImportFlags } from "./commands/command.ts";
import { flagErrors } from "./flag-errors.ts";

/** For a phone that is driven through Appium or ADB. */
export interface PolledFlags {
  appium?: string;
  capabilities?: string;
  adb?: string;
  install?: string[];
  grant?: boolean;
}

export interface PhoneFlags extends PolledFlags {
  phone?: boolean;
  listen?: string;
  publicUrl?: string;
  wait?: string;
  app?: string;
  reset?: string;
}

export interface ServerFlags {
  server?: string;
  device?: string;
  otherDevice?: string[];
  pool?: string;
  project?: string;
  environment?: string;
  retries?: string;
  prefer?: string;
  overwrite?: boolean;
}

/** As typed. They are checked by the command, not the parser, so that a mistake reaches the reports too. */
export interface RunFlags extends PhoneFlags, ImportFlags, ServerFlags {
  /** The flags that were given, as opposed to those that have their default. */
  typed?: string[];
  url?: string;
  case?: string[];
  var?: string[];
  secret?: string[];
  timeout?: string;
  data: string;
  json?: boolean;
  junit?: string;
  recordings?: string;
  record?: string;
  strict?: boolean;
  workers?: string;
  fromStep?: string;
  watch?: boolean;
  results?: string;
  allure?: string;
  html?: string;
  video?: string;
}

const maxTimeoutSeconds = 3600;

export function readDurationMs(flag: string, text: string): number {
  const seconds = Number(/^(\d+(?:\.\d+)?|\.\d+) ?s?$/i.exec(text.normalize("NFKC").trim())?.[1]);
  if (seconds > 0 && seconds <= maxTimeoutSeconds) return Math.ceil(seconds * 1000);
  throw new InputError(flagErrors.badSeconds(flag, text, maxTimeoutSeconds));
}

export function readTimeout({ timeout }: Pick<RunFlags, "timeout">): { timeoutMs?: number } {
  return timeout === undefined ? {} : { timeoutMs: readDurationMs("--timeout", timeout) };
}

/** `--var` and `--secret` together. `secrets` names those that are secret. With no `env`, they have no values. */
export function readVariables(
  flags: Pick<RunFlags, "var" | "secret">,
  env?: NodeJS.ProcessEnv,
): { variables: Variables; secrets: string[] } {
  const secrets = readSecrets(flags.secret ?? [], env);
  return { variables: { ...readPairs(flags.var ?? []), ...secrets }, secrets: Object.keys(secrets) };
}

function readPairs(pairs: string[]): Variables {
  return Object.fromEntries(
    pairs.map((pair, index) => {
      const equals = pair.indexOf("=");
      const name = pair.slice(0, Math.max(0, equals)).trim();
      if (name) return [name, pair.slice(equals + 1)];
      // It goes by its place, since what was typed may be a password.
      throw new InputError(flagErrors.badVar(index + 1));
    }),
  );
}

function readSecrets(given: string[], env?: NodeJS.ProcessEnv): Variables {
  return Object.fromEntries(
    given.map((pair, index) => {
      const [name = "", source = name] = pair.split("=").map((part) => part.trim());
      const value = env ? env[source] || env[source.toUpperCase()] : "";
      if (name && (value || !env)) return [name, value ?? ""];
      // What follows the sign may be the password itself.
      throw new InputError(flagErrors.badSecret(index + 1));
    }),
  );
}

/** An unset shell variable gives an empty path, which would quietly mean the current folder. */
export function readPath(flag: string, path: string): string {
  if (path.trim() === "") throw new InputError(flagErrors.emptyPath(flag));
  return path;
}
