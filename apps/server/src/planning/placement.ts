import { ownBrowser } from "@tapproof/api/devices";
import type { RunRequest } from "@tapproof/api/runs";
import { browserActions } from "@tapproof/devices";
import { type Message, message, Refusal } from "@tapproof/messages";
import type { Db } from "../database/connection.ts";
import type { Device } from "../database/generated/client.ts";
import { targetOf } from "./targets.ts";

export type Candidate = Pick<Device, "name" | "actions">;

export interface Placement {
  /** Every case is queued once for each. With none, the cases go to the server's own browser. */
  copies: { target: string; device?: string }[];
  /** Whether the cases can meet a phone, a browser, or both. */
  phone: boolean[];
  /** For each role that a case could have: the devices that may take it, and its target if it is not the first. */
  roleTargets: { target: string; devices: Candidate[] }[];
  /** Why a case cannot have more devices, and how to get more. */
  shortage: Message;
}

async function devicesNamed(db: Db, names: string[]): Promise<Device[]> {
  const found = await db.device.findMany({ where: { tokenHash: { not: null }, name: { in: names } } });
  return names.map(
    (name) => found.find((one) => one.name === name) ?? refuse(message("placement.no-device", { name })),
  );
}

function refuse(reason: Message): never {
  throw new Refusal("invalid", reason);
}

const kindsOf = (devices: Device[]): boolean[] => [...new Set(devices.map(({ kind }) => kind !== "browser"))];
const pinned = ({ id, name }: Device): Placement["copies"][number] => ({
  target: targetOf.device(id),
  device: name,
});

export async function place(db: Db, request: RunRequest, mostBrowsers: number): Promise<Placement> {
  const { device = ownBrowser, otherDevices = [], pool, eachDevice, browsers } = request;
  if (request.device && pool) refuse(message("placement.device-and-pool"));
  if (eachDevice && !pool) refuse(message("placement.each-needs-pool"));
  if (otherDevices.length > 0 && device === ownBrowser) refuse(message("placement.others-need-device"));
  if (!pool && device === ownBrowser) {
    const own = { target: ownBrowser, devices: [{ name: ownBrowser, actions: [...browserActions] }] };
    const shortage = message("queue.few-browsers", { count: mostBrowsers });
    return { copies: [], phone: [false], roleTargets: Array(mostBrowsers).fill(own), shortage };
  }
  if (browsers) refuse(message("placement.browsers-with-device"));

  if (!pool) {
    const names = [device, ...otherDevices];
    if (new Set(names).size < names.length) refuse(message("placement.device-twice"));
    const devices = await devicesNamed(db, names);
    return {
      copies: devices.slice(0, 1).map(pinned),
      phone: kindsOf(devices),
      roleTargets: devices.map((one) => ({ target: targetOf.device(one.id), devices: [one] })),
      shortage: message("queue.few-named", { count: names.length }),
    };
  }
  const where = { tokenHash: { not: null }, pools: { has: pool } };
  const devices = await db.device.findMany({ where, orderBy: { name: "asc" } });
  if (devices.length === 0) refuse(message("placement.empty-pool", { pool }));
  const target = targetOf.pool(pool);
  return {
    copies: eachDevice ? devices.map(pinned) : [{ target }],
    phone: kindsOf(devices),
    roleTargets: devices.map(() => ({ target, devices })),
    shortage: message("queue.small-pool", { pool: pool ?? "", count: devices.length }),
  };
}
