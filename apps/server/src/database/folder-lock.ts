import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, readdir, realpath, rm, symlink, unlink } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { message } from "@tapproof/messages";
import { InputError } from "@tapproof/runner";

const lockName = /^serve-\w+\.lock$/;

async function answers(path: string): Promise<boolean> {
  const socket = connect(path);
  return once(socket, "connect")
    .then(
      () => true,
      (error: NodeJS.ErrnoException) => !["ECONNREFUSED", "ENOENT"].includes(error.code ?? ""),
    )
    .finally(() => socket.destroy());
}

/** Not `rm`, which stats it: after a socket's stat, Node's next import leaves pnpm's links unresolved, and fails. */
async function removeSocket(path: string): Promise<void> {
  await unlink(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ENOENT") throw error;
  });
}

/**
 * Keeps other processes out of `folder`, and answers with how to let go. The lock is a socket in the folder, so
 * it dies with its process however that ends. Each process listens first and looks for others after, so two
 * that start together cannot both win.
 */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const own = `serve-${randomBytes(6).toString("hex")}.lock`;
  const server = createServer((socket) => socket.destroy()).unref();
  const unlock = async (): Promise<void> => {
    server.close();
    await removeSocket(join(folder, own));
  };
  // A socket's path may be only about 100 bytes long.
  const scratch = await mkdtemp(join(tmpdir(), "tapproof-"));
  try {
    const near = join(scratch, "data");
    await symlink(await realpath(folder), near);
    await once(server.listen(join(near, own)), "listening");
    for (const name of (await readdir(folder)).filter((name) => name !== own && lockName.test(name))) {
      if (await answers(join(near, name))) {
        throw new InputError(message("database.folder-in-use", { folder }));
      }
      await removeSocket(join(folder, name));
    }
    return unlock;
  } catch (error) {
    await unlock();
    throw error;
  } finally {
    await rm(scratch, { recursive: true });
  }
}
