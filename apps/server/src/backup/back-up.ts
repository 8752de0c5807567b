import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Writable } from "node:stream";
import { message } from "@tapproof/messages";
import { InputError, unwritable } from "@tapproof/runner";
import { lockFolder } from "../database/folder-lock.ts";
import { connect } from "../database/open.ts";
import { openImageStore } from "../images/store.ts";
import type { Storage } from "../options.ts";
import { hasTable } from "./catalogue.ts";
import { type LocalEndpoint, readLocalEndpoint } from "./local-endpoint.ts";
import { writeBackup } from "./write-backup.ts";

/** How to reach the server that holds the embedded database of `storage`, if one does. */
export async function findRunningServer({ dataDir, env }: Storage): Promise<LocalEndpoint | undefined> {
  if (env.DATABASE_URL?.trim()) return undefined;
  if (!existsSync(join(dataDir, "database"))) {
    throw new InputError(message("backup.no-database", { folder: dataDir }));
  }
  // A killed server leaves its endpoint's file behind, so the lock is what tells.
  const unlock = await lockFolder(dataDir).catch((error: unknown) =>
    error instanceof InputError ? undefined : unwritable(dataDir)(error),
  );
  if (unlock) return unlock().then(() => undefined);
  const endpoint = await readLocalEndpoint(dataDir);
  if (endpoint) return endpoint;
  throw new InputError(message("backup.server-busy", { folder: dataDir }));
}

/** Backs up without a running server. It migrates nothing, so a new release can back up before its first start. */
export async function backUp(
  storage: Storage,
  destination: Writable,
  withImages: boolean,
  signal?: AbortSignal,
): Promise<void> {
  const store = withImages ? await openImageStore(storage) : undefined;
  const database = await connect(storage);
  try {
    if (!(await hasTable(database.sql, "_migrations"))) {
      throw new InputError(message("backup.unused-database"));
    }
    await writeBackup({ storage, database, store }, destination, signal);
  } finally {
    await database.close();
  }
}
