import {
  type AddAppiumDevice,
  type AppiumConnection,
  appiumConnectionSchema,
  type DeviceInfo,
} from "@tapproof/api/devices";
import { inProcess, joinServer } from "@tapproof/devices";
import { message, notFound } from "@tapproof/messages";
import type { AllowList } from "../allow-list/allow-list.ts";
import type { Core } from "../core.ts";
import { Prisma } from "../database/generated/client.ts";
import type { SecretCipher } from "../settings/secret-cipher.ts";
import { hashToken, newToken } from "../tokens.ts";
import type { Registration } from "./connection.ts";
import type { Fleet } from "./fleet.ts";
import type { DeviceRegistry } from "./registry.ts";
import { deviceChanged } from "./topics.ts";

interface Parts {
  devices: DeviceRegistry;
  fleet: Fleet;
  cipher: SecretCipher;
  allowList: AllowList;
}

/** The phones that the servers drive through Appium. Each is taken by one server, and joins it as any phone does. */
export class AppiumDevices {
  private readonly driven = new Map<
    string,
    { tokenHash: string | null; stop: AbortController; ended: Promise<void> }
  >();

  constructor(
    private readonly core: Core,
    private readonly parts: Parts,
  ) {
    const { bus, lifetime, times } = core;
    lifetime.onStop(() => {
      for (const { stop } of this.driven.values()) stop.abort();
      return Promise.all([...this.driven.values()].map(({ ended }) => ended));
    });
    const wake = lifetime.every(times.beatMs, "Looking over the Appium devices", () => this.reconcile());
    lifetime.onStop(bus.on(deviceChanged, wake));
  }

  async add({ name, pools = [], ...connection }: AddAppiumDevice): Promise<DeviceInfo> {
    const data = { name, pools: [...new Set(pools)], ...(await this.stored(connection)) };
    return this.changed((await this.core.db.device.create({ data })).id);
  }

  /** Replaces the connection settings. A running case is cut off, and a revoked device comes back. */
  async replace(id: string, connection: AppiumConnection): Promise<DeviceInfo> {
    const data = {
      ...(await this.stored(connection)),
      serverId: null,
      trouble: null,
      troubleMessage: Prisma.DbNull,
    };
    const { count } = await this.core.db.device.updateMany({ where: { id, appium: { not: null } }, data });
    return count === 0 ? notFound("appium-device") : this.changed(id);
  }

  /** The token is never shown. Its hash changes so that whichever server drives the device reconnects. */
  private async stored(connection: AppiumConnection): Promise<{ appium: string; tokenHash: string }> {
    await this.parts.allowList.check(new URL(connection.url).origin, "service");
    return {
      appium: this.parts.cipher.encrypt(JSON.stringify(connection)),
      tokenHash: hashToken(newToken("tpd")),
    };
  }

  private changed(id: string): Promise<DeviceInfo> {
    this.core.bus.publish(deviceChanged, { id });
    return this.parts.devices.get(id);
  }

  private async reconcile(): Promise<void> {
    const rows = await this.core.db.device.findMany({
      where: { appium: { not: null }, tokenHash: { not: null } },
      select: { id: true, name: true, pools: true, tokenHash: true, appium: true },
    });
    for (const [id, { tokenHash, stop }] of this.driven)
      if (!rows.some((row) => row.id === id && row.tokenHash === tokenHash)) stop.abort();
    // A server with another key leaves them to one that can read their capabilities.
    if (this.parts.cipher.problem) return;
    for (const { appium, ...registration } of rows) {
      const { id, name, tokenHash } = registration;
      const lease = this.driven.has(id)
        ? undefined
        : await this.parts.fleet.leases.take(`appium:${id}`, name);
      if (!lease) continue;
      const stop = new AbortController();
      const ended = this.drive(registration, appium ?? "", AbortSignal.any([stop.signal, lease.signal]))
        .catch((error: unknown) =>
          this.core.log.warn({ err: error, device: name }, "An Appium device has left"),
        )
        .then(() => lease.release())
        .finally(() => this.driven.delete(id));
      this.driven.set(id, { tokenHash, stop, ended });
    }
  }

  private async drive(registration: Registration, sealed: string, signal: AbortSignal): Promise<void> {
    const { cipher, allowList, fleet } = this.parts;
    const { grant, ...settings } = appiumConnectionSchema.parse(
      JSON.parse(cipher.decrypt(sealed, message("secret.appium-device"))),
    );
    const { appiumDevice } = await import("@tapproof/devices/phones");
    const device = appiumDevice({ ...settings, fetch: allowList.fetch }, { grant });
    try {
      // Only a session tells which phone it is. Should this fail, the check after joining says why.
      await device.check(signal).catch(() => undefined);
      await joinServer(device, {
        url: "ws://localhost/portal",
        token: "none",
        createConnection: inProcess((socket) => fleet.gateway.accept(registration, socket)),
        identity: { ...device.identity, deviceId: registration.id },
        signal,
      });
    } finally {
      await device.close();
    }
  }
}
