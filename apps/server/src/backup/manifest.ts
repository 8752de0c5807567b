import { message } from "@tapproof/messages";
import { InputError } from "@tapproof/runner";
import { z } from "zod";
import { damaged, firstEntry, readArchive } from "./archive.ts";

export const backupFormat = 1;

/**
 * The first entry of a backup. After it come `secret.key`, then `tables/TABLE/PART.json`, then `images/NAME`. A
 * part is a list of rows, and a row a list of its columns as PostgreSQL's text, which any version of it reads.
 */
const manifestSchema = z.object({
  format: z.literal(backupFormat),
  release: z.string(),
  createdAt: z.iso.datetime(),
  migrations: z.array(z.string()),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()) })),
  /** The last value that each has given. */
  sequences: z.array(z.object({ name: z.string(), value: z.string() })),
  withImages: z.boolean(),
  /** A key from the environment is kept apart on purpose, so the backup has only a way to recognise it. */
  key: z.object({ included: z.boolean(), fingerprint: z.string() }).nullable(),
});
export type Manifest = z.infer<typeof manifestSchema>;

export interface BackupContents {
  manifest: Manifest;
  images: number;
}

/** Reads the whole archive, and throws unless it is sound. */
export async function checkBackup(file: string, shownAs = file): Promise<BackupContents> {
  let opening = "";
  let images = 0;
  for await (const { name, content } of readArchive(file, shownAs)) {
    if (name === firstEntry) opening = content.toString();
    if (name.startsWith("images/")) images += 1;
  }
  const stated = JSON.parse(opening);
  if (stated.format > backupFormat) throw fromLaterRelease(shownAs, String(stated.release));
  const manifest = manifestSchema.safeParse(stated).data;
  if (!manifest) throw damaged(shownAs);
  return { manifest, images };
}

export function fromLaterRelease(file: string, release: string): InputError {
  return new InputError(message("restore.later-release", { file, release }));
}
