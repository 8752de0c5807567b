import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Writable } from "node:stream";
import { urlOf } from "@tapproof/api/client";
import type { Message } from "@tapproof/messages";
import { InputError } from "@tapproof/runner";
import {
  type BackupContents,
  backUp,
  backupName,
  findRunningServer,
  restore,
  saveBackup,
} from "@tapproof/server";
import { unlessInterrupted } from "./mistakes.ts";
import { ServerClient } from "./remote/client.ts";
import { Terminal } from "./report/terminal.ts";
import { readPath } from "./run-flags.ts";
import { t } from "./strings.ts";

export interface BackupFlags {
  data?: string;
  server?: string;
  images: boolean;
}

export interface RestoreFlags {
  data?: string;
  replace?: boolean;
}

const terminal = new Terminal(process.stderr);

function placeOf({ data = ".tapproof" }: { data?: string }): { dataDir: string; env: NodeJS.ProcessEnv } {
  return { dataDir: resolve(readPath("--data", data)), env: process.env };
}

function summary({ manifest, images }: BackupContents): Message {
  return t.backupContents(
    manifest.tables.length,
    manifest.withImages ? images : undefined,
    manifest.createdAt,
  );
}

function fileFor(given: string): string {
  if (/[\\/]$/.test(given) || (existsSync(given) && statSync(given).isDirectory()))
    return join(given, backupName());
  if (!existsSync(given) || /\.(tar\.gz|tgz)$/i.test(given)) return given;
  throw new InputError(t.backupExists(given));
}

/** The file's name goes to standard output, for a script. */
export function backup(given = ".", flags: BackupFlags, signal: AbortSignal): Promise<void> {
  return unlessInterrupted(signal, t.backupInterrupted, async () => {
    if (flags.server !== undefined && flags.data !== undefined) {
      throw new InputError(t.dataAndServer);
    }
    const file = fileFor(readPath("FILE", given));
    const place = placeOf(flags);
    const holder = flags.server === undefined ? await findRunningServer(place) : undefined;
    const client =
      flags.server === undefined
        ? holder && new ServerClient(holder.url, holder.token)
        : ServerClient.at(flags.server, process.env);
    const contents = await saveBackup(file, (destination: Writable) =>
      client
        ? client.download(urlOf("/api/backup", { query: { images: `${flags.images}` } }), destination, signal)
        : backUp(place, destination, flags.images, signal),
    );
    terminal.line(t.backedUp(summary(contents)));
    const { key } = contents.manifest;
    if (key?.included) terminal.line(t.keyIncluded);
    else if (key) terminal.line(t.keyLeftOut);
    else terminal.line(t.noKey);
    new Terminal(process.stdout).line(file);
  });
}

export function restoreFrom(file: string, flags: RestoreFlags, signal: AbortSignal): Promise<void> {
  return unlessInterrupted(signal, t.backupInterrupted, async () => {
    const restored = await restore(readPath("FILE", file), placeOf(flags), {
      replace: flags.replace,
      signal,
    });
    terminal.line(t.restored(summary(restored)));
    if (restored.setAside) terminal.line(t.setAside(restored.setAside));
  });
}
