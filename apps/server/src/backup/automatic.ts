import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Core } from "../core.ts";
import { listAutomaticBackups } from "../database/automatic-backups.ts";
import { draftSuffix, saveBackup } from "./backup-file.ts";
import type { Backups } from "./backups.ts";
import { fileTime } from "./names.ts";

const lookMs = 60_000;
const retryMs = 3_600_000;
const dayMs = 86_400_000;
const kept = 5;

/** Nobody else backs the embedded database up, so it is done once a day. The images beside it are left out. */
export class AutomaticBackups {
  private readonly stopping = new AbortController();
  private notBefore = 0;

  constructor(
    private readonly core: Core,
    private readonly backups: Backups,
  ) {
    if (!core.database.embedded) return;
    core.lifetime.every(lookMs, "The daily backup", () => this.makeIfDue());
    core.lifetime.onStop(() => this.stopping.abort());
  }

  async makeIfDue(): Promise<void> {
    const { options, db, log } = this.core;
    const earlier = await listAutomaticBackups(options.dataDir);
    const ageMs = Date.now() - (earlier[0] ? Date.parse(earlier[0].createdAt) : 0);
    if (ageMs < dayMs || Date.now() < this.notBefore) return;
    // The snapshot stalls the database, so it waits up to a day for a time when no case runs.
    if (
      ageMs < 2 * dayMs &&
      (await db.attempt.findFirst({ where: { status: "running" }, select: { id: true } }))
    )
      return;

    this.notBefore = Date.now() + retryMs;
    const folder = join(options.dataDir, "backups");
    const file = join(folder, `automatic-${fileTime()}.tar.gz`);
    try {
      await saveBackup(file, (destination) => this.backups.write(destination, false, this.stopping.signal));
    } catch (error) {
      if (this.stopping.signal.aborted) return;
      throw error;
    }
    this.notBefore = 0;
    log.info({ file }, "The database was backed up");
    const drafts = (await readdir(folder)).filter(
      (name) => name.startsWith("automatic-") && name.endsWith(draftSuffix),
    );
    for (const name of drafts) await rm(join(folder, name));
    for (const old of earlier.slice(kept - 1)) await rm(old.file);
  }
}
