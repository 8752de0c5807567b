import { existsSync } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { type Message, message } from "@tapproof/messages";
import { InputError, makeFolder, moveFile, unwritable } from "@tapproof/runner";
import type { Sql } from "../database/connection.ts";
import { lockFolder } from "../database/folder-lock.ts";
import { migrations } from "../database/generated/migrations.ts";
import { lockMigrations } from "../database/migrate.ts";
import { connect } from "../database/open.ts";
import { openImageStore } from "../images/store.ts";
import type { Storage } from "../options.ts";
import { hasTable, notFromExtension, ownSchema, readTables, readTexts } from "./catalogue.ts";
import { load } from "./load.ts";
import { type BackupContents, checkBackup, fromLaterRelease } from "./manifest.ts";
import { fileTime } from "./names.ts";
import { checkKey, installKey } from "./secret-key.ts";

export interface Restored extends BackupContents {
  /** Where the embedded database that was replaced now is. */
  setAside?: string;
}

type Load = (sql: Sql) => Promise<string | undefined>;

/** Either the database becomes the backup's, or it is left as it was. */
export async function restore(
  file: string,
  storage: Storage,
  { replace = false, signal }: { replace?: boolean; signal?: AbortSignal } = {},
): Promise<Restored> {
  const contents = await checkBackup(file);
  const { manifest } = contents;
  if (manifest.migrations.some((name) => !migrations.some((known) => known.name === name))) {
    throw fromLaterRelease(file, manifest.release);
  }
  await checkKey(manifest, storage);
  await makeFolder(storage.dataDir, 0o700).catch(unwritable(storage.dataDir));
  const store = await openImageStore(storage);
  const fill: Load = (sql) => load(sql, { file, manifest, store, signal });
  if (!storage.env.DATABASE_URL?.trim())
    return { ...contents, setAside: await intoEmbedded(storage, replace, fill) };
  await intoPostgres(storage, replace, fill);
  return contents;
}

function notEmpty(what: Message): InputError {
  return new InputError(message("restore.not-empty", { what }));
}

/** The new database is built in another folder. The old one is never opened, so it may be damaged. */
async function intoEmbedded(storage: Storage, replace: boolean, fill: Load): Promise<string | undefined> {
  const { dataDir } = storage;
  const unlock = await lockFolder(dataDir);
  const folder = join(dataDir, "database");
  const draft = join(dataDir, "restoring");
  try {
    const setAside = existsSync(folder) ? `${folder}.replaced-${fileTime()}` : undefined;
    if (setAside && !replace) throw notEmpty(message("restore.folder-has-database", { folder: dataDir }));
    await rm(draft, { recursive: true, force: true });
    await mkdir(draft);
    const database = await connect({ dataDir: draft, env: {} });
    const key = await database.transaction(fill).finally(database.close);
    if (key) await installKey(key, storage);
    if (setAside) await moveFile(folder, setAside);
    await moveFile(join(draft, "database"), folder);
    return setAside;
  } finally {
    await rm(draft, { recursive: true, force: true }).finally(unlock);
  }
}

async function intoPostgres(storage: Storage, replace: boolean, fill: Load): Promise<void> {
  const database = await connect(storage);
  try {
    await database.transaction(async (sql) => {
      // The images are stored before it commits, however long that takes.
      await sql("SET LOCAL idle_in_transaction_session_timeout = 0");
      if ((await readTables(sql)).length > 0) await clear(sql, replace);
      const key = await fill(sql);
      if (key) await installKey(key, storage);
    });
  } finally {
    await database.close();
  }
}

async function clear(sql: Sql, replace: boolean): Promise<void> {
  if (!(await hasTable(sql, "_migrations"))) {
    throw new InputError(message("restore.foreign-tables"));
  }
  if (!replace) throw notEmpty(message("restore.database-has-tables"));
  await lockMigrations(sql);
  if ((await sql('SELECT FROM "Server" WHERE "expiresAt" > now()')).rows.length > 0) {
    throw new InputError(message("restore.database-in-use"));
  }
  const drops = await readTexts(
    sql,
    `SELECT format('DROP TABLE IF EXISTS %I CASCADE', relname) FROM pg_class c
     WHERE relnamespace = ${ownSchema} AND relkind = 'r' AND ${notFromExtension("c.oid")}
     UNION ALL SELECT format('DROP TYPE IF EXISTS %I CASCADE', typname) FROM pg_type t
     WHERE typnamespace = ${ownSchema} AND typtype = 'e' AND ${notFromExtension("t.oid")}`,
  );
  // The queued jobs were about the rows that are going.
  await sql([...drops, "DROP SCHEMA IF EXISTS pgboss CASCADE"].join(";"));
}
