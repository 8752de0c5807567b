import { message } from "@tapproof/messages";
import { InputError } from "@tapproof/runner";
import type { Connection, Sql } from "./connection.ts";
import { migrations } from "./generated/migrations.ts";

/** Applies what is missing, all or nothing. */
export function migrate(connection: Connection): Promise<void> {
  return connection.transaction((sql) => applyMigrations(sql, migrations));
}

/** Makes servers that start together migrate in turn. The lock holds until the transaction ends. */
export async function lockMigrations(sql: Sql): Promise<void> {
  await sql("SELECT pg_advisory_xact_lock(hashtext('tapproof migrations'))");
}

export async function applyMigrations(sql: Sql, wanted: typeof migrations): Promise<void> {
  await lockMigrations(sql);
  await sql("CREATE TABLE IF NOT EXISTS _migrations (name text PRIMARY KEY)");
  const applied = (await sql("SELECT name FROM _migrations")).rows.map(({ name }) => name);
  if (applied.some((name) => !migrations.some((known) => known.name === name))) {
    throw new InputError(message("database.later-release"));
  }
  for (const migration of wanted.filter(({ name }) => !applied.includes(name))) {
    await sql(migration.sql);
    await sql("INSERT INTO _migrations VALUES ($1)", [migration.name]);
  }
}
