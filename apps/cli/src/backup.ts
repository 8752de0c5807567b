import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Writable } from "node:stream";
import { urlOf } from "@tapproof/api/client";
import { InputError } from "@tapproof/runner";
import { type BackupContents, backUp, backupName, findHolder, restore, saveBackup } from "@tapproof/server";
import { exitCodes } from "./exit-codes.ts";
import { refusal } from "./mistakes.ts";
import { ServerClient } from "./remote/client.ts";
import { Terminal } from "./report/terminal.ts";
import { readPath } from "./run-flags.ts";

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

async function reporting(signal: AbortSignal, work: () => Promise<void>): Promise<number> {
  try {
    await work();
    return exitCodes.passed;
  } catch (error) {
    terminal.paragraph(signal.aborted ? "Interrupted. Nothing was changed." : refusal(error).reason);
    return exitCodes.error;
  }
}

function summary({ manifest, images }: BackupContents): string {
  const frames = manifest.withImages
    ? `${images.toLocaleString("en")} image${images === 1 ? "" : "s"}`
    : "no images";
  return `${manifest.tables.length} tables and ${frames}, as of ${manifest.createdAt}`;
}

function fileFor(given: string): string {
  if (/[\\/]$/.test(given) || (existsSync(given) && statSync(given).isDirectory()))
    return join(given, backupName());
  if (!existsSync(given) || /\.(tar\.gz|tgz)$/i.test(given)) return given;
  throw new InputError(
    `${given}: this file is there already.\n  Give a new name. Only a .tar.gz file is replaced.`,
  );
}

/** The file's name goes to standard output, for a script. */
export function backup(given = ".", flags: BackupFlags, signal: AbortSignal): Promise<number> {
  return reporting(signal, async () => {
    if (flags.server !== undefined && flags.data !== undefined) {
      throw new InputError("--data does not go with --server.\n  Leave one of them out.");
    }
    const file = fileFor(readPath("FILE", given));
    const place = placeOf(flags);
    const holder = flags.server === undefined ? await findHolder(place) : undefined;
    const client =
      flags.server === undefined
        ? holder && new ServerClient(holder.url, holder.token)
        : ServerClient.at(flags.server, process.env);
    const contents = await saveBackup(file, (destination: Writable) =>
      client
        ? client.download(urlOf("/api/backup", { query: { images: `${flags.images}` } }), destination, signal)
        : backUp(place, destination, flags.images, signal),
    );
    terminal.line(`Backed up ${summary(contents)}.`);
    const { key } = contents.manifest;
    if (key?.included) terminal.line("The file holds the key that opens stored secrets. Keep it private.");
    else if (key)
      terminal.line("TAPPROOF_SECRET_KEY is not in the file. A restore needs it, so keep it too.");
    else
      terminal.line(
        "No secret key was found, so stored secrets will not open. Check --data and TAPPROOF_SECRET_KEY.",
      );
    new Terminal(process.stdout).line(file);
  });
}

export function restoreFrom(file: string, flags: RestoreFlags, signal: AbortSignal): Promise<number> {
  return reporting(signal, async () => {
    const restored = await restore(readPath("FILE", file), placeOf(flags), {
      replace: flags.replace,
      signal,
    });
    terminal.line(`Restored ${summary(restored)}.`);
    if (restored.setAside) terminal.line(`The database that was there is now ${restored.setAside}.`);
  });
}
