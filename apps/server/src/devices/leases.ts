import { MessageError, message } from "@tapproof/messages";
import type { Core } from "../core.ts";

/** The holder of a lease that a run has, where a live session has its owner's name. */
export const runHolder = "a run";

export interface Lease {
  epoch: number;
  /** Aborted when the lease is lost. Whoever holds it must then stop at once. */
  signal: AbortSignal;
  /** Never throws. */
  release(): Promise<void>;
}

/** This server's heartbeat, and the leases that live by it. Only the database's clock is trusted across servers. */
export class Leases {
  /** Replaced each time that this server loses its leases. */
  private leasePeriod = new AbortController();
  private readonly held = new Map<string, AbortController>();
  /** The epochs of leases that were released here, and are still in the database. */
  private readonly unreleased = new Set<number>();
  private fence: NodeJS.Timeout | undefined;

  private constructor(private readonly core: Core) {
    this.leasePeriod.abort();
  }

  static async start(core: Core): Promise<Leases> {
    const { db, database, lifetime, serverId, times } = core;
    const leases = new Leases(core);
    // This server holds the data folder's lock, so any server that is listed is dead.
    if (database.embedded) await db.server.deleteMany();
    lifetime.onStop(async () => {
      clearTimeout(leases.fence);
      await db.server.deleteMany({ where: { id: serverId } });
      await leases.freeDeadServers();
    });
    await leases.beat();
    await leases.freeDeadServers();
    lifetime.every(times.beatMs, "The heartbeat", () => leases.beat());
    lifetime.every(times.beatMs, "Freeing leases", async () => {
      await leases.deleteReleased();
      if (!database.embedded) await leases.freeDeadServers();
    });
    return leases;
  }

  /** Returns undefined if the key is already leased. */
  async take(key: string, holder: string): Promise<Lease | undefined> {
    const { leasePeriod, core } = this;
    if (leasePeriod.signal.aborted || this.held.has(key)) return undefined;
    const lost = new AbortController();
    this.held.set(key, lost);
    // A row of this server's that is not in `held` was left by a write whose answer never came.
    const [row] = await core.db.$queryRaw<{ epoch: number }[]>`
      INSERT INTO "Lease" (key, "serverId", holder) VALUES (${key}, ${core.serverId}, ${holder})
      ON CONFLICT (key) DO UPDATE SET epoch = excluded.epoch, holder = excluded.holder
      WHERE "Lease"."serverId" = excluded."serverId" RETURNING epoch`.catch((error: unknown) => {
      this.held.delete(key);
      throw error;
    });
    if (!row) return void this.held.delete(key);
    const release = async (): Promise<void> => {
      if (this.held.get(key) !== lost) return;
      this.held.delete(key);
      this.unreleased.add(row.epoch);
      await this.deleteReleased().catch(() => undefined);
    };
    return { epoch: row.epoch, signal: lost.signal, release };
  }

  private async deleteReleased(): Promise<void> {
    const epochs = [...this.unreleased];
    if (epochs.length > 0) await this.core.db.lease.deleteMany({ where: { epoch: { in: epochs } } });
    for (const epoch of epochs) this.unreleased.delete(epoch);
  }

  private async beat(): Promise<void> {
    const { database, serverId, times } = this.core;
    const sentAt = performance.now();
    const { rows } = await (database.promptSql ?? database.sql)(
      `WITH alive AS (SELECT 1 FROM "Server" WHERE id = $1 AND "expiresAt" > now())
       INSERT INTO "Server" VALUES ($1, now(), now() + $2::int * interval '1 millisecond')
       ON CONFLICT (id) DO UPDATE SET "seenAt" = excluded."seenAt", "expiresAt" = excluded."expiresAt"
       RETURNING EXISTS (SELECT 1 FROM alive) AS renewed`,
      [serverId, times.leaseMs],
    );
    // The embedded database has no other server to take over, so a long import or a laptop's sleep costs nothing.
    if (!database.embedded) {
      if (!rows[0]?.renewed) this.loseAll();
      // This server stops driving well before the others may take it for dead.
      clearTimeout(this.fence);
      this.fence = setTimeout(() => this.loseAll(), sentAt + times.leaseMs * 0.8 - performance.now());
    }
    if (this.leasePeriod.signal.aborted) this.leasePeriod = new AbortController();
  }

  private loseAll(): void {
    this.leasePeriod.abort();
    for (const lost of this.held.values()) lost.abort(new MessageError(message("case.database-lost")));
  }

  /** Frees what dead servers held. */
  private async freeDeadServers(): Promise<void> {
    const { db } = this.core;
    await db.$executeRaw`
      UPDATE "Device" d SET "serverId" = NULL,
        "lastSeenAt" = greatest(d."lastSeenAt", (SELECT "seenAt" FROM "Server" WHERE id = d."serverId"))
      WHERE "serverId" NOT IN (SELECT id FROM "Server" WHERE "expiresAt" > now())`;
    await db.$executeRaw`
      WITH dead AS (DELETE FROM "Server" WHERE "expiresAt" <= now())
      DELETE FROM "Lease" WHERE "serverId" NOT IN (SELECT id FROM "Server" WHERE "expiresAt" > now())`;
  }
}
