import { randomUUID } from "node:crypto";
import type { Page, PageQuery } from "@tapproof/api/basics";
import { channelKindSchema, type Delivery, type Notice, noticeSchema } from "@tapproof/api/notifications";
import { type Message, message, messageSchema, notFound, say } from "@tapproof/messages";
import type { Core } from "../core.ts";
import type { Tx } from "../database/connection.ts";
import { type Channel, Prisma, type Delivery as Row } from "../database/generated/client.ts";
import { storableJson, storableText } from "../database/storable.ts";
import { numberCursor, toPage } from "../paging.ts";
import { kinds } from "./kinds.ts";
import { type SendParts, send } from "./send.ts";

const queue = "deliveries";
const mostAttempts = 8;
const atOnce = 20;

function storedProblem(problem: Message | undefined) {
  if (!problem) return { problem: null, problemMessage: Prisma.DbNull };
  return { problem: storableText(say(problem, "en"), 500), problemMessage: storableJson(problem) };
}

function show({ channel, ...row }: Row & { channel: Channel }): Delivery {
  const times = { dueAt: row.dueAt.toISOString(), createdAt: row.createdAt.toISOString() };
  return {
    ...row,
    ...times,
    problemMessage: messageSchema.safeParse(row.problemMessage).data,
    channelName: channel.name,
    notice: noticeSchema.parse(row.notice),
  };
}

/**
 * Sends messages, and logs what came of each. The log is what lasts. An attempt that is due becomes a job with an
 * id from the log, so one server takes it, and a queue that was lost in a restore fills again by itself.
 */
export class Deliveries {
  /** Looks for what is due now. */
  readonly wake: () => void;

  private constructor(
    private readonly core: Core,
    private readonly parts: SendParts,
  ) {
    this.wake = core.lifetime.every(core.times.beatMs, "Sending notifications", () => this.sendDue());
  }

  static async start(core: Core, parts: SendParts): Promise<Deliveries> {
    // pg-boss retries a job whose server died. A rejection is retried by `attempt`, since the service may set the delay.
    await core.jobs.createQueue(queue, { name: queue, expireInSeconds: 60, retryLimit: 100, retryDelay: 10 });
    return new Deliveries(core, parts);
  }

  /** Queues a message for the next time that the channel's rate limit allows. */
  async add(tx: Tx, { id, kind }: Channel, notice: Notice): Promise<void> {
    const { gapMs } = kinds[channelKindSchema.parse(kind)];
    // The empty change locks the channel, so that two servers do not hand out the same turn.
    const { readyAt } = await tx.channel.update({ where: { id }, data: { kind } });
    const dueAt = new Date(Math.max(readyAt.getTime(), Date.now()));
    await tx.channel.update({ where: { id }, data: { readyAt: new Date(dueAt.getTime() + gapMs) } });
    await tx.delivery.create({ data: { channelId: id, notice: storableJson(notice), dueAt } });
  }

  /** Makes one attempt at once, for a caller who waits for the outcome. */
  async sendNow(channel: Channel, notice: Notice): Promise<Delivery> {
    const data = { channelId: channel.id, notice: storableJson(notice), status: "failed" as const };
    const row = await this.core.db.delivery.create({ data });
    return this.attempt(row, channel, 1);
  }

  async resend(id: number): Promise<Delivery> {
    const row =
      (await this.core.db.delivery.findUnique({ where: { id }, include: { channel: true } })) ??
      notFound("delivery");
    return this.attempt(row, row.channel, row.status === "pending" ? mostAttempts : 1);
  }

  async list(projectId: string, { limit, cursor }: PageQuery): Promise<Page<Delivery>> {
    const rows = await this.core.db.delivery.findMany({
      where: { channel: { projectId }, id: { lt: numberCursor(cursor) } },
      include: { channel: true },
      orderBy: { id: "desc" },
      take: limit + 1,
    });
    return toPage(rows, limit, "id", show);
  }

  private async sendDue(): Promise<void> {
    const { db, jobs } = this.core;
    const due = await db.delivery.findMany({
      where: { status: "pending", dueAt: { lte: new Date() } },
      select: { jobId: true },
      orderBy: { dueAt: "asc" },
      take: 10 * atOnce,
    });
    if (due.length === 0) return;
    await jobs.insert(due.map(({ jobId }) => ({ id: jobId, name: queue })));
    const taken = await jobs.fetch(queue, { batchSize: atOnce });
    await Promise.all(taken.map(({ id }) => this.work(id)));
    if (taken.length === atOnce) this.wake();
  }

  private async work(jobId: string): Promise<void> {
    const { db, jobs, log } = this.core;
    try {
      const row = await db.delivery.findUnique({ where: { jobId }, include: { channel: true } });
      if (row?.channel.enabled) await this.attempt(row, row.channel, mostAttempts);
      else
        await db.delivery.updateMany({
          where: { jobId },
          data: { status: "failed", ...storedProblem(message("delivery.channel-off")) },
        });
      await jobs.complete(queue, jobId);
    } catch (error) {
      // The job expires, and is then taken again.
      log.error({ err: error }, "A notification could not be handled");
    }
  }

  private async attempt(row: Row, channel: Channel, most: number): Promise<Delivery> {
    const { db, times } = this.core;
    const rejection = await send(row, channel, this.parts);
    const attempts = row.attempts + 1;
    const askedMs = rejection?.againInMs;
    const again = askedMs !== undefined && attempts < most;
    // With the default heartbeat, 10 seconds and then three times as long each time: three hours in all.
    const waitMs = again ? Math.max(askedMs, 2 * times.beatMs * 3 ** row.attempts) : 0;
    if (askedMs) {
      const readyAt = new Date(Date.now() + askedMs);
      await db.channel.updateMany({ where: { id: channel.id, readyAt: { lt: readyAt } }, data: { readyAt } });
    }
    const status = again ? "pending" : rejection ? "failed" : "sent";
    const data = {
      status,
      attempts,
      ...storedProblem(rejection?.problem),
      jobId: randomUUID(),
      dueAt: new Date(Date.now() + waitMs),
    } as const;
    const [updated = row] = await db.delivery.updateManyAndReturn({ where: { id: row.id }, data });
    return show({ ...updated, channel });
  }
}
