import { execFile } from "node:child_process";
import { resolve } from "node:path";
import { type Message, message } from "@tapproof/messages";
import { DeviceError } from "@tapproof/protocol";
import type { Command } from "./shell.ts";

export interface AdbDevice {
  serial: string;
  /** `device` when it is ready. */
  state: string;
  model?: string;
}

export interface Output {
  ok: boolean;
  bytes: Buffer;
  /** Standard output, then standard error. */
  text: string;
}

const commandMs = 60_000;
const installMs = 300_000;
const mostBytes = 64 * 1024 * 1024;
const lostLink =
  /^(adb: |error: )+(device .*(not found|offline|unauthorized|still \w+)|no devices|closed|protocol fault|cannot connect)/m;

const unavailable = (reason: Message): DeviceError => new DeviceError("unavailable", reason);

function run(
  program: string,
  args: string[],
  signal: AbortSignal,
  input = "",
  timeout = commandMs,
): Promise<Output> {
  return new Promise((done, fail) => {
    const options = { signal, timeout, encoding: "buffer", maxBuffer: mostBytes } as const;
    const child = execFile(program, args, options, (error, bytes, errors) => {
      if (signal.aborted) return fail(signal.reason);
      if (error?.code === "ENOENT" || error?.code === "EACCES")
        return fail(unavailable(message("adb.cannot-run", { program })));
      const lost =
        error &&
        (error.killed
          ? message("phone.no-answer-in", { seconds: timeout / 1000 })
          : lostLink.exec(String(errors))?.[0]);
      if (lost) return fail(new DeviceError("lost", message("adb.lost", { why: lost })));
      done({
        ok: !error,
        bytes,
        get text() {
          return `${bytes}${errors}`;
        },
      });
    });
    // A command that has failed takes no input.
    child.stdin?.on("error", () => undefined).end(input);
  });
}

export const lastWords = (text: string): string => text.trim().split(/\r?\n/).slice(-3).join(" ").slice(-300);

export async function listAdbDevices(program: string, signal: AbortSignal): Promise<AdbDevice[]> {
  const { ok, text } = await run(program, ["devices", "-l"], signal);
  if (!ok) throw unavailable(message("adb.cannot-list", { said: lastWords(text) }));
  return text.split(/\r?\n/).flatMap((line) => {
    const [, serial, state] =
      /^(\S.*?)\s+(device|offline|unauthorized|authorizing|connecting|recovery|bootloader|sideload|no permissions)(\s|$)/.exec(
        line,
      ) ?? [];
    const model = / model:(\S+)/.exec(line)?.[1]?.replaceAll("_", " ");
    return serial && state && !/^(adb|error):/.test(line) ? [{ serial, state, model }] : [];
  });
}

/** One phone or emulator, through the `adb` program. */
export class Adb {
  private constructor(
    private readonly program: string,
    readonly serial: string,
  ) {}

  /** With no serial, the only one that there is. */
  static async find(program: string, serial: string | undefined, signal: AbortSignal): Promise<Adb> {
    const all = await listAdbDevices(program, signal);
    const [found, another] = all.filter((device) => serial === undefined || device.serial === serial);
    if (!found || another) {
      const known = all.map((device) => device.serial).join(", ");
      throw unavailable(
        known
          ? another
            ? message("adb.several-devices", { known })
            : message("adb.no-such-device", { serial: String(serial), known })
          : message("adb.no-device"),
      );
    }
    if (found.state === "device") return new Adb(program, found.serial);
    throw unavailable(message("adb.not-ready", { serial: found.serial, state: found.state }));
  }

  /** The line goes by standard input, so that what a case types is in no list of processes on this computer. */
  attempt({ line }: Command, signal: AbortSignal): Promise<Output> {
    return run(this.program, ["-s", this.serial, "shell", "-T", "sh"], signal, `{ ${line}\n} </dev/null\n`);
  }

  /** `task` names the command if it fails. Several of Android's tools fail with exit code 0. */
  async shell(command: Command, task: Message, signal: AbortSignal): Promise<string> {
    const { ok, text } = await this.attempt(command, signal);
    if (ok && !/^(Error|Failed|Exception occurred)\b/m.test(text)) return text;
    const said = /^.*(Error|Exception:|Failed).*/m.exec(text)?.[0].slice(0, 300) ?? lastWords(text);
    const forbidden = text.includes("SecurityException");
    throw unavailable(message("adb.failed", { task, said: said.trim(), forbidden }));
  }

  async screenshot(signal: AbortSignal): Promise<Uint8Array> {
    const { bytes } = await run(this.program, ["-s", this.serial, "exec-out", "screencap", "-p"], signal);
    // With several displays, a warning comes before the picture.
    return bytes.subarray(Math.max(0, bytes.indexOf("\x89PNG", 0, "latin1")));
  }

  /** Keeps the data of an earlier version. */
  async install(apk: string, signal: AbortSignal): Promise<void> {
    const args = ["-s", this.serial, "install", "-r", "-t", resolve(apk)];
    const { ok, text } = await run(this.program, args, signal, "", installMs);
    if (ok && !text.includes("Failure [")) return;
    const conflict = /UPDATE_INCOMPATIBLE|VERSION_DOWNGRADE/.test(text);
    throw unavailable(message("adb.not-installed", { apk, said: lastWords(text), conflict }));
  }

  /** Makes a port of this computer the same port on the phone. */
  async reverse(port: number, signal: AbortSignal): Promise<void> {
    const { ok, text } = await run(
      this.program,
      ["-s", this.serial, "reverse", `tcp:${port}`, `tcp:${port}`],
      signal,
    );
    if (!ok) throw unavailable(message("adb.not-forwarded", { port, said: lastWords(text) }));
  }
}
