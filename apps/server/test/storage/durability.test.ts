import { once } from "node:events";
import fs from "node:fs";
import { cp } from "node:fs/promises";
import { createServer } from "node:net";
import { join } from "node:path";
import { makeStorage } from "@tapproof/testkit/server/harness";
import { expect, onTestFinished, test, vi } from "vitest";
import { connectEmbedded } from "../../src/database/embedded.ts";
import { createApp } from "../../src/http/app.ts";
import { startServer } from "../../src/index.ts";

async function storage() {
  const { dataDir, remove } = await makeStorage({ embedded: true });
  onTestFinished(remove);
  return dataDir;
}

test("the embedded database syncs its log at each commit, and its files and folders at a checkpoint and in recovery", async () => {
  const synced = [];
  const { fsyncSync } = fs;
  const spy = vi.spyOn(fs, "fsyncSync").mockImplementation((descriptor) => {
    synced.push(fs.fstatSync(descriptor).ino);
    fsyncSync(descriptor);
  });
  onTestFinished(() => spy.mockRestore());
  const syncsOf = (dataDir, path) => {
    const { ino } = fs.statSync(join(dataDir, "database", path));
    return synced.filter((other) => other === ino).length;
  };

  const [dataDir, crashed] = [await storage(), await storage()];
  const { sql, close } = await connectEmbedded(dataDir);
  const pathOf = async (what) => (await sql(`SELECT ${what} AS path`)).rows[0].path;
  await sql("CREATE TABLE notes (n int)");
  const log = await pathOf("'pg_wal/' || pg_walfile_name(pg_current_wal_lsn())");
  const table = await pathOf("pg_relation_filepath('notes')");

  synced.length = 0;
  for (let n = 1; n <= 20; n++) {
    await sql("INSERT INTO notes VALUES ($1)", [n]);
    expect(syncsOf(dataDir, log)).toBe(n);
  }
  await sql("SELECT * FROM notes");
  expect(synced).toHaveLength(20);

  // A copy of a database that is open is what kill -9 leaves.
  fs.rmSync(join(crashed, "database"), { recursive: true });
  await cp(join(dataDir, "database"), join(crashed, "database"), { recursive: true });
  await sql("CHECKPOINT");
  for (const path of [table, "global/pg_control", "pg_xact"])
    expect(syncsOf(dataDir, path)).toBeGreaterThan(0);
  await close();

  const recovered = await connectEmbedded(crashed);
  for (const path of [table, log, "pg_wal", "base"]) expect(syncsOf(crashed, path)).toBeGreaterThan(0);
  expect((await recovered.sql("SELECT * FROM notes")).rows).toHaveLength(20);
  await recovered.close();
});

test("a start that is held up for an hour still ends well", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const app = await createApp({ host: "", port: 0, dataDir: "", env: {} });
  app.register(async () => void (await vi.advanceTimersByTimeAsync(3_600_000)));
  await expect(app.ready()).resolves.toBeDefined();
  await app.close();
});

test("a server waits for a PostgreSQL that is recovering, until it is told to stop", async () => {
  const stop = new AbortController();
  let tries = 0;
  const recovering = createServer((socket) => {
    const fields = Buffer.from("SFATAL\0C57P03\0Mthe database system is starting up\0\0");
    socket.once("data", () => socket.end(Buffer.from([0x45, 0, 0, 0, fields.length + 4, ...fields])));
    if (++tries === 3) stop.abort();
  });
  await once(recovering.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void recovering.close());
  const env = { DATABASE_URL: `postgresql://tapproof@127.0.0.1:${recovering.address().port}/tapproof` };
  await expect(
    startServer({ host: "127.0.0.1", port: 0, dataDir: await storage(), env, signal: stop.signal }),
  ).rejects.toThrow("is not ready: the database system is starting up");
  expect(tries).toBe(3);
});
