import { networkInterfaces } from "node:os";
import { listenForDevices, type PortalDevice, reachableUrls } from "@tapproof/devices";
import { DeviceError, type Hello, pairingLink } from "@tapproof/protocol";
import { renderUnicodeCompact } from "uqr";
import { flagErrors } from "../flag-errors.ts";
import type { Terminal } from "../report/terminal.ts";
import type { PhoneSettings } from "./flags.ts";
import { loadPairing } from "./pairing-file.ts";
import { t } from "./strings.ts";

export interface PhoneConnection {
  device: PortalDevice;
  /** Releases the phone, and stops listening. */
  close(): Promise<void>;
}

export function describeDevice({ name, model, os }: Hello): string {
  return `${name} (${[model, os].filter(Boolean).join(", ")})`;
}

function invite(terminal: Terminal, [url, ...others]: [string, ...string[]], token: string): void {
  const link = pairingLink(url, token);
  terminal.line(t.scan);
  for (const row of renderUnicodeCompact(link, { border: 3 }).split("\n"))
    terminal.line("  ", ["qrCode", row]);
  terminal.line(["dim", t.address], url);
  terminal.line(["dim", t.token], token);
  terminal.line(["dim", t.link], link);
  if (others.length > 0) terminal.line(t.otherNetwork(flagErrors.anyOf(others)));
}

/** Listens, shows how to pair, waits for a phone and checks it. If it throws, nothing is left open. */
export async function connectPhone(
  { host, port, publicUrl, waitMs, resetMode }: PhoneSettings,
  dataDir: string,
  terminal: Terminal,
  signal: AbortSignal,
): Promise<PhoneConnection> {
  const { token, port: usualPort } = await loadPairing(dataDir);
  let toldOfBadToken = false;
  const onBadToken = (address: string): void => {
    if (!toldOfBadToken) terminal.line(t.badToken(address));
    toldOfBadToken = true;
  };
  const listener = await listenForDevices({ host, port: port ?? usualPort, token, resetMode, onBadToken });
  try {
    const urls: [string, ...string[]] = publicUrl
      ? [publicUrl]
      : reachableUrls(listener.url, networkInterfaces());
    invite(terminal, urls, token);
    terminal.line(t.listening(listener.url, waitMs / 1000));
    const late = AbortSignal.timeout(waitMs);
    const device = await listener.device(AbortSignal.any([signal, late])).catch((error: unknown) => {
      if (!late.aborted) throw error;
      throw new DeviceError("unavailable", t.noPhone(waitMs / 1000, urls[0].replace(/^ws/, "http")));
    });
    terminal.line(t.connected(describeDevice(device.identity)));
    await device.check(signal);
    return { device, close: listener.close };
  } catch (error) {
    await listener.close();
    throw error;
  }
}
