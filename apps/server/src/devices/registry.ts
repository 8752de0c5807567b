import type { Page } from "@tapproof/api/basics";
import {
  type AddDevice,
  type ChangeDevice,
  type DeviceInfo,
  type DeviceState,
  type DevicesQuery,
  type DeviceToken,
  ownBrowser,
  type Pool,
} from "@tapproof/api/devices";
import { message, messageSchema, notFound, Refusal } from "@tapproof/messages";
import type { Core } from "../core.ts";
import type { Device, Prisma } from "../database/generated/client.ts";
import { toPage } from "../paging.ts";
import { hashToken, newToken } from "../tokens.ts";
import { runHolder } from "./leases.ts";
import { deviceChanged } from "./topics.ts";

function stateOf(device: Device, leased: boolean): DeviceState {
  if (device.id === ownBrowser) return "ready";
  if (!device.tokenHash) return "revoked";
  if (!device.serverId) return "offline";
  if (!device.checked) return device.trouble ? "unhealthy" : "checking";
  return leased ? "busy" : "ready";
}

/** The registered devices, whichever server they are connected to. */
export class DeviceRegistry {
  private constructor(private readonly core: Core) {}

  static async open(core: Core): Promise<DeviceRegistry> {
    const data = { id: ownBrowser, name: ownBrowser, kind: "browser", model: "Chromium" };
    await core.db.device.createMany({ data, skipDuplicates: true });
    return new DeviceRegistry(core);
  }

  async add({ name, pools = [] }: AddDevice): Promise<DeviceToken> {
    const token = newToken("tpd");
    const data = { name, pools: [...new Set(pools)], tokenHash: hashToken(token) };
    return { id: (await this.core.db.device.create({ data })).id, token };
  }

  async list({ limit, cursor, pool }: DevicesQuery): Promise<Page<DeviceInfo>> {
    const rows = await this.core.db.device.findMany({
      where: { name: { gt: cursor }, ...(pool && { pools: { has: pool } }) },
      orderBy: { name: "asc" },
      take: limit + 1,
    });
    return toPage(rows, limit, "name", await this.describer(rows));
  }

  async get(id: string): Promise<DeviceInfo> {
    const row = (await this.core.db.device.findUnique({ where: { id } })) ?? notFound("device");
    return (await this.describer([row]))(row);
  }

  async pools(): Promise<Page<Pool>> {
    const items = await this.core.db.$queryRaw<Pool[]>`
      SELECT pool AS name, count(*)::int AS devices FROM "Device", unnest(pools) pool GROUP BY 1 ORDER BY 1`;
    return { items };
  }

  change(id: string, { name, pools }: ChangeDevice): Promise<DeviceInfo> {
    return this.update(id, { name, pools: pools && [...new Set(pools)] });
  }

  /** The old token stops working at once. */
  async renewToken(id: string): Promise<DeviceToken> {
    if ((await this.get(id)).appium) throw new Refusal("invalid", message("fleet.appium-has-no-token"));
    const token = newToken("tpd");
    await this.update(id, { tokenHash: hashToken(token), serverId: null });
    return { id, token };
  }

  revoke(id: string): Promise<DeviceInfo> {
    return this.update(id, { tokenHash: null, serverId: null });
  }

  async remove(id: string): Promise<DeviceInfo> {
    const removed = await this.revoke(id);
    await this.core.db.device.deleteMany({ where: { id } });
    return removed;
  }

  private async update(id: string, data: Prisma.DeviceUpdateInput): Promise<DeviceInfo> {
    if (id === ownBrowser) {
      throw new Refusal("invalid", message("fleet.own-browser-fixed"));
    }
    await this.core.db.device.update({ where: { id }, data });
    this.core.bus.publish(deviceChanged, { id });
    return this.get(id);
  }

  private async describer(rows: Device[]): Promise<(row: Device) => DeviceInfo> {
    const leases = await this.core.db.lease.findMany({ where: { key: { in: rows.map(({ id }) => id) } } });
    const holders = new Map(leases.map(({ key, holder }) => [key, holder]));
    return (row) => {
      const { tokenHash, hardwareId, serverId, checked, actions, ...facts } = row;
      const holder = holders.get(row.id) ?? null;
      const builtIn = row.id === ownBrowser;
      return {
        ...facts,
        builtIn,
        appium: row.appium !== null,
        state: stateOf(row, holder !== null),
        troubleMessage: messageSchema.safeParse(row.troubleMessage).data,
        holder,
        holderMessage: holder === runHolder ? message("fleet.held-by-run") : undefined,
        lastSeenAt: (serverId || builtIn ? new Date() : row.lastSeenAt)?.toISOString() ?? null,
        createdAt: row.createdAt.toISOString(),
      };
    };
  }
}
