import type { Page, PageQuery } from "@tapproof/api/basics";
import { ownBrowser } from "@tapproof/api/devices";
import type { LiveSessionInfo, LiveView, StartLive } from "@tapproof/api/live";
import { type Message, message, notFound, Refusal } from "@tapproof/messages";
import { causeOf } from "@tapproof/results";
import { type SendCommand, sessionEnded, type Transcript } from "@tapproof/sessions";
import type { Core } from "../core.ts";
import type { Db } from "../database/connection.ts";
import type { Device, LiveSession } from "../database/generated/client.ts";
import { adminOf } from "../http/access.ts";
import type { Caller } from "../http/api.ts";
import { toPage } from "../paging.ts";
import { type Call, infoOf, type LiveParts, SessionHost } from "./host.ts";
import { Relay, runningServers, serverGone } from "./relay.ts";

const sweepMs = 600_000;
const keptMs = 24 * 3_600_000;

export async function deviceNamed(db: Db, name = ownBrowser): Promise<Device> {
  const device = await db.device.findUnique({ where: { name } });
  if (device) return device;
  const remedy = message("live.see-devices-page");
  throw new Refusal("not-found", message("live.no-device", { name, remedy }), { code: "not-found" });
}

/** Live sessions, on whichever server they are. Only a session's owner, or an admin, may see or drive it. */
export class Live {
  private readonly relay: Relay<Call>;

  constructor(
    private readonly core: Core,
    parts: LiveParts,
  ) {
    this.relay = new Relay(core, parts.cipher, (call) => host.answer(call));
    const host: SessionHost = new SessionHost(core, parts);
    core.lifetime.every(sweepMs, "Forgetting old live sessions", () => this.sweep());
  }

  async start(request: StartLive, caller: Caller): Promise<LiveSessionInfo> {
    const { db, serverId } = this.core;
    const device = await deviceNamed(db, request.device);
    const owner = { ownerId: caller.userId ?? "", ownerName: caller.name, admin: adminOf(caller) };
    const call = { op: "start", request, deviceId: device.id, ...owner } as const;
    return (await this.relay.call(device.serverId ?? serverId, call)) as LiveSessionInfo;
  }

  async list({ limit, cursor }: PageQuery, caller: Caller): Promise<Page<LiveSessionInfo>> {
    const rows = await this.core.db.liveSession.findMany({
      where: {
        id: { gt: cursor },
        ended: null,
        serverId: { in: await runningServers(this.core) },
        ...(caller.role !== "admin" && { ownerId: caller.userId ?? "" }),
      },
      orderBy: { id: "asc" },
      take: limit + 1,
    });
    return toPage(rows, limit, "id", infoOf);
  }

  async get(id: string, caller: Caller): Promise<LiveSessionInfo> {
    return infoOf(await this.stillOpen(id, caller));
  }

  view(id: string, after: number | undefined, caller: Caller): Promise<LiveView> {
    return this.ask({ op: "view", id, after }, caller);
  }

  commandsOf(id: string, caller: Caller): SendCommand {
    return (name, argument) => this.ask({ op: "command", id, name, argument }, caller);
  }

  /** It outlasts its session, for as long as the server that held it runs and has room. */
  async transcript(id: string, caller: Caller): Promise<Transcript | undefined> {
    const { serverId } = await this.owned(id, caller);
    if (serverId !== this.core.serverId && !(await runningServers(this.core)).includes(serverId))
      return undefined;
    return (await this.relay.call(serverId, { op: "transcript", id })) as Transcript | undefined;
  }

  /** One that has ended already stays so. */
  async end(id: string, caller: Caller): Promise<void> {
    const row = await this.owned(id, caller);
    if (await this.whyEnded(row)) return;
    await this.relay.call(row.serverId, {
      op: "end",
      id,
      reason: message("session.ended-by", { name: caller.name }),
    });
  }

  private async ask<Answer>(call: Call & { id: string }, caller: Caller): Promise<Answer> {
    const { serverId } = await this.stillOpen(call.id, caller);
    return (await this.relay.call(serverId, call)) as Answer;
  }

  private async stillOpen(id: string, caller: Caller): Promise<LiveSession> {
    const row = await this.owned(id, caller);
    const reason = await this.whyEnded(row);
    if (reason) throw sessionEnded(reason);
    return row;
  }

  private async owned(id: string, { userId = "", role }: Caller): Promise<LiveSession> {
    const row = (await this.core.db.liveSession.findUnique({ where: { id } })) ?? notFound("live-session");
    if (row.ownerId === userId || role === "admin") return row;
    throw new Refusal("forbidden", message("live.not-owner", { owner: row.ownerName }), {
      code: "not-owner",
    });
  }

  private async whyEnded({ ended, endedCause, serverId }: LiveSession): Promise<Message | undefined> {
    if (ended) return causeOf({ reason: ended, cause: endedCause as Message | null });
    if (serverId === this.core.serverId) return undefined;
    return (await runningServers(this.core)).includes(serverId) ? undefined : serverGone;
  }

  private async sweep(): Promise<void> {
    const { db } = this.core;
    const gone = { notIn: await runningServers(this.core) };
    const ago = (ms: number): { lt: Date } => ({ lt: new Date(Date.now() - ms) });
    await db.liveMessage.deleteMany({ where: { toServer: gone, createdAt: ago(sweepMs) } });
    await db.liveSession.deleteMany({
      where: { updatedAt: ago(keptMs), OR: [{ ended: { not: null } }, { serverId: gone }] },
    });
  }
}
