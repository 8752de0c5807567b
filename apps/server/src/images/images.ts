import { createHash } from "node:crypto";
import type { Core } from "../core.ts";
import type { ImageStore } from "./store.ts";

export const imageName = /^[0-9a-f]{64}\.jpg$/;

/** An image's `usedAt` is at most this much older than its last use. */
export const usedAtLagMs = 10 * 60_000;

const mostRemembered = 20_000;

/** Frames, by the hash of their content. */
export class Images {
  /** Cases see the same screens again and again, and those need not be stored each time. */
  private readonly recent = new Map<string, Promise<void>>();
  private recentSince = Date.now();

  constructor(
    private readonly core: Core,
    readonly store: ImageStore,
  ) {}

  /** Answers with the image's name. */
  async put(image: Uint8Array): Promise<string> {
    if (Date.now() - this.recentSince > usedAtLagMs || this.recent.size >= mostRemembered) {
      this.recent.clear();
      this.recentSince = Date.now();
    }
    const name = `${createHash("sha256").update(image).digest("hex")}.jpg`;
    const stored = this.recent.get(name) ?? this.keep(name, image);
    this.recent.set(name, stored);
    await stored;
    return name;
  }

  get(name: string): Promise<Buffer | undefined> {
    return this.store.read(name);
  }

  /**
   * Deletes those of `names` that have not been used since `time`, and answers with how many. Their rows stay
   * locked until the bytes are gone, so a case that stores one of them meanwhile waits, and then writes it anew.
   */
  async removeUnusedSince(time: Date, names: string[]): Promise<number> {
    return this.core.db.$transaction(async (tx) => {
      const gone = await tx.$queryRaw<{ name: string }[]>`
        DELETE FROM "Image" WHERE name = ANY(${names}::text[]) AND "usedAt" < ${time.toISOString()}::text::timestamptz
        RETURNING name`;
      const outcomes = await Promise.allSettled(gone.map(({ name }) => this.store.remove(name)));
      for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
      return gone.length;
    });
  }

  /** The row is written first, since it keeps retention from deleting the bytes. */
  private async keep(name: string, image: Uint8Array): Promise<void> {
    try {
      await this.core.database.sql(
        `INSERT INTO "Image" (name, bytes, "usedAt") VALUES ($1, $2, now())
         ON CONFLICT (name) DO UPDATE SET "usedAt" = now()`,
        [name, image.length],
      );
      await this.store.write(name, image);
    } catch (error) {
      this.recent.delete(name);
      throw error;
    }
  }
}
