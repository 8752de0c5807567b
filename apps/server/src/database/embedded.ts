import { existsSync } from "node:fs";
import { access, rm } from "node:fs/promises";
import { join } from "node:path";
import { PGlite, type Transaction } from "@electric-sql/pglite";
import { message, reasonOf } from "@tapproof/messages";
import { InputError, moveFile, syncTree } from "@tapproof/runner";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { requireRoom } from "../disk.ts";
import { refuseDamaged } from "./automatic-backups.ts";
import type { Connection, Sql } from "./connection.ts";
import { lockFolder } from "./folder-lock.ts";
import { syncing } from "./syncing.ts";

function sqlOn(target: Pick<Transaction, "query" | "exec">): Sql {
  return async (text, values) =>
    values?.length
      ? target.query(text, values)
      : { rows: (await target.exec(text)).flatMap(({ rows }) => rows) };
}

/** The database is created in another folder and then moved, so that a killed process leaves no half-made one. */
async function create(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  await syncTree(draft);
  await moveFile(draft, folder);
}

/** If PG_VERSION were missing, PGlite would start an empty database over what is left of ours. */
async function open(folder: string): Promise<PGlite> {
  await access(join(folder, "PG_VERSION"));
  return PGlite.create(syncing(folder));
}

/** PostgreSQL aborts when it cannot add to its log, and PGlite never comes back from that. So nothing begins without room. */
function guarded(database: PGlite, dataDir: string): PGlite {
  const ifRoom =
    <Given extends unknown[], Result>(begin: (...given: Given) => Promise<Result>) =>
    async (...given: Given): Promise<Result> => {
      requireRoom(dataDir, "database");
      return begin(...given);
    };
  return Object.assign(database, {
    query: ifRoom(database.query.bind(database)),
    exec: ifRoom(database.exec.bind(database)),
    transaction: ifRoom(database.transaction.bind(database)),
  });
}

export async function connectEmbedded(dataDir: string): Promise<Connection> {
  try {
    requireRoom(dataDir, "database");
  } catch (error) {
    throw new InputError(message("database.no-room", { problem: reasonOf(error) }));
  }
  const unlock = await lockFolder(dataDir);
  try {
    const folder = join(dataDir, "database");
    if (!existsSync(folder)) await create(folder);
    const opened = await open(folder).catch((error: unknown) => refuseDamaged(dataDir, error));
    const database = guarded(opened, dataDir);
    const transaction: Connection["transaction"] = (work) => database.transaction((tx) => work(sqlOn(tx)));
    return {
      adapter: new PrismaPGlite(database),
      // pg-boss sends "BEGIN; …; COMMIT;" and, if that fails, counts on a pool to drop the connection. This is the only
      // one, and without a rollback it would refuse every later query.
      sql: (text, values) =>
        /^\s*BEGIN;/.test(text) ? transaction((sql) => sql(text, values)) : sqlOn(database)(text, values),
      transaction,
      close: () => database.close().finally(unlock),
    };
  } catch (error) {
    await unlock();
    throw error;
  }
}
