import { createHash } from "node:crypto";
import { open } from "node:fs/promises";
import { PassThrough, type Readable, type Writable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { promisify } from "node:util";
import { constants, createGunzip, createGzip } from "node:zlib";
import { message } from "@tapproof/messages";
import { describeFileError, InputError } from "@tapproof/runner";
import tar from "tar-stream";

/** One file in the archive. Each is small, so that memory stays flat however large the whole is. */
export interface Entry {
  name: string;
  content: Buffer;
}

export type AddEntry = (name: string, content: Buffer | string) => Promise<void>;

export const firstEntry = "tapproof-backup.json";

/** The last entry holds the SHA-256 of all before it. An archive without it was cut short. */
const lastEntry = "checksum";

const maxEntryBytes = 256 * 1024 * 1024;

/** Writes a gzipped tar of what `fill` adds, at the pace of `destination`. */
export async function writeArchive(
  destination: Writable,
  fill: (add: AddEntry) => Promise<void>,
  signal?: AbortSignal,
): Promise<void> {
  const pack = tar.pack();
  const hash = createHash("sha256");
  const add: AddEntry = (name, content) => {
    hash.update(name).update(content);
    return promisify((done: (error: unknown) => void) => pack.entry({ name, mode: 0o600 }, content, done))();
  };
  // Frames and traces are compressed already, so a harder try would gain little.
  const gzip = createGzip({ level: constants.Z_BEST_SPEED });
  const written = pipeline(pack as unknown as Readable, gzip, destination, { signal });
  const filled = fill(add)
    .then(() => add(lastEntry, hash.copy().digest("hex")))
    .then(
      () => pack.finalize(),
      (error: Error) => pack.destroy(error),
    );
  // `fill` must have released its database cursors before this returns.
  await written.finally(() => filled);
}

export function damaged(file: string): InputError {
  return new InputError(message("backup.damaged", { file }));
}

/** The entries in order. Only when they have run out is the archive known to be whole. */
export async function* readArchive(file: string, shownAs = file): AsyncGenerator<Entry> {
  const foreign = new InputError(message("backup.not-a-backup", { file: shownAs }));
  const hash = createHash("sha256");
  let state: "opening" | "within" | "ended" = "opening";
  try {
    for await (const { name, content } of entriesOf(file)) {
      if (state === "opening" && name !== firstEntry) throw foreign;
      if (state === "ended") throw damaged(shownAs);
      state = name === lastEntry ? "ended" : "within";
      if (state === "within") {
        hash.update(name).update(content);
        yield { name, content };
      } else if (content.toString() !== hash.digest("hex")) throw damaged(shownAs);
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (syscall) {
      throw new InputError(
        message("backup.unreadable", { file: shownAs, problem: describeFileError(error) }),
      );
    }
    throw state === "opening" && !code?.startsWith("Z_") ? foreign : damaged(shownAs);
  }
  if (state !== "ended") throw damaged(shownAs);
}

async function* entriesOf(file: string): AsyncGenerator<Entry> {
  const handle = await open(file);
  const extract = tar.extract();
  try {
    // Safari takes the gzip off what it downloads.
    const zipped = (await handle.read(Buffer.alloc(2), 0, 2, 0)).buffer.readUInt16BE() === 0x1f8b;
    const read = pipeline(
      handle.createReadStream({ start: 0 }),
      zipped ? createGunzip() : new PassThrough(),
      extract as unknown as Writable,
    );
    read.catch(() => {});
    for await (const entry of extract) {
      if (entry.header.size > maxEntryBytes) throw new Error("An entry is too large.");
      yield { name: entry.header.name, content: await buffer(entry as AsyncIterable<Buffer>) };
    }
    await read;
  } finally {
    extract.destroy();
    await handle.close();
  }
}
