import { Socket } from "node:net";
import { PrismaPg } from "@prisma/adapter-pg";
import { message } from "@tapproof/messages";
import { InputError, messageOf } from "@tapproof/runner";
import pg from "pg";
import type { Connection, Sql } from "./connection.ts";
import { Recovering } from "./recovery.ts";

const cannotConnectNow = "57P03";
const relistenMs = 1_000;
const patienceMs = 10_000;

function sqlOn(target: pg.Pool | pg.PoolClient): Sql {
  return async (text, values) => ({
    rows: [await target.query(text, values)].flat().flatMap(({ rows }) => rows),
  });
}

export async function connectPostgres(url: string): Promise<Connection> {
  const sockets = new Set<Socket>();
  const config: pg.PoolConfig = {
    connectionString: url,
    connectionTimeoutMillis: patienceMs,
    keepAlive: true,
    keepAliveInitialDelayMillis: patienceMs,
    stream() {
      const socket = new Socket();
      sockets.add(socket.once("close", () => sockets.delete(socket)));
      return socket;
    },
    // Prisma reads and writes times as UTC. A frozen server must not keep its row locks from the others.
    options: "-c TimeZone=UTC -c idle_in_transaction_session_timeout=60000",
  };
  const pool = new pg.Pool({ ...config, max: 16 });
  const spare = new pg.Pool({ ...config, max: 1, query_timeout: patienceMs });
  // A connection that breaks is dropped from the pool, and whoever was using it is told.
  for (const each of [pool, spare])
    each.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  await pool.query("SELECT 1").catch(async (error: NodeJS.ErrnoException) => {
    await pool.end();
    if (error.code === cannotConnectNow) throw new Recovering(messageOf(error));
    throw new InputError(message("database.unusable", { problem: messageOf(error) || String(error.code) }));
  });

  let listener: pg.Client | undefined;
  let closed = false;
  const listen: NonNullable<Connection["listen"]> = async (channel, heard, afterGap) => {
    const client = new pg.Client(config);
    listener = client;
    const again = (): void => {
      if (!closed) listen(channel, heard, afterGap).then(afterGap, () => {});
    };
    client.on("error", () => {}).on("notification", ({ payload }) => heard(payload ?? ""));
    client.once("end", () => setTimeout(again, relistenMs).unref());
    await client.connect();
    await client.query(`LISTEN ${pg.escapeIdentifier(channel)}`);
  };

  return {
    adapter: new PrismaPg(pool),
    sql: sqlOn(pool),
    promptSql: (text, values) =>
      sqlOn(spare)(text, values).catch((error: unknown) => {
        // After a failover nothing closes the old connections, and whoever waits on one would wait for many minutes.
        if (!(error instanceof pg.DatabaseError)) for (const socket of sockets) socket.destroy();
        throw error;
      }),
    listen,
    async transaction(work) {
      const client = await pool.connect();
      try {
        await client.query("BEGIN");
        const result = await work(sqlOn(client));
        await client.query("COMMIT");
        return result;
      } finally {
        // Ending the connection rolls back whatever was not committed.
        client.release(true);
      }
    },
    async close() {
      closed = true;
      await Promise.all([listener?.end(), pool.end(), spare.end()]);
    },
  };
}
