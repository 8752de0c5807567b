import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { StorageFigures } from "@tapproof/api/operations";
import type { ServerProcess, Storage } from "../server/process.ts";

/** How far each may rise and still be flat: by a share of its level, or by this much if that is more. */
export const slack = {
  "live heap, MB": 0,
  "server's memory, MB": 0,
  "child processes": 1,
  "their memory, MB": 0,
  "open files": 8,
  "temporary files": 5,
  "database, MB": 0,
  "frames on disk, MB": 2,
  "runs kept": 4,
};
export type Sample = Record<keyof typeof slack, number>;

/** Gives the server a temporary folder of its own, and has it collect its garbage on SIGUSR2. */
export function fitGauges({ dataDir, env }: Storage): void {
  const probe = `import { appendFileSync } from "node:fs";
    process.on("SIGUSR2", () => {
      gc();
      appendFileSync(${JSON.stringify(join(dataDir, "heap"))}, process.memoryUsage().heapUsed + "\\n");
    });`;
  env.NODE_OPTIONS = `--expose-gc --import=data:text/javascript,${encodeURIComponent(probe)}`;
  env.TMPDIR = join(dataDir, "tmp");
  for (const folder of ["tmp", "images"]) mkdirSync(join(dataDir, folder));
}

async function liveHeap(pid: number, dataDir: string): Promise<number> {
  const read = (): string => readFileSync(join(dataDir, "heap"), { encoding: "utf8", flag: "a+" });
  const earlier = read();
  process.kill(pid, "SIGUSR2");
  while (read() === earlier) await sleep(100);
  return Number(read().slice(earlier.length));
}

/** The resident kilobytes of each process under `root`. */
function descendants(root: number): number[] {
  const rows = execFileSync("ps", ["-eo", "pid=,ppid=,rss="], { encoding: "utf8" })
    .split("\n")
    .map((line) => line.trim().split(/\s+/).map(Number));
  const under = (parent: number): number[] =>
    rows.filter((row) => row[1] === parent).flatMap(([pid = 0, , rss = 0]) => [rss, ...under(pid)]);
  return under(root);
}

export async function sample(server: ServerProcess, { dataDir }: Storage): Promise<Sample> {
  const heap = await liveHeap(server.pid, dataDir);
  const { database, runs } = await server.call<StorageFigures>("/api/storage");
  const children = descendants(server.pid);
  const frames = execFileSync("du", ["-sk", join(dataDir, "images")], { encoding: "utf8" });
  return {
    "live heap, MB": heap / 2 ** 20,
    "server's memory, MB": server.megabytes(),
    "child processes": children.length,
    "their memory, MB": children.reduce((sum, rss) => sum + rss, 0) / 1024,
    "open files": readdirSync(`/proc/${server.pid}/fd`).length,
    "temporary files": readdirSync(join(dataDir, "tmp"), { recursive: true }).length,
    "database, MB": database.bytes / 2 ** 20,
    "frames on disk, MB": Number.parseInt(frames, 10) / 1024,
    "runs kept": runs,
  };
}
