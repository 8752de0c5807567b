import { message } from "@tapproof/messages";
import { InputError } from "@tapproof/runner";
import type { Sql } from "../database/connection.ts";
import { migrations } from "../database/generated/migrations.ts";
import { applyMigrations } from "../database/migrate.ts";
import { imageName } from "../images/images.ts";
import type { ImageStore } from "../images/store.ts";
import { readArchive } from "./archive.ts";
import { ownSchema, quoted, readTables, type Table } from "./catalogue.ts";
import type { Manifest } from "./manifest.ts";
import { keyFile } from "./secret-key.ts";
import { imagesAtOnce } from "./write-backup.ts";

/**
 * Fills an empty database from a backup, and answers with the backup's key. The tables are made by our own
 * migrations, as they stood when the backup was made: nothing in the archive is run as SQL.
 */
export async function load(
  sql: Sql,
  {
    file,
    manifest,
    store,
    signal,
  }: { file: string; manifest: Manifest; store: ImageStore; signal?: AbortSignal },
): Promise<string | undefined> {
  await applyMigrations(
    sql,
    migrations.filter(({ name }) => manifest.migrations.includes(name)),
  );
  const tables = await readTables(sql);
  const inserts = new Map(manifest.tables.map((saved) => [saved.name, insertInto(saved, tables)]));
  // The tables come in no useful order, and only a superuser may switch the checks off.
  const { rows: links } = await sql(`
    SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS cut,
      format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS mend
    FROM pg_constraint WHERE contype = 'f' AND connamespace = ${ownSchema}`);
  for (const { cut } of links) await sql(String(cut));
  // A migration may have put rows in, which the backup has too.
  await sql(`TRUNCATE ${tables.map(({ name }) => quoted(name))}`);

  let key: string | undefined;
  const images: [string, Buffer][] = [];
  const storeImages = () => Promise.all(images.splice(0).map((image) => store.write(...image)));
  for await (const { name, content } of readArchive(file)) {
    signal?.throwIfAborted();
    const [folder, within = ""] = name.split("/");
    const insert = folder === "tables" && inserts.get(within);
    if (insert) await sql(insert, [content.toString()]);
    if (name === keyFile) key = content.toString();
    if (folder === "images" && imageName.test(within) && images.push([within, content]) >= imagesAtOnce) {
      await storeImages();
    }
  }
  await storeImages();

  for (const { mend } of links) await sql(String(mend));
  for (const { name, value } of manifest.sequences) {
    await sql("SELECT setval(to_regclass($1), $2::text::bigint)", [quoted(name), value]);
  }
  await applyMigrations(sql, migrations);
  await sql(`ANALYZE ${(await readTables(sql)).map(({ name }) => quoted(name))}`);
  return key;
}

function insertInto(saved: Manifest["tables"][number], tables: Table[]): string {
  const columns = tables.find(({ name }) => name === saved.name)?.columns;
  const values = saved.columns.map((name, index) => {
    const type = columns?.find((column) => column.name === name)?.type;
    if (type) return `(saved->>${index})::${type}`;
    throw new InputError(message("restore.unknown-column", { table: saved.name, column: name }));
  });
  return `INSERT INTO ${quoted(saved.name)} (${saved.columns.map(quoted)}) OVERRIDING SYSTEM VALUE
    SELECT ${values} FROM jsonb_array_elements($1::text::jsonb) saved`;
}
