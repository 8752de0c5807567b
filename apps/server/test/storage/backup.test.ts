import { randomBytes } from "node:crypto";
import { createWriteStream, existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, readFile, rm, stat, utimes, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { counterDevice } from "@tapproof/testkit/devices/counter-device";
import { counterSuite, endOf, eventually, joinDevice } from "@tapproof/testkit/server/devices";
import { postgresUrl, startTestServer } from "@tapproof/testkit/server/harness";
import { listen } from "@tapproof/testkit/server/loopback";
import { addPerson } from "@tapproof/testkit/server/people";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { readArchive, writeArchive } from "../../src/backup/archive.ts";
import { withSnapshot } from "../../src/backup/snapshot.ts";
import { migrations } from "../../src/database/generated/migrations.ts";
import { applyMigrations } from "../../src/database/migrate.ts";
import { connect } from "../../src/database/open.ts";
import { backUp, findRunningServer, restore, saveBackup } from "../../src/index.ts";
import { addBaselines, picturesOf } from "../baselines.ts";
import { embeddedStorage, sharedStorage } from "./set-ups.ts";

const image = randomBytes(5_000);
const awkward = 'a "quote", a \\, a tab\t, a line\n, 中文 😀 and {NULL}';

let folder: string;
let source: Awaited<ReturnType<typeof startTestServer>>;
let original: {
  file: string;
  tables: object;
  image: string;
  sealed: string;
  run: { id: string; number: number };
};

/** Read without the backup's own code. A server's heartbeat changes by itself. */
async function everyTable({ sql }) {
  const names = await sql(
    "SELECT tablename::text FROM pg_tables WHERE schemaname = 'public' AND tablename <> 'Server'",
  );
  const tables = {};
  for (const { tablename } of names.rows) {
    const { rows } = await sql(`SELECT t::text AS line FROM "${tablename}" t`);
    tables[tablename] = rows.map(({ line }) => line).sort();
  }
  return tables;
}

async function tablesIn(place) {
  const database = await connect(place);
  return everyTable(database).finally(database.close);
}

/** A sound archive with the original's entries, as `change` gives them. */
async function rewritten(name, change) {
  const file = join(folder, name);
  const fill = async (add) => {
    for await (const entry of readArchive(original.file))
      await add(entry.name, change(entry) ?? entry.content);
  };
  await writeArchive(createWriteStream(file), fill);
  return file;
}

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), "tapproof-backup-"));
  source = await startTestServer({ storage: await embeddedStorage() });
  const { services, db } = source;
  await addPerson(source, "tester");
  const phone = await joinDevice(source, "phone", {
    device: counterDevice(),
    pools: [awkward.slice(0, 9), "b,c"],
  });
  const suite = await source.post("/api/suites", counterSuite(2));
  const run = await endOf(
    source,
    (await source.post("/api/runs", { suiteId: suite.id, device: "phone" })).id,
  );
  await addBaselines(source, suite.id, run.id);
  await phone.leave();
  await source.delete(`/api/devices/${phone.id}`);
  await services.core.database.sql(
    `INSERT INTO "Setting" SELECT 'many' || n, to_jsonb($1::text), now() FROM generate_series(1, 700) n
     UNION ALL SELECT 'nothing', 'null', now()`,
    [awkward],
  );
  const chat = { name: "Chat", kind: "slack", url: "http://127.0.0.1:9/" };
  const channel = await source.post("/api/projects/default/channels", chat);
  await source.post(`/api/channels/${channel.id}/test`);
  await db.delivery.updateMany({ data: { status: "pending", dueAt: new Date(Date.now() + 3_600_000) } });
  const stored = await services.images.put(image);
  expect(await db.attempt.count({ where: { trace: { not: null } } })).toBe(2);
  await source.get("/api/audit");
  const file = join(folder, "original.tar.gz");
  await saveBackup(file, (destination) => services.backups.write(destination, true));
  const tables = await everyTable(services.core.database);
  original = { file, tables, image: stored, sealed: services.cipher.encrypt("hunter2"), run };
});

