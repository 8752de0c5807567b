import type { Writable } from "node:stream";
import { version } from "../../../../package.json";
import type { Connection } from "../database/connection.ts";
import type { ImageStore } from "../images/store.ts";
import type { Storage } from "../options.ts";
import { type AddEntry, firstEntry, writeArchive } from "./archive.ts";
import { backupFormat, type Manifest } from "./manifest.ts";
import { fingerprintOf, keyFile, readKey } from "./secret-key.ts";
import { withSnapshot } from "./snapshot.ts";

export interface BackupSource {
  storage: Storage;
  database: Connection & { embedded: boolean };
  /** Without it, the backup has no images. */
  store?: ImageStore;
}

/** Enough to hide the round trips to S3. */
export const imagesAtOnce = 16;

export async function writeBackup(
  { storage, database, store }: BackupSource,
  destination: Writable,
  signal?: AbortSignal,
): Promise<void> {
  const fill = (add: AddEntry): Promise<void> =>
    withSnapshot(database, database.embedded, async ({ rows, imageNames, ...shape }) => {
      const key = await readKey(storage);
      const manifest: Manifest = {
        format: backupFormat,
        release: version,
        createdAt: new Date().toISOString(),
        withImages: store !== undefined,
        key: key ? { included: key.inFile, fingerprint: fingerprintOf(key.text) } : null,
        ...shape,
      };
      await add(firstEntry, JSON.stringify(manifest, null, 2));
      if (key?.inFile) await add(keyFile, key.text);
      for (const { name } of shape.tables) {
        let part = 0;
        for await (const batch of rows(name)) {
          await add(`tables/${name}/${++part}.json`, `[\n${batch.join(",\n")}\n]\n`);
        }
      }
      if (store) for await (const names of imageNames()) await addImages(names, store, add);
    });
  await writeArchive(destination, fill, signal);
}

/** An image that retention has deleted since the snapshot is left out. */
async function addImages(names: string[], store: ImageStore, add: AddEntry): Promise<void> {
  for (let from = 0; from < names.length; from += imagesAtOnce) {
    const images = await Promise.all(
      names.slice(from, from + imagesAtOnce).map(async (name) => ({ name, image: await store.read(name) })),
    );
    for (const { name, image } of images) if (image) await add(`images/${name}`, image);
  }
}
