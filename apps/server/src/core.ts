import { randomUUID } from "node:crypto";
import type { FastifyBaseLogger } from "fastify";
import type PgBoss from "pg-boss";
import { Bus } from "./database/bus.ts";
import type { Db } from "./database/connection.ts";
import { startJobs } from "./database/jobs.ts";
import { type Database, openDatabase } from "./database/open.ts";
import { afterRecovery } from "./database/recovery.ts";
import type { Lifetime } from "./lifetime.ts";
import { type ServerOptions, type Times, timesOf } from "./options.ts";
import { Workers } from "./workers/workers.ts";

const checkpointMs = 60_000;

/** The database, bus, job queue and worker threads, which every service uses. */
export interface Core {
  serverId: string;
  options: ServerOptions;
  times: Times;
  log: FastifyBaseLogger;
  lifetime: Lifetime;
  database: Database;
  db: Db;
  bus: Bus;
  jobs: PgBoss;
  workers: Workers;
}

export async function openCore(
  options: ServerOptions,
  log: FastifyBaseLogger,
  lifetime: Lifetime,
): Promise<Core> {
  const serverId = randomUUID();
  const times = timesOf(options);
  const database = await afterRecovery(() => openDatabase(options), log, options.signal);
  lifetime.onStop(() => database.close());
  // The embedded database makes none by itself, so its log would grow until the server stops.
  if (database.embedded) lifetime.every(checkpointMs, "A checkpoint", () => database.sql("CHECKPOINT"));
  const bus = new Bus(database, serverId, log);
  await bus.start();
  const jobs = await startJobs(database, log);
  lifetime.onStop(() => jobs.stop({ graceful: false, close: false }));
  const workers = new Workers(lifetime);
  return { serverId, options, times, log, lifetime, database, db: database.db, bus, jobs, workers };
}
