import { createHash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { startServer } from "@tapproof/server";
import { migrations } from "@tapproof/server/database";
import pg from "pg";

export { checkBackup } from "@tapproof/server";

export const adminToken = "test-admin-token";

/** A PostgreSQL in which tests may make databases. Without one, they use the embedded database. */
export const postgresUrl = process.env.TAPPROOF_TEST_DATABASE_URL;

const cache = fileURLToPath(new URL("../../../../node_modules/.cache/", import.meta.url));

/** Making an embedded database takes seconds, and copying one does not. */
async function emptyDatabase() {
  const hash = createHash("sha256").update(JSON.stringify(migrations)).digest("hex").slice(0, 12);
  const folder = join(cache, `database-${hash}`);
  if (existsSync(folder)) return folder;
  await mkdir(cache, { recursive: true });
  const dataDir = await mkdtemp(join(cache, "making-"));
  await (await startServer({ host: "127.0.0.1", port: 0, dataDir, env: {} })).stop();
  // Another test file may have got there first.
  await rename(join(dataDir, "database"), folder).catch(() => undefined);
  await rm(dataDir, { recursive: true });
  return folder;
}

async function onPostgres(statement) {
  const client = new pg.Client(postgresUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** A data folder and an empty database. Any number of servers may be started on it in turn. */
export async function makeStorage({ embedded = !postgresUrl } = {}) {
  const dataDir = await mkdtemp(join(tmpdir(), "tapproof-server-"));
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  const env: Record<string, string> = { TAPPROOF_TOKEN: adminToken };
  if (embedded) await cp(await emptyDatabase(), join(dataDir, "database"), { recursive: true });
  else {
    await onPostgres(`CREATE DATABASE ${name}`);
    env.DATABASE_URL = Object.assign(new URL(postgresUrl), { pathname: name }).href;
  }
  const remove = async () => {
    await rm(dataDir, { recursive: true, force: true });
    if (!embedded) await onPostgres(`DROP DATABASE ${name} WITH (FORCE)`);
  };
  return { dataDir, env, remove };
}

/** Calls the API. `call` answers whatever the status; the others throw on a refusal and give the body. */
export function clientOf(url, token = adminToken) {
  const call = async (method, path, body = undefined, headers = {}) => {
    const response = await fetch(url + path, {
      method,
      headers: {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(body !== undefined && { "Content-Type": "application/json" }),
        ...headers,
      },
      body: JSON.stringify(body),
    });
    const json = response.headers.get("Content-Type")?.includes("json");
    return {
      status: response.status,
      headers: response.headers,
      body: await (json ? response.json() : response.text()),
    };
  };
  const verb =
    (method) =>
    async (path, body = undefined) => {
      const answer = await call(method, path, body);
      if (answer.status < 400) return answer.body;
      throw new Error(`${method} ${path}: ${answer.status} ${JSON.stringify(answer.body)}`);
    };
  return {
    call,
    get: verb("GET"),
    post: verb("POST"),
    put: verb("PUT"),
    patch: verb("PATCH"),
    delete: verb("DELETE"),
  };
}

/** A real server on a free port. `stop` removes its storage, unless that was given. */
export async function startTestServer({
  storage = undefined,
  embedded = undefined,
  env = {},
  ...options
} = {}) {
  const used = storage ?? (await makeStorage({ embedded }));
  const log = [];
  const write = (line) => {
    log.push(line);
    if (process.env.TAPPROOF_TEST_LOG) console.error(line);
  };
  const server = await startServer({
    host: "127.0.0.1",
    port: 0,
    dataDir: used.dataDir,
    env: { ...used.env, ...env },
    logTo: { write },
    exampleFile: fileURLToPath(new URL("../../../../examples/src/bundled.ts", import.meta.url)),
    ...options,
    times: { drainMs: 0, watchMs: 0, ...options.times },
  });
  const stop = async () => {
    await server.stop();
    if (!storage) await used.remove();
  };
  return { ...server, ...clientOf(server.url), db: server.services.core.db, storage: used, log, stop };
}
