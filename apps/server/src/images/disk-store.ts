import { readFile, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { makeFolder, replaceFile } from "@tapproof/runner";
import { requireRoom } from "../disk.ts";

export class DiskStore {
  readonly kind = "disk";

  constructor(private readonly dataDir: string) {}

  async write(name: string, image: Uint8Array): Promise<void> {
    const path = this.pathOf(name);
    await makeFolder(dirname(path));
    requireRoom(dirname(path), "frames");
    await replaceFile(path, image);
  }

  read(name: string): Promise<Buffer | undefined> {
    return readFile(this.pathOf(name)).catch((error: NodeJS.ErrnoException) => {
      if (error.code === "ENOENT") return undefined;
      throw error;
    });
  }

  remove(name: string): Promise<void> {
    return rm(this.pathOf(name), { force: true });
  }

  private pathOf(name: string): string {
    return join(this.dataDir, "images", name.slice(0, 2), name);
  }
}
