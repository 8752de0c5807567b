import type { Page, PageQuery } from "@tapproof/api/basics";
import { ownBrowser } from "@tapproof/api/devices";
import type { LiveRun, LiveSessionInfo, LiveView, Perform, Recorded, StartLive } from "@tapproof/api/live";
import { notFound, Refusal } from "@tapproof/messages";
import type { Look, RunDraft, StepRequest, Transcript, Turn } from "@tapproof/sessions";
import type { Core } from "../core.ts";
import type { LiveSession } from "../database/generated/client.ts";
import { adminOf } from "../http/access.ts";
import type { Caller } from "../http/api.ts";
import { toPage } from "../paging.ts";
import type { Sealer } from "../settings/sealer.ts";
import { type Call, type Command, ended, Host, infoOf, type LiveNeeds } from "./host.ts";
import { Relay, runningServers, serverGone } from "./relay.ts";

const sweepMs = 600_000;
const keptMs = 24 * 3_600_000;

/** Live sessions, on whichever server they are. Only a session's owner, or an admin, may see or drive it. */
export class Live {
  private readonly relay: Relay<Call>;

  constructor(
    private readonly core: Core,
    needs: LiveNeeds & { sealer: Sealer },
  ) {
    this.relay = new Relay(core, needs.sealer, (call) => host.answer(call));
    const host: Host = new Host(core, needs);
    core.lifetime.every(sweepMs, "Forgetting old live sessions", () => this.sweep());
  }

  async start(request: StartLive, caller: Caller): Promise<LiveSessionInfo> {
    const { db, serverId } = this.core;
    const name = request.device ?? ownBrowser;
    const device = await db.device.findUnique({ where: { name } });
    if (!device)
      throw new Refusal("not-found", `No device is named "${name}". The Devices page lists them.`, {
        code: "not-found",
      });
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
    return toPage(rows, limit, ({ id }) => id, infoOf);
  }

  async get(id: string, caller: Caller): Promise<LiveSessionInfo> {
    return infoOf(await this.going(id, caller));
  }

  view(id: string, after: number | undefined, caller: Caller): Promise<LiveView> {
    return this.ask(id, { op: "view", after }, caller);
  }

  perform(id: string, request: Perform, caller: Caller): Promise<Recorded> {
    return this.ask(id, { op: "perform", request }, caller);
  }

  restart(id: string, target: string | undefined, caller: Caller): Promise<void> {
    return this.ask(id, { op: "restart", target }, caller);
  }

  run(id: string, request: RunDraft, caller: Caller): Promise<LiveRun> {
    return this.ask(id, { op: "run", request }, caller);
  }

  cancel(id: string, caller: Caller): Promise<void> {
    return this.ask(id, { op: "cancel" }, caller);
  }

  look(id: string, withPicture: boolean, caller: Caller): Promise<Look> {
    return this.ask(id, { op: "look", withPicture }, caller);
  }

  step(id: string, request: StepRequest, caller: Caller): Promise<Turn> {
    return this.ask(id, { op: "step", request }, caller);
  }

  cancelStep(id: string, key: string, caller: Caller): Promise<void> {
    return this.ask(id, { op: "cancelStep", key }, caller);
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
    await this.relay.call(row.serverId, { op: "end", id, reason: `${caller.name} ended the session.` });
  }

  private async ask<Answer>(id: string, command: Command, caller: Caller): Promise<Answer> {
    const { serverId } = await this.going(id, caller);
    return (await this.relay.call(serverId, { ...command, id })) as Answer;
  }

  private async going(id: string, caller: Caller): Promise<LiveSession> {
    const row = await this.owned(id, caller);
    const reason = await this.whyEnded(row);
    if (reason) throw ended(reason);
    return row;
  }

  private async owned(id: string, { userId = "", role }: Caller): Promise<LiveSession> {
    const row = (await this.core.db.liveSession.findUnique({ where: { id } })) ?? notFound("live-session");
    if (row.ownerId === userId || role === "admin") return row;
    throw new Refusal("forbidden", `This session is ${row.ownerName}'s. Start one of your own.`, {
      code: "not-owner",
    });
  }

  private async whyEnded({ ended, serverId }: LiveSession): Promise<string | null> {
    if (ended || serverId === this.core.serverId) return ended;
    return (await runningServers(this.core)).includes(serverId) ? null : serverGone;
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
