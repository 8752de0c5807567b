import { existsSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import type { StorageFigures } from "@tapproof/api/operations";
import { fileProblem, InputError } from "@tapproof/runner";

/** Newest first. */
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

/** For an embedded database that does not open. */
export async function refuseDamaged(dataDir: string, error: unknown): Promise<never> {
  const [newest] = await listAutomaticBackups(dataDir);
  const remedy = newest
    ? `Its last automatic backup is from ${newest.createdAt}. To go back to that:`
    : "There is no automatic backup of it. If you have one of your own:";
  // PostgreSQL's own failure is a bare "Aborted()".
  const cause = error instanceof Error && "errno" in error ? `: ${fileProblem(error)}` : "";
  throw new InputError(
    `${join(dataDir, "database")}: the database does not open${cause}.
  It may be damaged, or from a release with another version of PostgreSQL.
  ${remedy}
  tapproof restore "${newest?.file ?? "FILE"}" --data "${dataDir}" --replace`,
  );
}
