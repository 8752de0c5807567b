import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { repositoryPath } from "@tapproof/testkit/repository";

/** Unpacks a package, such as `vant@4.10.2`, into `folder` the first time. None of its scripts is run. */
export function fetchPackage(spec: string, folder: string): string {
  if (existsSync(folder)) return folder;
  mkdirSync(join(folder, ".."), { recursive: true });
  const cwd = mkdtempSync(repositoryPath(".cache/npm-"));
  const file = execFileSync("npm", ["pack", "--silent", spec], { cwd, encoding: "utf8" }).trim();
  execFileSync("tar", ["-xzf", file], { cwd });
  renameSync(join(cwd, "package"), folder);
  rmSync(cwd, { recursive: true });
  return folder;
}
