import type { DeviceLine, Target } from "@tapproof/mcp";
import { Refusal } from "@tapproof/messages";
import type { Device } from "@tapproof/protocol";
import { Devices } from "../devices.ts";
import { Terminal } from "../report/terminal.ts";
import type { Setup } from "./setup.ts";

export interface Lease {
  name: string;
  phone: boolean;
  open(signal: AbortSignal): Promise<Device>;
  release(): Promise<void>;
}

const mostBrowsers = 4;

/** This computer's devices: a few browsers, and the phone that the flags name. None has two drivers. */
export class Rack {
  private readonly inUse = { phone: 0, browser: 0 };
  private readonly names: (keyof Rack["inUse"])[];

  constructor(private readonly setup: Setup) {
    this.names = setup.phone ? ["phone", "browser"] : ["browser"];
  }

  list(): DeviceLine[] {
    return this.names.map((name) => ({
      name,
      kind: name,
      state: this.isFree(name) ? "ready" : "busy",
      detail: name === "phone" ? "It is connected when it is first used" : "Chromium at phone size",
    }));
  }

  take({ device, app, environment }: Target): Lease {
    if (environment !== undefined)
      throw new Refusal("invalid", 'Environments are kept on a server. Here, give "variables".');
    const name = this.names.find((one) => one === (device?.toLowerCase() ?? one));
    const phone = name === "phone";
    const howToAdd = 'For a phone, the user starts "tapproof mcp" with --phone, --appium or --adb.';
    if (!name)
      throw new Refusal(
        "not-found",
        `No device is named "${device}". There is: ${this.names.join(", ")}. ${howToAdd}`,
      );
    if (app !== undefined && !phone)
      throw new Refusal("invalid", `A browser opens a "url", and not an "app". ${howToAdd}`);
    if (!this.isFree(name))
      throw new Refusal(
        "conflict",
        `The ${name} is busy. Call end_session, or wait for the run with get_run.`,
      );
    this.inUse[name]++;
    const devices = new Devices();
    return {
      name,
      phone,
      open: (signal) =>
        devices.openOne(
          phone ? this.setup.phone : undefined,
          this.setup.dataDir,
          new Terminal(process.stderr),
          signal,
        ),
      release: () => devices.close().finally(() => this.inUse[name]--),
    };
  }

  private isFree(name: keyof Rack["inUse"]): boolean {
    return this.inUse[name] < (name === "phone" ? 1 : mostBrowsers);
  }
}
