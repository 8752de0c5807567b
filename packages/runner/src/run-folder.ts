import { randomBytes } from "node:crypto";
import { join, resolve } from "node:path";
import type { Exploration, RunResult } from "@tapproof/results";
import { makeFolder, replaceFile } from "./durable-files.ts";

/** Of result.json and trace.json. It grows when a reader of the old shape would misread the new. */
export const formatVersion = 1;

/** Makes DATA/<kind>/<id>. Ids sort by time, and runs that start together do not collide. */
export async function createRunFolder(dataDir: string, startedAt: Date, kind = "runs"): Promise<string> {
  const time = startedAt.toISOString().slice(0, 19).replace(/[-:]/g, "").replace("T", "-");
  const folder = resolve(dataDir, kind, `${time}-${randomBytes(3).toString("hex")}`);
  await makeFolder(folder);
  return folder;
}

export function saveResult(runFolder: string, result: RunResult | Exploration): Promise<void> {
  return replaceFile(
    join(runFolder, "result.json"),
    `${JSON.stringify({ formatVersion, ...result }, null, 2)}\n`,
  );
}

/** Only letters and digits of a name reach a path. */
export function slugOf(name: string): string {
  const words = name
    .normalize("NFKC")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? ["case"];
  return [...words.join("-")].slice(0, 40).join("").replace(/-$/, "");
}

/** The number keeps it unique, and no device's name. */
export function caseFolder(runFolder: string, index: number, name: string): string {
  return join(runFolder, `${String(index + 1).padStart(3, "0")}-${slugOf(name)}`);
}
