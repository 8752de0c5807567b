import { makeFolder, unwritable } from "@tapproof/runner";
import type { Storage } from "../options.ts";
import type { Connection, Db } from "./connection.ts";
import { PrismaClient } from "./generated/client.ts";
import { migrate } from "./migrate.ts";

export interface Database extends Connection {
  db: Db;
  embedded: boolean;
}

/** PostgreSQL if `DATABASE_URL` is set, else the embedded database. */
export async function connect({ dataDir, env }: Storage): Promise<Connection & { embedded: boolean }> {
  const url = env.DATABASE_URL?.trim();
  const connection = url
    ? await (await import("./postgres.ts")).connectPostgres(url)
    : await (await import("./embedded.ts")).connectEmbedded(dataDir);
  return { ...connection, embedded: !url };
}

/** Connects, and applies any missing migrations. */
export async function openDatabase(storage: Storage): Promise<Database> {
  await makeFolder(storage.dataDir, 0o700).catch(unwritable(storage.dataDir));
  const connection = await connect(storage);
  try {
    await migrate(connection);
  } catch (error) {
    await connection.close();
    throw error;
  }
  const transactionOptions = { maxWait: 30_000, timeout: 60_000 };
  const db = new PrismaClient({ adapter: connection.adapter, transactionOptions });
  return { ...connection, db, close: () => db.$disconnect().finally(connection.close) };
}
