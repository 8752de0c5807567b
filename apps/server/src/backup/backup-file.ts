import { once } from "node:events";
import { createWriteStream } from "node:fs";
import { rm } from "node:fs/promises";
import { dirname } from "node:path";
import type { Writable } from "node:stream";
import { message } from "@tapproof/messages";
import { describeFileError, InputError, makeFolder, moveFile } from "@tapproof/runner";
import { type BackupContents, checkBackup } from "./manifest.ts";

export const draftSuffix = ".partial";

/** `file` appears, or is replaced, only once what `write` sent is on the disk and has been read back whole. */
export async function saveBackup(
  file: string,
  write: (destination: Writable) => Promise<void>,
): Promise<BackupContents> {
  const draft = `${file}.${process.pid}${draftSuffix}`;
  const unwritable = (error: unknown): never => {
    throw new InputError(message("backup.unwritable", { file, problem: describeFileError(error) }));
  };
  await makeFolder(dirname(file)).catch(unwritable);
  const destination = createWriteStream(draft, { mode: 0o600, flush: true });
  const closed = new Promise<void>((resolve) => destination.on("error", () => {}).on("close", resolve));
  try {
    await once(destination, "open").catch(unwritable);
    await write(destination).catch((error: NodeJS.ErrnoException) => {
      throw error.syscall === "write" ? unwritable(error) : error;
    });
    const contents = await checkBackup(draft, file);
    await moveFile(draft, file).catch(unwritable);
    return contents;
  } finally {
    destination.destroy();
    await closed;
    await rm(draft, { force: true });
  }
}
