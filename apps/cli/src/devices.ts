import type { Device } from "@tapproof/protocol";
import { openOwnBrowser } from "@tapproof/runner";
import type { PhoneConnection } from "./phone/connect.ts";
import type { PhoneSettings } from "./phone/flags.ts";
import { t } from "./phone/strings.ts";
import type { Terminal } from "./report/terminal.ts";

async function openPhone(
  phone: PhoneSettings,
  dataDir: string,
  terminal: Terminal,
  signal: AbortSignal,
): Promise<Device | PhoneConnection> {
  if (!phone.polled)
    return (await import("./phone/connect.ts")).connectPhone(phone, dataDir, terminal, signal);
  const device = await (await import("./phone/polled.ts")).openPolled(phone.polled, phone.resetMode, signal);
  terminal.line(t.connected([device.identity.model, device.identity.os].filter(Boolean).join(", ")));
  return device;
}

/** The devices that a command opens. They stay warm from one run to the next, until it closes them. */
export class Devices {
  /** The first, once it is open. */
  warm: Device | undefined;
  private readonly open: { close(): Promise<void> }[] = [];

  async openOne(
    phone: PhoneSettings | undefined,
    dataDir: string,
    terminal: Terminal,
    signal: AbortSignal,
  ): Promise<Device> {
    const opened = phone ? await openPhone(phone, dataDir, terminal, signal) : await openOwnBrowser();
    this.open.push(opened);
    const device = "device" in opened ? opened.device : opened;
    this.warm ??= device;
    return device;
  }

  async close(): Promise<void> {
    await Promise.all(this.open.splice(0).map((opened) => opened.close()));
  }
}
