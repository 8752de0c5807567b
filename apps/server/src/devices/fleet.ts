import { randomUUID } from "node:crypto";
import { ownBrowser } from "@tapproof/api/devices";
import { type Message, message, Refusal } from "@tapproof/messages";
import type { Device, ResetMode } from "@tapproof/protocol";
import type { AllowList } from "../allow-list/allow-list.ts";
import type { Core } from "../core.ts";
import type { DeviceConnection } from "./connection.ts";
import { Gateway } from "./gateway.ts";
import type { Leases } from "./leases.ts";
import { OwnBrowsers } from "./own-browsers.ts";

/** A device that is leased to one run, live session or exploration. */
export interface LeasedDevice {
  name: string;
  /** Absent for the server's own browser. */
  connection?: DeviceConnection;
  /** It opens packages and links of any scheme, which a browser does not. */
  phone: boolean;
  /** It is one of the server's own browsers, and so held to the allow-list. */
  own: boolean;
  epoch: number;
  /** Aborted when the lease is lost, or the device is revoked. */
  signal: AbortSignal;
  /** The device is closed by `release`, not by its driver. */
  open(mode: ResetMode): Promise<Device>;
  /** With `trouble`, the device is checked before it is used again. This never throws. */
  release(trouble?: Message): Promise<void>;
}

/** The devices that this server can drive: those connected to it, and its own browsers. */
export class Fleet {
  readonly gateway: Gateway;
  private readonly browsers: OwnBrowsers;
  private readonly browsersInUse = { runs: 0, sessions: 0 };
  /** Called when something has become free. */
  onFree = (): void => {};

  constructor(
    core: Core,
    readonly leases: Leases,
    allowList: AllowList,
  ) {
    this.browsers = new OwnBrowsers(core, allowList);
    this.gateway = new Gateway(core, () => this.onFree());
  }

  get mostBrowsers(): number {
    return this.browsers.most;
  }

  /** How many more of its own browsers this server would open for runs. */
  get freeBrowsers(): number {
    return this.browsers.most - this.browsersInUse.runs;
  }

  /** Whether the device's socket is at this server. */
  holds(deviceId: string): boolean {
    return deviceId === ownBrowser || this.gateway.connections.get(deviceId)?.link.connected === true;
  }

  /** For a live session. Throws a `Refusal` if the device is not here, or not free. */
  async take(deviceId: string, holder: string): Promise<LeasedDevice> {
    const connection = this.gateway.connections.get(deviceId);
    const taken =
      deviceId === ownBrowser
        ? await this.takeBrowser(`${ownBrowser}:${randomUUID()}`, holder, "sessions")
        : connection && (await this.takeConnected(connection, holder));
    if (taken) return taken;
    throw !this.holds(deviceId)
      ? new Refusal("conflict", message("fleet.offline"), {
          code: "offline",
        })
      : new Refusal("conflict", message("fleet.busy"), {
          code: "busy",
        });
  }

  async takeConnected(connection: DeviceConnection, holder: string): Promise<LeasedDevice | undefined> {
    if (!connection.reserve()) return undefined;
    const lease = await this.leases.take(connection.registration.id, holder).catch((error: unknown) => {
      connection.unreserve();
      throw error;
    });
    if (!lease) return void connection.unreserve();
    return {
      name: connection.registration.name,
      connection,
      phone: connection.link.identity?.kind !== "browser",
      own: false,
      epoch: lease.epoch,
      signal: AbortSignal.any([lease.signal, connection.signal]),
      open: (mode) => connection.open(mode),
      release: once(async (trouble) => {
        await lease.release();
        await connection.giveBack(trouble);
      }),
    };
  }

  /** `key` is leased, so that only one browser on any server works on it. */
  async takeBrowser(
    key: string,
    holder: string,
    use: "runs" | "sessions",
  ): Promise<LeasedDevice | undefined> {
    if (this.browsersInUse[use] >= this.browsers.most) return undefined;
    this.browsersInUse[use]++;
    const lease = await this.leases.take(key, holder).catch((error: unknown) => {
      this.browsersInUse[use]--;
      throw error;
    });
    if (!lease) return void this.browsersInUse[use]--;
    let browser: Promise<Device> | undefined;
    return {
      name: ownBrowser,
      phone: false,
      own: true,
      epoch: lease.epoch,
      signal: lease.signal,
      open: () => (browser ??= this.browsers.borrow()),
      release: once(async (trouble) => {
        const opened = await browser?.catch(() => undefined);
        if (opened) await this.browsers.giveBack(opened, trouble === undefined);
        await lease.release();
        this.browsersInUse[use]--;
        this.onFree();
      }),
    };
  }
}

function once(release: LeasedDevice["release"]): LeasedDevice["release"] {
  let released: Promise<void> | undefined;
  return (trouble) => (released ??= release(trouble));
}
