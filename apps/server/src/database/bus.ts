import { EventEmitter } from "node:events";
import type { FastifyBaseLogger } from "fastify";
import type { Connection } from "./connection.ts";

/** A named kind of message. Its JSON must stay under 7,900 bytes, or only this server hears it. */
export type Topic<Message> = string & { message?: Message };

/** Published locally after this server's listener reconnects, since it may have missed messages. */
export const gap: Topic<null> = "gap";

const channel = "tapproof";
const mostBytes = 7_999;

/**
 * Tells every server, this one included, what has just happened. A message can be lost, so it only ever speeds
 * up what the database would show anyway.
 */
export class Bus {
  private readonly local = new EventEmitter().setMaxListeners(0);
  private unsent: string[] = [];
  private sending = false;
  private count = 0;

  constructor(
    private readonly connection: Connection,
    private readonly serverId: string,
    private readonly log: FastifyBaseLogger,
  ) {}

  async start(): Promise<void> {
    const heard = (payload: string): void => {
      const [from, , topic, message] = JSON.parse(payload);
      if (from !== this.serverId) this.local.emit(topic, message);
    };
    await this.connection.listen?.(channel, heard, () => this.local.emit(gap, null));
  }

  /** Returns a function that unsubscribes. */
  on<Message>(topic: Topic<Message>, listener: (message: Message) => unknown): () => void {
    const guarded = async (message: Message): Promise<void> => {
      try {
        await listener(message);
      } catch (error) {
        this.log.error({ err: error, topic }, "A message could not be handled");
      }
    };
    this.local.on(topic, guarded);
    return () => void this.local.off(topic, guarded);
  }

  publish<Message>(topic: Topic<Message>, message: Message): void {
    this.local.emit(topic, message);
    if (!this.connection.listen) return;
    // PostgreSQL folds equal messages of one statement into one, so each is numbered.
    const payload = JSON.stringify([this.serverId, this.count++, topic, message]);
    if (Buffer.byteLength(payload) > mostBytes) return;
    this.unsent.push(payload);
    if (!this.sending) void this.send();
  }

  /** One statement at a time, which keeps the order and gathers a busy server's messages into few. */
  private async send(): Promise<void> {
    this.sending = true;
    while (this.unsent.length > 0) {
      const batch = this.unsent.splice(0);
      await this.connection
        .sql("SELECT pg_notify($1, payload) FROM unnest($2::text[]) payload", [channel, batch])
        .catch((error: unknown) => this.log.warn({ err: error }, "Other servers could not be told"));
    }
    this.sending = false;
  }
}