afterAll(async () => {
  await source.stop();
  await source.storage.remove();
  await rm(folder, { recursive: true });
});

test("a backup restores whole, by way of PostgreSQL and S3 where there are any", async () => {
  expect((await stat(original.file)).mode & 0o077).toBe(0);
  let file = original.file;
  if (postgresUrl) {
    const shared = await sharedStorage();
    onTestFinished(shared.remove);
    await restore(file, shared);
    expect(await tablesIn(shared)).toEqual(original.tables);
    file = join(folder, "second.tar.gz");
    await saveBackup(file, (destination) => backUp(shared, destination, true));
  }
  const place = {
    dataDir: join(folder, "restored"),
    env: { TAPPROOF_TOKEN: source.storage.env.TAPPROOF_TOKEN },
  };
  await mkdir(join(place.dataDir, "database"), { recursive: true });
  await expect(restore(file, place)).rejects.toThrow(/already has a database.*--replace/s);
  const { setAside } = await restore(file, place, { replace: true });
  expect(existsSync(setAside)).toBe(true);

  const server = await startTestServer({ storage: place });
  onTestFinished(server.stop);
  expect(await everyTable(server.services.core.database)).toMatchObject(original.tables);
  expect(await server.get(`/api/runs/${original.run.id}`)).toEqual(original.run);
  expect(await server.services.images.get(original.image)).toEqual(image);
  expect(await picturesOf(server)).toEqual(await picturesOf(source));
  expect(server.services.cipher.decrypt(original.sealed)).toBe("hunter2");
  const { rows } = await server.services.core.database.sql(`SELECT nextval('"Run_number_seq"')::int AS next`);
  expect(rows).toEqual([{ next: original.run.number + 1 }]);

  // The job queue is not in a backup, and a message that was waiting is sent all the same.
  const { url, requests } = await listen();
  const { id } = await server.db.channel.findFirstOrThrow();
  await server.put(`/api/channels/${id}`, { name: "Chat", kind: "slack", url });
  await server.db.delivery.updateMany({ data: { dueAt: new Date() } });
  server.services.notifications.deliveries.wake();
  await eventually(() => expect(requests).toHaveLength(1));
});

test("a backup is of one moment, while the embedded server goes on writing", async () => {
  const { database } = source.services.core;
  const keys = await withSnapshot(database, true, async ({ rows }) => {
    await source.db.setting.create({ data: { key: "later", value: 1 } });
    await source.db.setting.delete({ where: { key: "many700" } });
    const seen = [];
    for await (const batch of rows("Setting")) seen.push(...batch.map((row) => JSON.parse(row)[0]));
    return seen;
  });
  expect(keys).toContain("many700");
  expect(keys).not.toContain("later");
  // On a slow machine the daily backup may be under way, with cursors of its own.
  await eventually(async () =>
    expect((await database.sql("SELECT name FROM pg_cursors WHERE is_holdable")).rows).toEqual([]),
  );
});

test("a damaged, cut-short, foreign or later archive is refused before anything is written", async () => {
  const whole = await readFile(original.file);
  const plain = gunzipSync(whole);
  const flipped = (bytes, at) => Buffer.from(bytes).fill(bytes[at] ^ 1, at, at + 1);
  const place = { dataDir: join(folder, "untouched"), env: {} };
  const refusal = async (bytes) => {
    await writeFile(join(folder, "bad"), bytes);
    return restore(join(folder, "bad"), place).catch(({ message }) => message);
  };
  for (const bytes of [
    whole.subarray(0, 40),
    whole.subarray(0, whole.length / 2),
    whole.subarray(0, -1),
    flipped(whole, whole.length - 2_000),
    flipped(plain, plain.indexOf("many350")),
    plain.subarray(0, plain.lastIndexOf("checksum")),
  ]) {
    expect(await refusal(bytes)).toContain("damaged or cut short");
  }
  expect(await refusal("<html>Sign in</html>".repeat(100))).toContain("not a Tapproof backup");
  await expect(restore(join(folder, "absent"), place)).rejects.toThrow("cannot be read: no such file");
  const later = await rewritten("later", ({ content }) =>
    String(content).replace('"migrations": [', '$&"future",'),
  );
  await expect(restore(later, place)).rejects.toThrow("a later release");
  await expect(restore(original.file, { ...place, env: { TAPPROOF_SECRET_KEY: "another" } })).rejects.toThrow(
    "is not the key",
  );
  expect(existsSync(place.dataDir)).toBe(false);
  await expect(restore(original.file, source.storage, { replace: true })).rejects.toThrow("already using");
});

