import { channelSettingsSchema } from "@tapproof/api/notifications";
import type { Core } from "../core.ts";
import { runEnded } from "../runs/topics.ts";
import type { Deliveries } from "./deliveries.ts";
import { type News, newsOfFiring, newsOfRun } from "./news.ts";
import { linkTo } from "./public-url.ts";

const dayMs = 86_400_000;
/** Older news is no longer worth telling. */
const freshMs = 3 * dayMs;
const keptMs = 30 * dayMs;
const atOnce = 100;

interface Untold {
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
export class Announcer {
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
    const untold = await db.$queryRaw<Untold[]>`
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
    for (const event of untold) {
      await (event.runId ? newsOfRun(db, event.runId) : newsOfFiring(db, event.firingId))
        .then((news) => this.tell(event, news))
        .catch((error: unknown) => log.error({ err: error, key: event.key }, "News could not be told"));
    }
    if (untold.length > 0) this.deliveries.wake();
  }

  private async tell({ key, projectId, at }: Untold, news: News | undefined): Promise<void> {
    const link = news && (await linkTo(this.core, news.path));
    await this.core.db.$transaction(async (tx) => {
      const { count } = await tx.announcement.createMany({ data: { key }, skipDuplicates: true });
      if (count === 0 || !news) return;
      const where = { projectId, enabled: true, createdAt: { lte: at } };
      for (const channel of await tx.channel.findMany({ where, orderBy: { id: "asc" } })) {
        const { when, scheduledOnly } = channelSettingsSchema.parse(channel);
        if (news.wanted[when] && (news.scheduled || !scheduledOnly))
          await this.deliveries.add(tx, channel, { ...news.notice, link });
      }
    });
  }
}
