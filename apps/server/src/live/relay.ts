import { randomUUID } from "node:crypto";
import { type Message, message, Refusal, type RefusalKind } from "@tapproof/messages";
import { withReconnect } from "@tapproof/sessions";
import type { Core } from "../core.ts";
import { gap, type Topic } from "../database/bus.ts";
import type { SecretCipher } from "../settings/secret-cipher.ts";

const posted: Topic<{ to: string }> = "live-posted";

type Reply = { answer?: unknown; refusal?: Pick<Refusal, "kind" | "reason" | "extra"> };

interface Row {
  callId: string;
  fromServer: string | null;
  sealed: string;
}

export const serverGone = withReconnect(message("live.holder-stopped"));
const otherKey = message("live.other-key");

export async function runningServers({ db }: Core): Promise<string[]> {
  const rows = await db.$queryRaw<{ id: string }[]>`SELECT id FROM "Server" WHERE "expiresAt" > now()`;
  return rows.map(({ id }) => id);
}

/** Makes a call on whichever server can answer it. A screen is too big for the bus, so calls go through a table, and the bus says when to read it. */
export class Relay<Call> {
  private readonly waiting = new Map<string, { serverId: string; settle(reply: Reply): void }>();

  constructor(
    private readonly core: Core,
    private readonly cipher: SecretCipher,
    private readonly answer: (call: Call) => Promise<unknown>,
  ) {
    const { lifetime, bus, serverId, times } = core;
    const collect = lifetime.every(times.beatMs, "Reading calls from other servers", () => this.collect());
    bus.on(posted, ({ to }) => to === serverId && collect());
    bus.on(gap, collect);
    lifetime.every(times.beatMs, "Giving up on calls to dead servers", () => this.giveUpOnDead());
    lifetime.onStop(() => {
      for (const { settle } of this.waiting.values())
        settle(refusing("unavailable", message("live.server-stopping")));
    });
  }

  async call(serverId: string, call: Call): Promise<unknown> {
    if (serverId === this.core.serverId) return this.answer(call);
    const callId = randomUUID();
    const replied = new Promise<Reply>((settle) => this.waiting.set(callId, { serverId, settle }));
    try {
      await this.post(serverId, callId, call, this.core.serverId);
      const { answer, refusal } = await replied;
      if (refusal) throw new Refusal(refusal.kind, refusal.reason, refusal.extra);
      return answer;
    } finally {
      this.waiting.delete(callId);
    }
  }

  private async post(
    toServer: string,
    callId: string,
    body: Call | Reply,
    fromServer?: string,
  ): Promise<void> {
    const sealed = this.cipher.encryptInTransit(JSON.stringify(body));
    await this.core.db.liveMessage.createMany({ data: { toServer, callId, fromServer, sealed } });
    this.core.bus.publish(posted, { to: toServer });
  }

  private async collect(): Promise<void> {
    const { db, serverId, log } = this.core;
    const rows = await db.$queryRaw<Row[]>`
      WITH read AS (DELETE FROM "LiveMessage" WHERE "toServer" = ${serverId} RETURNING *)
      SELECT "callId", "fromServer", sealed FROM read ORDER BY id`;
    for (const { callId, fromServer, sealed } of rows) {
      if (fromServer === null)
        this.waiting.get(callId)?.settle(this.open<Reply>(sealed) ?? refusing("internal", otherKey));
      // Not awaited: a call may wait for a later one, as a look at the screen does for a tap.
      else {
        void this.replyTo(this.open<Call>(sealed))
          .then((reply) => this.post(fromServer, callId, reply))
          .catch((error: unknown) => log.error({ err: error }, "Another server could not be answered"));
      }
    }
  }

  private open<Body>(sealed: string): Body | undefined {
    try {
      return JSON.parse(this.cipher.decrypt(sealed));
    } catch {
      return undefined;
    }
  }

  private async replyTo(call: Call | undefined): Promise<Reply> {
    try {
      return call === undefined ? refusing("internal", otherKey) : { answer: await this.answer(call) };
    } catch (error) {
      if (error instanceof Refusal) return refusing(error.kind, error.reason, error.extra);
      this.core.log.error({ err: error }, "A call from another server failed");
      return refusing("internal", message("live.holder-failed"));
    }
  }

  private async giveUpOnDead(): Promise<void> {
    const calls = [...this.waiting.values()];
    const running = calls.length > 0 ? await runningServers(this.core) : [];
    for (const { serverId, settle } of calls)
      if (!running.includes(serverId)) settle(refusing("gone", serverGone, { code: "ended" }));
  }
}

function refusing(kind: RefusalKind, reason: Message, extra: Refusal["extra"] = {}): Reply {
  return { refusal: { kind, reason, extra } };
}
