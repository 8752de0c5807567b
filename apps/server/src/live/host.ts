import type { LiveSessionInfo, Perform, StartLive } from "@tapproof/api/live";
import { Refusal } from "@tapproof/messages";
import { messageOf } from "@tapproof/runner";
import type { RunDraft } from "@tapproof/sessions";
import { PastTranscripts, Session, type StepRequest } from "@tapproof/sessions";
import type { AllowList } from "../allow-list/allow-list.ts";
import type { BaselineStore } from "../baselines/baselines.ts";
import type { Core } from "../core.ts";
import type { LiveSession } from "../database/generated/client.ts";
import type { Fleet, Taken } from "../devices/fleet.ts";
import type { AccountLeases } from "../library/account-leases.ts";
import type { AccountPools } from "../library/account-pools.ts";
import type { MemoryStore } from "../memory/memory.ts";
import type { Example } from "../projects/example.ts";
import { type RecordingStore, slotOf } from "../recordings/recordings.ts";
import type { Environments } from "../settings/environments.ts";
import type { ModelSettings } from "../settings/model-settings.ts";
import { readSetting } from "./setting.ts";

export interface LiveNeeds {
  baselines: BaselineStore;
  fleet: Fleet;
  allowList: AllowList;
  environments: Environments;
  accountPools: AccountPools;
  accountLeases: AccountLeases;
  example: Example;
  modelSettings: ModelSettings;
  recordings: RecordingStore;
  memory: MemoryStore;
}

export type Command =
  | { op: "view"; after?: number }
  | { op: "perform"; request: Perform }
  | { op: "restart"; target?: string }
  | { op: "run"; request: RunDraft }
  | { op: "cancel" }
  | { op: "look"; withPicture: boolean }
  | { op: "step"; request: StepRequest }
  | { op: "cancelStep"; key: string }
  | { op: "transcript" }
  | { op: "end"; reason: string };

type Start = {
  op: "start";
  request: StartLive;
  deviceId: string;
  ownerId: string;
  ownerName: string /** The owner's name again, if they are an admin. */;
  admin?: string;
};
export type Call = Start | (Command & { id: string });

interface Held {
  session: Session;
  taken: Taken;
  usedAt: number;
  /** Unset for a client that never follows the screen, as a script does not. */
  watchedAt?: number;
  ended?: Promise<void>;
  reason?: string;
}

/** Under the time after which proxies commonly drop a silent request. */
const longestLookMs = 20_000;

export const ended = (reason: string): Refusal => new Refusal("gone", reason, { code: "ended" });

export function infoOf({ id, deviceId, device, phone, ownerName, createdAt }: LiveSession): LiveSessionInfo {
  return { id, deviceId, device, phone, ownerName, createdAt: createdAt.toISOString() };
}

/** The sessions whose devices this server holds. Whoever calls it has checked the right to. */
export class Host {
  private readonly held = new Map<string, Held>();
  private readonly past = new PastTranscripts();

  constructor(
    private readonly core: Core,
    private readonly needs: LiveNeeds,
  ) {
    core.lifetime.every(core.times.beatMs, "Ending idle live sessions", () => this.endUnused());
    core.lifetime.onStop(() =>
      Promise.all([...this.held.keys()].map((id) => this.end(id, "The server has stopped. Connect again."))),
    );
  }

  async answer(call: Call): Promise<unknown> {
    if (call.op === "start") return this.start(call);
    if (call.op === "end") return this.end(call.id, call.reason);
    const held = this.held.get(call.id);
    if (call.op === "transcript") return held?.session.journal.transcript() ?? this.past.get(call.id);
    if (!held || held.reason) throw ended(held?.reason ?? "The session has ended. Connect again.");
    const { session } = held;
    if (call.op === "view") return this.view(held, call.after);
    held.usedAt = performance.now();
    switch (call.op) {
      case "perform":
        return session.perform(call.request);
      case "restart":
        return session.restart(call.target);
      case "run":
        return session.run(call.request);
      case "cancel":
        return session.cancel();
      case "look":
        return session.feed.look(call.withPicture);
      case "step":
        return session.step(call.request);
      case "cancelStep":
        return session.cancelStep(call.key);
    }
  }

