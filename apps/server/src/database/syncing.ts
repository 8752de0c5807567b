import fs from "node:fs";
import { PGlite, type PGliteOptions } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import { cannotSyncFolders } from "@tapproof/runner";

/** The part of Emscripten's file system that stands between PostgreSQL's `fsync` and the disk. */
interface NodeFileSystem {
  stream_ops: { fsync?(stream: { nfd: number }): number };
  tryFSOperation(operation: () => void): void;
}

function sync(descriptor: number): void {
  try {
    fs.fsyncSync(descriptor);
  } catch (error) {
    if (!fs.fstatSync(descriptor).isDirectory() || !cannotSyncFolders(error as NodeJS.ErrnoException))
      throw error;
  }
}

/** PGlite's own file system reports success for every `fsync` and does nothing. This one syncs. */
class SyncingFolder extends NodeFS {
  override async init(...given: Parameters<NodeFS["init"]>): ReturnType<NodeFS["init"]> {
    const { emscriptenOpts } = await super.init(...given);
    // Before PostgreSQL starts, since recovery syncs too.
    const install = (module: object): void => {
      const files = (module as { NODEFS: NodeFileSystem }).NODEFS;
      files.stream_ops.fsync = ({ nfd }) => {
        files.tryFSOperation(() => sync(nfd));
        return 0;
      };
    };
    return { emscriptenOpts: { ...emscriptenOpts, preRun: [...(emscriptenOpts.preRun ?? []), install] } };
  }
}

/** PGlite options with which a commit is on the disk before it returns. */
export function syncing(folder: string): PGliteOptions {
  return {
    fs: new SyncingFolder(folder),
    startParams: [
      // -F turns syncing off, and Emscripten gives `fdatasync`, the usual method, no way to reach the disk.
      ...PGlite.defaultStartParams.filter((param) => param !== "-F"),
      ...["-c", "fsync=on", "-c", "wal_sync_method=fsync"],
    ],
  };
}
