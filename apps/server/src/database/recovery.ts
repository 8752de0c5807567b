import { setTimeout as pause } from "node:timers/promises";
import { message } from "@tapproof/messages";
import { InputError } from "@tapproof/runner";
import type { FastifyBaseLogger } from "fastify";

const againMs = 500;

/** PostgreSQL is there, and takes no connection until it has replayed its log. */
export class Recovering extends InputError {
  constructor(said: string) {
    super(message("database.recovering", { problem: said }));
  }
}

/** Retries `open` while PostgreSQL recovers. There is no time limit, since recovery takes as long as its log needs. */
export async function afterRecovery<T>(
  open: () => Promise<T>,
  log: FastifyBaseLogger,
  signal?: AbortSignal,
): Promise<T> {
  for (let tries = 0; ; tries++) {
    try {
      return await open();
    } catch (error) {
      if (!(error instanceof Recovering) || signal?.aborted) throw error;
      if (tries === 0) log.warn("Waiting for PostgreSQL to recover");
      await pause(againMs);
    }
  }
}
