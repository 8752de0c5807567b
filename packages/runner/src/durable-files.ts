import { randomBytes } from "node:crypto";
import { chmod, link, mkdir, open, readdir, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";

/*
 * Every file of users' data is written through here. Once a call has answered, what it did outlasts a power cut.
 * Until then a reader, or the next start, finds the old contents or the new, and never a part.
 */

type Contents = string | Uint8Array;

const syncsAtOnce = 32;

/** Answers nothing for a file or folder that is not there. */
export function unlessAbsent(error: NodeJS.ErrnoException): undefined {
  if (error.code !== "ENOENT") throw error;
}

/** Windows and some network disks cannot sync a folder, and answer so. */
export function cannotSyncFolders({ code = "" }: NodeJS.ErrnoException): boolean {
  return ["EINVAL", "EPERM", "EISDIR", "ENOTSUP"].includes(code);
}

async function sync(path: string, flags: "r" | "r+"): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

/** A file's name is kept in its folder, so a new name is not on the disk until the folder is. */
function syncFolder(folder: string): Promise<void> {
  return sync(folder, "r").catch((error: NodeJS.ErrnoException) => {
    if (!cannotSyncFolders(error)) throw error;
  });
}

/** For a folder that something else has filled without syncing. */
export async function syncTree(folder: string): Promise<void> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  while (entries.length > 0) {
    await Promise.all(
      entries.splice(0, syncsAtOnce).map((entry) => {
        const path = join(entry.parentPath, entry.name);
        return entry.isDirectory() ? syncFolder(path) : sync(path, "r+");
      }),
    );
  }
  await syncFolder(folder);
}

/** Makes the folders above it too. */
export async function makeFolder(folder: string, mode?: number): Promise<void> {
  const first = await mkdir(folder, { recursive: true, mode });
  if (first === undefined) return;
  for (let made = resolve(folder); made.length >= resolve(first).length; made = dirname(made))
    await syncFolder(dirname(made));
}

/** Renames a file or a folder whose contents are on the disk already. */
export async function moveFile(from: string, to: string): Promise<void> {
  await rename(from, to);
  await syncFolder(dirname(to));
}

async function throughTempFile(
  file: string,
  contents: Contents,
  mode: number | undefined,
  place: (temporary: string, file: string) => Promise<void>,
): Promise<void> {
  const folder = dirname(file);
  const temporary = join(folder, `.${randomBytes(6).toString("hex")}.tmp`);
  await makeFolder(folder);
  try {
    await writeFile(temporary, contents, { mode, flush: true });
    // The umask would take away what the file's owner had granted.
    if (mode !== undefined) await chmod(temporary, mode);
    await place(temporary, file);
  } finally {
    await rm(temporary, { force: true });
  }
  await syncFolder(folder);
}

/** A file that is there keeps its mode, unless one is given, and a link to one stays a link. */
export async function replaceFile(file: string, contents: Contents, mode?: number): Promise<void> {
  const old = await stat(file).catch(unlessAbsent);
  if (!old) return throughTempFile(file, contents, mode, rename);
  // A pipe or a terminal, such as /dev/stdout, has no contents to replace.
  if (!old.isFile()) return writeFile(file, contents);
  return throughTempFile(await realpath(file), contents, mode ?? old.mode & 0o777, rename);
}

/** Leaves a file that is there as it is. Of several processes that try together, all keep the first one's. */
export async function createFile(file: string, contents: Contents, mode?: number): Promise<void> {
  if (await stat(file).catch(unlessAbsent)) return;
  await throughTempFile(file, contents, mode, (temporary) =>
    link(temporary, file).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== "EEXIST") throw error;
    }),
  );
}

/** For a log, of which a power cut may tear only the last line. */
export async function appendToFile(file: string, text: string): Promise<void> {
  await createFile(file, "");
  await writeFile(file, text, { flag: "a", flush: true });
}
