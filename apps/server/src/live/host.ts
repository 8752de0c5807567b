import type { LiveSessionInfo, StartLive } from "@tapproof/api/live";
import { type Message, message, Refusal, reasonOf, say } from "@tapproof/messages";
import type { Device } from "@tapproof/protocol";
import { type ArgumentOf, type CommandName, OpenSessions, Session, withReconnect } from "@tapproof/sessions";
import type { Core } from "../core.ts";
import type { LiveSession } from "../database/generated/client.ts";
import { storableJson } from "../database/storable.ts";
import type { Fleet, LeasedDevice } from "../devices/fleet.ts";
import { inServerTerms } from "../planning/server-terms.ts";
import { slotOf } from "../recordings/recordings.ts";
import type { ExecutionParts } from "../runs/parts.ts";
import { readSessionInput } from "./session-input.ts";

export interface LiveParts extends ExecutionParts {
  fleet: Fleet;
}

interface Start {
  op: "start";
  request: StartLive;
  deviceId: string;
  ownerId: string;
  ownerName: string;
  /** The owner's name again, if they are an admin. */
  admin?: string;
}

/** What a server may ask of the one that holds a session's device. It travels as JSON. */
export type Call =
  | Start
  | { op: "command"; id: string; name: CommandName; argument: ArgumentOf<CommandName> }
  | { op: "view"; id: string; after?: number }
  | { op: "transcript"; id: string }
  | { op: "end"; id: string; reason: Message };

export function infoOf({ id, deviceId, device, phone, ownerName, createdAt }: LiveSession): LiveSessionInfo {
  return { id, deviceId, device, phone, ownerName, createdAt: createdAt.toISOString() };
}

export function openTaken(taken: LeasedDevice): Promise<Device> {
  return taken.open("relaunch").catch((error: unknown) => {
    throw new Refusal("conflict", reasonOf(error));
  });
}

/** The sessions whose devices this server holds. Its caller has checked who may ask what. */
export class SessionHost {
  private readonly sessions = new OpenSessions();

  constructor(
    private readonly core: Core,
    private readonly parts: LiveParts,
  ) {
    core.lifetime.onStop(() => this.sessions.endAll(withReconnect(message("live.server-stopped"))));
  }

  async answer(call: Call): Promise<unknown> {
    const { sessions } = this;
    switch (call.op) {
      case "start":
        return this.start(call);
      case "command":
        return sessions.commandsOf(call.id)(call.name, call.argument);
      case "view":
        return sessions.view(call.id, call.after);
      case "transcript":
        return sessions.transcript(call.id);
      case "end":
        return sessions.has(call.id)
          ? sessions.end(call.id, call.reason)
          : this.storeEnd(call.id, call.reason);
    }
  }

  private async start({ op: _, request, admin, ...owned }: Start): Promise<LiveSessionInfo> {
    const { db, serverId, times } = this.core;
    const taken = await this.parts.fleet.take(owned.deviceId, `live session of ${owned.ownerName}`);
    try {
      const session = await this.createSession(taken, request, admin);
      const row = await db.liveSession.create({
        data: { ...owned, serverId, device: taken.name, phone: taken.phone },
      });
      const minutes = Math.round(times.liveIdleMs / 60_000);
      await this.sessions.start(row.id, session, {
        idle: { ms: times.liveIdleMs, reason: withReconnect(message("session.idle-minutes", { minutes })) },
        unwatchedMs: times.liveUnwatchedMs,
        lost: taken.signal,
        release: async (reason, trouble) => {
          await taken.release(trouble);
          await this.storeEnd(row.id, reason);
        },
      });
      return infoOf(row);
    } catch (error) {
      await taken.release();
      throw error;
    }
  }

  private async createSession(
    taken: LeasedDevice,
    request: StartLive,
    admin: string | undefined,
  ): Promise<Session> {
    const { db } = this.core;
    const { allowList, accountLeases, modelSettings, recordings, baselines, memory } = this.parts;
    const { phone } = taken;
    return new Session({
      device: await openTaken(taken),
      phone,
      http: allowList.http,
      accounts: accountLeases,
      input: () => readSessionInput(db, this.parts, request, phone),
      models: () => modelSettings.models(),
      stores: async (caseId = "") => {
        const suite = await db.suite.findUnique({ where: { id: request.suiteId ?? "" } });
        const projectId = suite?.projectId ?? request.projectId;
        return {
          recordings: await recordings.open(slotOf(caseId, phone), { mode: "read-only" }),
          baselines: suite ? baselines.of(suite.id) : undefined,
          memory: projectId ? memory.of(projectId) : undefined,
        };
      },
      reword: inServerTerms,
      allow: async (url) => (taken.own ? allowList.check(url) : undefined),
      onStarting: (url) => allowList.name([url], admin),
    });
  }

  /** It never throws. */
  private async storeEnd(id: string, reason: Message): Promise<void> {
    const data = { ended: say(reason, "en"), endedCause: storableJson(reason) };
    await this.core.db.liveSession
      .updateMany({ where: { id, ended: null }, data })
      .catch((err: unknown) => this.core.log.warn({ err }, "The end of a live session could not be stored"));
  }
}
