import type { Storage } from "../options.ts";
import { DiskStore } from "./disk-store.ts";
import { openS3Store } from "./s3-store.ts";

/** Where the bytes of images lie. A name always has the same content, so any call may be repeated. */
export interface ImageStore {
  readonly kind: "disk" | "s3";
  write(name: string, image: Uint8Array): Promise<void>;
  read(name: string): Promise<Buffer | undefined>;
  remove(name: string): Promise<void>;
}

/** S3 if `TAPPROOF_S3_URL` is set, else the data folder. */
export async function openImageStore({ dataDir, env }: Storage): Promise<ImageStore> {
  const url = env.TAPPROOF_S3_URL?.trim();
  return url ? openS3Store(url, env) : new DiskStore(dataDir);
}
