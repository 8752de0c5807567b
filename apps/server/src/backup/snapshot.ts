import { randomUUID } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import type { Connection, Sql } from "../database/connection.ts";
import { quoted, readTables, readTexts } from "./catalogue.ts";
import type { Manifest } from "./manifest.ts";

/** The database as it was at one moment. Each list can be read once, a batch at a time. */
export interface Snapshot extends Pick<Manifest, "migrations" | "tables" | "sequences"> {
  /** Each row is JSON. */
  rows(table: string): AsyncIterable<string[]>;
  imageNames(): AsyncIterable<string[]>;
}

const batchBytes = 1024 * 1024;
const mostRows = 200;

export async function withSnapshot<T>(
  database: Connection,
  embedded: boolean,
  read: (snapshot: Snapshot) => Promise<T>,
): Promise<T> {
  const prefix = randomUUID().slice(0, 8);
  if (!embedded) {
    return database.transaction(async (sql) => {
      await sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY");
      // The transaction idles while a slow client downloads.
      await sql("SET LOCAL idle_in_transaction_session_timeout = '15min'");
      return read(await declare(sql, sql, prefix, "WITHOUT HOLD"));
    });
  }
  // A transaction stops all else on the embedded database. Held cursors are copied to disk as it commits, so
  // the server goes on while they are read.
  const snapshot = await database.transaction((sql) => declare(sql, database.sql, prefix, "WITH HOLD"));
  try {
    return await read(snapshot);
  } finally {
    const open = `SELECT name FROM pg_cursors WHERE name LIKE '${prefix}%'`;
    for (const name of await readTexts(database.sql, open)) await database.sql(`CLOSE ${quoted(name)}`);
  }
}

async function declare(sql: Sql, fetchWith: Sql, prefix: string, hold: string): Promise<Snapshot> {
  await sql("SET LOCAL DateStyle = ISO");
  const migrations = await readTexts(sql, "SELECT name FROM _migrations ORDER BY name");
  const tables = await readTables(sql);
  const cursorOf = (name: string): string => quoted(`${prefix} ${name}`);
  const cursor = (name: string, query: string) =>
    sql(`DECLARE ${cursorOf(name)} NO SCROLL CURSOR ${hold} FOR ${query}`);
  for (const { name, columns } of tables) {
    const texts = columns.map((column) => `${quoted(column.name)}::text`);
    await cursor(name, `SELECT to_json(ARRAY[${texts}])::text FROM ${quoted(name)}`);
  }
  await cursor("image names", 'SELECT name FROM "Image"');
  const { rows: sequences } = await sql(`
    SELECT sequencename::text AS name, last_value::text AS value FROM pg_sequences
    WHERE schemaname = current_schema() AND last_value IS NOT NULL`);
  return {
    migrations,
    tables: tables.map(({ name, columns }) => ({ name, columns: columns.map((column) => column.name) })),
    sequences: sequences as Manifest["sequences"],
    rows: (table) => batchesOf(fetchWith, cursorOf(table)),
    imageNames: () => batchesOf(fetchWith, cursorOf("image names")),
  };
}

/** Rows run from a few bytes to megabytes, so each batch is sized by the one before. */
async function* batchesOf(sql: Sql, cursor: string): AsyncGenerator<string[]> {
  for (let count = 4; ; ) {
    const rows = await readTexts(sql, `FETCH ${count} FROM ${cursor}`);
    if (rows.length > 0) yield rows;
    if (rows.length < count) return;
    const bytes = rows.reduce((sum, row) => sum + row.length, 0);
    count = Math.min(mostRows, count * 4, Math.ceil((count * batchBytes) / bytes));
    await setImmediate();
  }
}
