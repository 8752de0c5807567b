import { type Message, message } from "@tapproof/messages";
import { finalCloseCodes } from "@tapproof/protocol";
import type { WebSocket } from "ws";
import type { Core } from "../core.ts";
import { hashToken } from "../tokens.ts";
import { DeviceConnection, type Registration } from "./connection.ts";
import { deviceChanged } from "./topics.ts";

const registration = { id: true, name: true, pools: true, tokenHash: true } as const;

/** The devices whose sockets have come to this server. */
export class Gateway {
  readonly connections = new Map<string, DeviceConnection>();
  private stopped = false;

  constructor(
    private readonly core: Core,
    private readonly onReady: () => void,
  ) {
    const { bus, lifetime, times } = core;
    lifetime.onStop(() => {
      this.stopped = true;
      return Promise.all(
        [...this.connections.keys()].map((id) => this.drop(id, undefined, message("fleet.server-stopping"))),
      );
    });
    lifetime.onStop(bus.on(deviceChanged, ({ id }) => this.reconcile([id])));
    lifetime.every(times.beatMs, "Looking over the devices", () =>
      this.reconcile([...this.connections.keys()]),
    );
  }

  async admit(token: string | undefined): Promise<Registration | null> {
    if (token === undefined) return null;
    return this.core.db.device.findUnique({ where: { tokenHash: hashToken(token) }, select: registration });
  }

  accept(device: Registration, socket: WebSocket): void {
    if (this.stopped) {
      socket.terminate();
      return;
    }
    const known = this.connections.get(device.id);
    if (known && known.registration.tokenHash !== device.tokenHash) void this.revoke(device.id);
    const connection =
      this.connections.get(device.id) ?? new DeviceConnection(this.core, device, this.onReady);
    this.connections.set(device.id, connection);
    connection.link.accept(socket);
  }

  /** Applies changes to these devices' rows, and rewrites a row that a failed write left stale. */
  private async reconcile(ids: string[]): Promise<void> {
    const { db, serverId } = this.core;
    const connections = ids.flatMap((id) => this.connections.get(id) ?? []);
    if (connections.length === 0) return;
    const endedBefore = connections.map(({ writes }) => writes.ended);
    const rows = await db.device.findMany({
      where: { id: { in: ids } },
      select: { ...registration, serverId: true, hardwareId: true, checked: true },
    });
    const byId = new Map(rows.map((row) => [row.id, row]));
    await Promise.all(
      connections.map((connection, at) => {
        const { id, tokenHash, pools } = connection.registration;
        const row = byId.get(id);
        if (this.connections.get(id) !== connection) return undefined;
        if (row?.tokenHash !== tokenHash) return this.revoke(id);
        connection.registration = row;
        if (row.pools.join() !== pools.join()) this.onReady();
        const { connected, identity } = connection.link;
        if (!identity || connection.writes.begun !== endedBefore[at]) return undefined;
        if (row.serverId !== null && row.serverId !== serverId) {
          // Two devices with one token would otherwise take turns for ever.
          const code = row.hardwareId === identity.deviceId ? undefined : finalCloseCodes.replaced;
          return this.drop(id, code, message("fleet.moved-to-other-server"));
        }
        const isStale = connected ? !row.serverId || row.checked !== connection.checked : row.serverId;
        return isStale ? connection.record(true) : undefined;
      }),
    );
  }

  private revoke(id: string): Promise<void> {
    return this.drop(id, finalCloseCodes.revoked, message("fleet.token-revoked"));
  }

  private async drop(id: string, code: number | undefined, reason: Message): Promise<void> {
    const connection = this.connections.get(id);
    this.connections.delete(id);
    await connection?.close(code, reason);
  }
}
