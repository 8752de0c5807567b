import { type DeviceLine, type TargetArguments, ToolError } from "@tapproof/mcp";
import type { Device } from "@tapproof/protocol";
import { Devices } from "../devices.ts";
import { Terminal } from "../report/terminal.ts";
import type { McpConfig } from "./config.ts";

export interface Lease {
  name: string;
  phone: boolean;
  open(signal: AbortSignal): Promise<Device>;
  release(): Promise<void>;
}

const mostBrowsers = 4;

/** This computer's devices: a few browsers, and the phone that the flags name. None has two drivers. */
export class LocalDevices {
  private readonly inUse = { phone: 0, browser: 0 };
  private readonly names: (keyof LocalDevices["inUse"])[];

  constructor(private readonly config: McpConfig) {
    this.names = config.phone ? ["phone", "browser"] : ["browser"];
  }

  list(): DeviceLine[] {
    return this.names.map((name) => ({
      name,
      kind: name,
      state: this.isFree(name) ? "ready" : "busy",
      detail: name === "phone" ? "It is connected when it is first used" : "Chromium at phone size",
    }));
  }

  take({ device, app, environment }: TargetArguments): Lease {
    if (environment !== undefined)
      throw new ToolError('Environments are kept on a server. Here, give "variables".');
    const name = this.names.find((one) => one === (device?.toLowerCase() ?? one));
    const phone = name === "phone";
    const howToAdd = 'For a phone, the user starts "tapproof mcp" with --phone, --appium or --adb.';
    if (!name)
      throw new ToolError(`No device is named "${device}". There is: ${this.names.join(", ")}. ${howToAdd}`);
    if (app !== undefined && !phone)
      throw new ToolError(`A browser opens a "url", and not an "app". ${howToAdd}`);
    if (!this.isFree(name))
      throw new ToolError(`The ${name} is busy. Call end_session, or wait for the run with get_run.`);
    this.inUse[name]++;
    const devices = new Devices();
    return {
      name,
      phone,
      open: (signal) =>
        devices.openOne(
          phone ? this.config.phone : undefined,
          this.config.dataDir,
          new Terminal(process.stderr),
          signal,
        ),
      release: () => devices.close().finally(() => this.inUse[name]--),
    };
  }

  private isFree(name: keyof LocalDevices["inUse"]): boolean {
    return this.inUse[name] < (name === "phone" ? 1 : mostBrowsers);
  }
}
