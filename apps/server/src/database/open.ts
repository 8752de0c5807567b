import { makeFolder, unwritable } from "@tapproof/runner";
import type { ServerOptions } from "../options.ts";
import type { Connection, Db } from "./connection.ts";
import { PrismaClient } from "./generated/client.ts";
import { migrate } from "./migrate.ts";

export interface Database extends Connection {
  db: Db;
  embedded: boolean;
}

type Place = Pick<ServerOptions, "dataDir" | "env">;

/** PostgreSQL if `DATABASE_URL` is set, else the embedded database. */
export async function connect({ dataDir, env }: Place): Promise<Connection & { embedded: boolean }> {
  const url = env.DATABASE_URL?.trim();
  const connection = url
    ? await (await import("./postgres.ts")).connectPostgres(url)
    : await (await import("./embedded.ts")).connectEmbedded(dataDir);
  return { ...connection, embedded: !url };
}

/** It is up to date when this answers. */
export async function openDatabase(place: Place): Promise<Database> {
  await makeFolder(place.dataDir, 0o700).catch(unwritable(place.dataDir));
  const connection = await connect(place);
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
