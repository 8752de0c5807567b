import { existsSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import type { StorageFigures } from "@tapproof/api/operations";
import { message } from "@tapproof/messages";
import { describeFileError, InputError } from "@tapproof/runner";

/** The daily backups in the data folder, newest first. */
export async function listAutomaticBackups(dataDir: string): Promise<StorageFigures["backups"]> {
  const folder = join(dataDir, "backups");
  const names = existsSync(folder) ? await readdir(folder) : [];
  const own = names.filter((name) => /^automatic-[\d-]+\.tar\.gz$/.test(name));
  return Promise.all(
    own
      .sort()
      .reverse()
      .map(async (name) => {
        const file = join(folder, name);
        const { size, mtime } = await stat(file);
        return { file, bytes: size, createdAt: mtime.toISOString() };
      }),
  );
}

/** Throws for an embedded database that does not open, and says how to restore it. */
export async function refuseDamaged(dataDir: string, error: unknown): Promise<never> {
  const [newest] = await listAutomaticBackups(dataDir);
  const remedy = newest
    ? message("database.has-backup", { time: newest.createdAt })
    : message("database.has-no-backup");
  // PostgreSQL's own failure is a bare "Aborted()".
  const problem = error instanceof Error && "errno" in error ? describeFileError(error) : "";
  const [folder, backup] = [join(dataDir, "database"), newest?.file ?? "FILE"];
  throw new InputError(message("database.damaged", { folder, problem, remedy, backup, dataDir }));
}
