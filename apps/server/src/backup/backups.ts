import { PassThrough, type Readable, type Writable } from "node:stream";
import { message, Refusal } from "@tapproof/messages";
import type { Core } from "../core.ts";
import type { ImageStore } from "../images/store.ts";
import { writeBackup } from "./write-backup.ts";

/** Each backup holds a connection, or a copy of the embedded database. */
const mostAtOnce = 2;

/** Backups of the running server. */
export class Backups {
  private readonly stopping = new AbortController();
  private readonly underWay = new Set<Promise<void>>();

  constructor(
    private readonly core: Core,
    private readonly store: ImageStore,
  ) {
    core.lifetime.onStop(() => {
      this.stopping.abort();
      return Promise.allSettled(this.underWay);
    });
  }

  write(destination: Writable, withImages: boolean, signal = this.stopping.signal): Promise<void> {
    if (this.underWay.size >= mostAtOnce) {
      throw new Refusal("too-many", message("backup.too-many", { most: mostAtOnce }));
    }
    const { options: storage, database } = this.core;
    const source = { storage, database, store: withImages ? this.store : undefined };
    const done = writeBackup(source, destination, signal).finally(() => this.underWay.delete(done));
    this.underWay.add(done);
    return done;
  }

  /** A failure breaks the stream, so whoever reads it cannot take a part for the whole. */
  stream(withImages: boolean): Readable {
    const stream = new PassThrough();
    this.write(stream, withImages).catch((error: unknown) =>
      this.core.log.warn({ err: error }, "A backup was not sent whole"),
    );
    return stream;
  }
}