test.skipIf(!postgresUrl)(
  "on PostgreSQL, an earlier release's backup is migrated, and a failed restore changes nothing",
  async () => {
    const place = await sharedStorage();
    onTestFinished(place.remove);
    const database = await connect(place);
    onTestFinished(database.close);
    const early = migrations.slice(0, migrations.findIndex(({ sql }) => sql.includes('TABLE "Image"')) + 1);
    await database.transaction((sql) => applyMigrations(sql, early));
    await database.sql(`INSERT INTO "Setting" VALUES ('old', '1', now())`);
    const before = await everyTable(database);
    const file = join(folder, "early.tar.gz");
    await saveBackup(file, (destination) => backUp(place, destination, true));

    await expect(restore(original.file, place)).rejects.toThrow(/not empty.*--replace/s);
    const unloadable = await rewritten("unloadable", ({ name }) =>
      name === "tables/Suite/1.json" ? "[]" : undefined,
    );
    await expect(restore(unloadable, place, { replace: true })).rejects.toThrow("foreign key");
    expect(await everyTable(database)).toEqual(before);

    await restore(file, place, { replace: true });
    const after = await everyTable(database);
    expect(after).toMatchObject({
      Setting: expect.arrayContaining(before.Setting),
      _migrations: original.tables._migrations,
    });
    await database.sql(`INSERT INTO "Server" VALUES ('alive', now(), now() + interval '1 hour')`);
    await expect(restore(file, place, { replace: true })).rejects.toThrow("Stop every server");
  },
);

test("the embedded server gives a backup to whoever can read its folder, and to nobody else", async () => {
  const { url, token } = await findRunningServer(source.storage);
  expect((await fetch(url)).status).toBe(401);
  const answer = await fetch(url, { headers: { Authorization: `Bearer ${token}` } });
  expect(gunzipSync(await answer.arrayBuffer()).includes(image)).toBe(true);
});

test("the embedded server backs itself up daily, keeps five, and points to the last when it is damaged", async () => {
  const { dataDir } = source.storage;
  const backups = join(dataDir, "backups");
  // On a slow machine, the server has made its first by now, or is at it.
  await source.stop();
  source = await startTestServer({ storage: source.storage });
  await rm(backups, { recursive: true, force: true });
  await mkdir(backups);
  for (const name of [
    "mine.tar.gz",
    ...[1, 2, 3, 4, 5].map((day) => `automatic-2001010${day}-000000.tar.gz`),
  ]) {
    await writeFile(join(backups, name), "");
    await utimes(join(backups, name), 0, 0);
  }
  await source.services.automaticBackups.makeIfDue();
  const { backups: made } = await source.get("/api/storage");
  await source.services.automaticBackups.makeIfDue();
  expect((await source.get("/api/storage")).backups).toEqual(made);
  expect(made.map(({ bytes }) => bytes > 0)).toEqual([true, false, false, false, false]);
  expect(await readdir(backups)).toContain("mine.tar.gz");

  await source.stop();
  await writeFile(join(dataDir, "database", "global", "pg_control"), Buffer.alloc(8_192));
  await expect(startTestServer({ storage: source.storage })).rejects.toThrow(
    `tapproof restore "${made[0].file}"`,
  );
});
