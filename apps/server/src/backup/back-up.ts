import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Writable } from "node:stream";
import { message } from "@tapproof/messages";
import { InputError, unwritable } from "@tapproof/runner";
import { lockFolder } from "../database/folder-lock.ts";
import { connect } from "../database/open.ts";
import { openImageStore } from "../images/store.ts";
import { hasTable } from "./catalogue.ts";
import { findHatch, type Hatch } from "./hatch.ts";
import type { Place } from "./place.ts";
import { writeBackup } from "./write-backup.ts";

/** How to reach the server that holds the embedded database of `place`, if one does. */
export async function findHolder({ dataDir, env }: Place): Promise<Hatch | undefined> {
  if (env.DATABASE_URL?.trim()) return undefined;
  if (!existsSync(join(dataDir, "database"))) {
    throw new InputError(message("backup.no-database", { folder: dataDir }));
  }
  // A killed server leaves its hatch's file behind, so the lock is what tells.
  const unlock = await lockFolder(dataDir).catch((error: unknown) =>
    error instanceof InputError ? undefined : unwritable(dataDir)(error),
  );
  if (unlock) return unlock().then(() => undefined);
  const hatch = await findHatch(dataDir);
  if (hatch) return hatch;
  throw new InputError(message("backup.server-busy", { folder: dataDir }));
}

/** It migrates nothing, so a new release can back up before it is first started. */
export async function backUp(
  place: Place,
  destination: Writable,
  withImages: boolean,
  signal?: AbortSignal,
): Promise<void> {
  const store = withImages ? await openImageStore(place) : undefined;
  const database = await connect(place);
  try {
    if (!(await hasTable(database.sql, "_migrations"))) {
      throw new InputError(message("backup.unused-database"));
    }
    await writeBackup({ place, database, store }, destination, signal);
  } finally {
    await database.close();
  }
}