  private async start({ request, deviceId, ownerId, ownerName, admin }: Start): Promise<LiveSessionInfo> {
    const { db, serverId } = this.core;
    const { fleet, allowList, modelSettings, recordings, memory } = this.needs;
    const taken = await fleet.take(deviceId, `live session of ${ownerName}`);
    const { name, phone } = taken;
    let id: string | undefined;
    try {
      const session = new Session({
        device: await taken.open("relaunch").catch((error: unknown) => {
          throw new Refusal("conflict", messageOf(error));
        }),
        phone,
        http: allowList.http,
        accounts: this.needs.accountLeases,
        setting: () => readSetting(db, this.needs, request, phone),
        models: () => modelSettings.models(),
        knowledge: async (caseId = "") => {
          const suite = await db.suite.findUnique({ where: { id: request.suiteId ?? "" } });
          const projectId = suite?.projectId ?? request.projectId;
          return {
            recordings: await recordings.open(slotOf(caseId, phone), { mode: "read-only" }),
            baselines: suite ? this.needs.baselines.of(suite.id) : undefined,
            memory: projectId ? memory.of(projectId) : undefined,
          };
        },
        allow: async (url) => (taken.own ? allowList.check(url) : undefined),
        starting: (url) => allowList.name([url], admin),
      });
      const row = await db.liveSession.create({
        data: { serverId, deviceId, device: name, phone, ownerId, ownerName },
      });
      id = row.id;
      this.held.set(id, { session, taken, usedAt: performance.now() });
      const lose = (): void =>
        void this.end(row.id, `The device is no longer this session's. ${messageOf(taken.signal.reason)}`);
      if (taken.signal.aborted) lose();
      else taken.signal.addEventListener("abort", lose);
      await session.restart();
      return infoOf(row);
    } catch (error) {
      await (id ? this.end(id, "The session could not start.") : taken.release());
      throw error;
    }
  }

  private async view(held: Held, after: number | undefined): Promise<unknown> {
    const patienceMs = Math.min(longestLookMs, this.core.times.liveUnwatchedMs / 2);
    if (after !== undefined) held.watchedAt = performance.now();
    const view = await held.session.feed.view(after, patienceMs);
    if (held.reason) throw ended(held.reason);
    return view;
  }

  private async endUnused(): Promise<void> {
    const { liveIdleMs, liveUnwatchedMs } = this.core.times;
    for (const [id, held] of this.held) {
      const now = performance.now();
      if (held.session.turns.busy) held.usedAt = now;
      if (now - (held.watchedAt ?? now) > liveUnwatchedMs)
        await this.end(id, "Nobody was watching, so the device was given back. Connect again.");
      else if (now - held.usedAt > liveIdleMs)
        await this.end(
          id,
          `Nothing was done for ${Math.round(liveIdleMs / 60_000)} minutes, so the device was given back. Connect again.`,
        );
    }
  }

  /** It never throws. */
  private async end(id: string, reason: string): Promise<void> {
    const { db, log } = this.core;
    const held = this.held.get(id);
    const note = (): Promise<unknown> =>
      db.liveSession
        .updateMany({ where: { id, ended: null }, data: { ended: reason } })
        .catch((error: unknown) => log.warn({ err: error }, "The end of a live session could not be stored"));
    if (!held) return void (await note());
    held.reason ??= reason;
    held.ended ??= (async () => {
      held.session.feed.wake();
      await held.session.turns.end(ended(reason));
      await held.taken.release(held.session.deviceTrouble);
      await note();
      this.past.keep(id, held.session.journal);
      this.held.delete(id);
    })();
    return held.ended;
  }
}
