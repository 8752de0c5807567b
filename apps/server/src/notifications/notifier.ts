import { channelSettingsSchema } from "@tapproof/api/notifications";
import type { Core } from "../core.ts";
import { runEnded } from "../runs/topics.ts";
import type { Deliveries } from "./deliveries.ts";
import { firingEvent, type ProjectEvent, runEvent } from "./events.ts";
import { linkTo } from "./public-url.ts";

const dayMs = 86_400_000;
/** An event older than this is no longer sent. */
const freshMs = 3 * dayMs;
const keptMs = 30 * dayMs;
const atOnce = 100;

interface PendingEvent {
  key: string;
  runId: string | null;
  firingId: number;
  projectId: string;
  at: Date;
}

/**
 * Turns each ended run, and each firing that gave no run, into messages. It works from what the database holds,
 * so nothing is lost with a server, and it marks each in the transaction that queues its messages.
 */
export class Notifier {
  constructor(
    private readonly core: Core,
    private readonly deliveries: Deliveries,
  ) {
    const { lifetime, bus, times, db } = core;
    lifetime.onStop(
      bus.on(
        runEnded,
        lifetime.every(times.beatMs, "Announcing runs", () => this.announce()),
      ),
    );
    lifetime.every(dayMs / 24, "Trimming the delivery log", async () => {
      const where = { createdAt: { lt: new Date(Date.now() - keptMs) } };
      await db.delivery.deleteMany({ where });
      await db.announcement.deleteMany({ where });
    });
  }

  async announce(): Promise<void> {
    const { db, log } = this.core;
    const since = new Date(Date.now() - freshMs);
    const pending = await db.$queryRaw<PendingEvent[]>`
      SELECT * FROM (
        SELECT 'run:' || id AS key, id AS "runId", 0 AS "firingId", "projectId", "finishedAt" AS at
        FROM "Run" WHERE "finishedAt" > ${since}
        UNION ALL
        SELECT 'firing:' || f.id, NULL, f.id, s."projectId", f."createdAt"
        FROM "Firing" f JOIN "Schedule" s ON s.id = f."scheduleId"
        WHERE f.outcome IN ('skipped', 'missed', 'refused') AND f."createdAt" > ${since}
      ) e
      WHERE "projectId" IN (SELECT id FROM "Project")
        AND EXISTS (SELECT FROM "Channel" c WHERE c."projectId" = e."projectId" AND c."createdAt" <= e.at)
        AND NOT EXISTS (SELECT FROM "Announcement" a WHERE a.key = e.key)
      ORDER BY at, "firingId" LIMIT ${atOnce}`;
    for (const one of pending) {
      await (one.runId ? runEvent(db, one.runId) : firingEvent(db, one.firingId))
        .then((event) => this.enqueue(one, event))
        .catch((error: unknown) => log.error({ err: error, key: one.key }, "An event could not be notified"));
    }
    if (pending.length > 0) this.deliveries.wake();
  }

  private async enqueue(
    { key, projectId, at }: PendingEvent,
    event: ProjectEvent | undefined,
  ): Promise<void> {
    const link = event && (await linkTo(this.core, event.path));
    await this.core.db.$transaction(async (tx) => {
      const { count } = await tx.announcement.createMany({ data: { key }, skipDuplicates: true });
      if (count === 0 || !event) return;
      const where = { projectId, enabled: true, createdAt: { lte: at } };
      for (const channel of await tx.channel.findMany({ where, orderBy: { id: "asc" } })) {
        const { when, scheduledOnly } = channelSettingsSchema.parse(channel);
        if (event.wanted[when] && (event.scheduled || !scheduledOnly))
          await this.deliveries.add(tx, channel, { ...event.notice, link });
      }
    });
  }
}
