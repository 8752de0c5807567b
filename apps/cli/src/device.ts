import { createHash } from "node:crypto";
import { realpathSync } from "node:fs";
import { hostname, platform } from "node:os";
import { resolve } from "node:path";
import {
  type JoiningDevice,
  type JoinOptions,
  type JoinState,
  joinServer,
  openCheckedBrowser,
  sandboxLack,
} from "@tapproof/devices";
import { listAdbDevices, setUpPortal } from "@tapproof/devices/phones";
import { InputError } from "@tapproof/runner";
import { version } from "../../../package.json";
import { unlessInterrupted } from "./mistakes.ts";
import { readServerUrl } from "./phone/flags.ts";
import { adbProgram, findAdb, openPolled, readAppiumUrl, requireFile } from "./phone/polled.ts";
import { t } from "./phone/strings.ts";
import { duration, padded, Terminal } from "./report/terminal.ts";
import type { PolledFlags } from "./run-flags.ts";

export interface DeviceFlags {
  server: string;
  token: string;
}

export interface AppiumFlags extends DeviceFlags, Pick<PolledFlags, "capabilities" | "grant"> {}

export interface AdbFlags extends DeviceFlags, Pick<PolledFlags, "install" | "grant"> {
  portal: boolean;
  apk?: string;
}

const terminal = new Terminal(process.stderr);

function readToken(given: string): string {
  const token = given.trim();
  if (/^[!-~]+$/.test(token)) return token;
  throw new InputError(t.unusableToken);
}

/** Stays joined until it is interrupted, or refused for good. `what` tells it from this computer's other devices. */
function join(
  what: string,
  open: () => Promise<JoiningDevice & Pick<JoinOptions, "identity">>,
  flags: DeviceFlags,
  signal: AbortSignal,
): Promise<void> {
  return unlessInterrupted(signal, t.interrupted, async () => {
    const url = readServerUrl("--server", flags.server);
    const token = readToken(flags.token);
    // The same after a restart, so that a run which this device was in can have it back.
    const deviceId = createHash("sha256").update(`${what} on ${hostname()}`).digest("hex").slice(0, 32);
    const onState = (state: JoinState): void =>
      terminal.line(
        state.kind === "connected" ? t.joined(url) : t.notJoined(state.reason, duration(state.inMs)),
      );
    const device = await open();
    try {
      await joinServer(device, {
        url,
        token,
        signal,
        onState,
        identity: { ...device.identity, deviceId, version },
      });
    } finally {
      await device.close();
    }
  });
}

export function joinAsBrowser(flags: DeviceFlags, signal: AbortSignal): Promise<void> {
  const open = async () => {
    const browser = await openCheckedBrowser();
    // The Devices page shows this under the device's name.
    return (await sandboxLack()) ? { ...browser, identity: { os: `${platform()}, no sandbox` } } : browser;
  };
  return join("browser", open, flags, signal);
}

export function joinByAppium(url: string, flags: AppiumFlags, signal: AbortSignal): Promise<void> {
  const open = () =>
    openPolled({ ...flags, appium: readAppiumUrl("tapproof device appium", url) }, undefined, signal);
  return join(`appium ${URL.parse(url)?.host} ${flags.capabilities}`, open, flags, signal);
}

export function joinByAdb(serial: string | undefined, flags: AdbFlags, signal: AbortSignal): Promise<void> {
  if (!flags.portal)
    return join(
      `adb ${serial}`,
      () => openPolled({ ...flags, adb: serial }, undefined, signal),
      flags,
      signal,
    );
  return unlessInterrupted(signal, t.interrupted, async () => {
    if (flags.grant) throw new InputError(t.portalCannotGrant);
    const [url, token] = [readServerUrl("--server", flags.server), readToken(flags.token)];
    const built = resolve(
      realpathSync(process.argv[1] ?? "."),
      "../../android-portal/build/tapproof-portal.apk",
    );
    const apk = flags.apk ?? (process.env.TAPPROOF_APK || built);
    await requireFile(t.portalApk, apk, t.getApk);
    const adb = await findAdb(serial, flags.install ?? [], signal);
    await setUpPortal(adb, { apk, url, token, onProgress: (done) => terminal.line(done) }, signal);
  });
}

export function listDevices(signal: AbortSignal): Promise<void> {
  return unlessInterrupted(signal, t.interrupted, async () => {
    const devices = await listAdbDevices(adbProgram(), signal);
    if (devices.length === 0) terminal.line(t.noAdbDevice);
    const out = new Terminal(process.stdout);
    const width = Math.max(...devices.map(({ serial }) => serial.length));
    for (const { serial, state, model = "" } of devices)
      out.line(
        `${serial.padEnd(width)}  ${padded(state === "device" ? t.ready : state, 14)}${model}`.trimEnd(),
      );
  });
}
