import { once } from "node:events";
import { readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { message, Refusal } from "@tapproof/messages";
import { replaceFile } from "@tapproof/runner";
import { z } from "zod";
import type { Core } from "../core.ts";
import { bodyOf, statusOf } from "../http/errors.ts";
import { hashToken, newToken } from "../tokens.ts";
import type { Backups } from "./backups.ts";

const endpointSchema = z.object({ url: z.string(), token: z.string() });
export type LocalEndpoint = z.infer<typeof endpointSchema>;

const endpointFile = "backup-hatch.json";

/**
 * Only the server may open its embedded database, so `tapproof backup` asks it, on a loopback port that gives
 * backups and nothing else. The token is in the data folder: whoever can read that has the data already.
 */
export async function serveLocalEndpoint(
  { database, options, lifetime }: Core,
  backups: Backups,
): Promise<void> {
  if (!database.embedded) return;
  const token = newToken("tph");
  const server = createServer(async (request, response) => {
    try {
      if (hashToken(request.headers.authorization ?? "") !== hashToken(`Bearer ${token}`)) {
        throw new Refusal("unauthenticated", message("backup.wrong-token"));
      }
      await pipeline(backups.stream(!request.url?.endsWith("images=false")), response);
    } catch (error) {
      if (error instanceof Refusal) response.writeHead(statusOf(error)).end(JSON.stringify(bodyOf(error)));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const file = join(options.dataDir, endpointFile);
  lifetime.onStop(() => {
    server.close().closeAllConnections();
    return rm(file, { force: true });
  });
  const endpoint: LocalEndpoint = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    token,
  };
  await replaceFile(file, JSON.stringify(endpoint), 0o600);
}

export async function readLocalEndpoint(dataDir: string): Promise<LocalEndpoint | undefined> {
  return readFile(join(dataDir, endpointFile), "utf8")
    .then((text) => endpointSchema.parse(JSON.parse(text)))
    .catch(() => undefined);
}
