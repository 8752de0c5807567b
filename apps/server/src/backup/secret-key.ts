import { createHmac } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { message } from "@tapproof/messages";
import { InputError, replaceFile } from "@tapproof/runner";
import type { Storage } from "../options.ts";
import type { Manifest } from "./manifest.ts";
import { fileTime } from "./names.ts";

export const keyFile = "secret.key";

export function fingerprintOf(key: string): string {
  return createHmac("sha256", key.trim()).update("tapproof backup").digest("hex").slice(0, 16);
}

/** The key that encrypts this storage's secrets. */
export async function readKey({
  dataDir,
  env,
}: Storage): Promise<{ text: string; inFile: boolean } | undefined> {
  if (env.TAPPROOF_SECRET_KEY) return { text: env.TAPPROOF_SECRET_KEY, inFile: false };
  const file = join(dataDir, keyFile);
  return existsSync(file) ? { text: await readFile(file, "utf8"), inFile: true } : undefined;
}

/** Throws unless a server in `storage` will be able to open the backup's secrets. */
export async function checkKey({ key }: Manifest, storage: Storage): Promise<void> {
  const own = await readKey(storage);
  if (!key || (own && fingerprintOf(own.text) === key.fingerprint)) return;
  if (!key.included) {
    throw new InputError(message("restore.key-missing"));
  }
  if (own && !own.inFile) {
    throw new InputError(message("restore.wrong-key", { file: join(storage.dataDir, keyFile) }));
  }
}

/** A different key that was there is kept beside it, since other backups may need it. */
export async function installKey(text: string, storage: Storage): Promise<void> {
  const own = await readKey(storage);
  if (own?.text.trim() === text.trim()) return;
  const file = join(storage.dataDir, keyFile);
  // Copied and not moved, since a start that found no key would make a new one.
  if (own) await replaceFile(`${file}.replaced-${fileTime()}`, own.text, 0o600);
  await replaceFile(file, text, 0o600);
}
